// What the licences ask of whoever hands out the app: its source, and the notices of what is compiled into it.
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from './files.js';

/** Named one by one, so that nothing else that lies in the checkout is published. */
const SOURCE = [
  '.ci', '.github', '.gitignore', '.npmrc', 'Cargo.lock', 'Cargo.toml', 'Dioxus.toml', 'LICENSE', 'README.md', 'build', 'deploy', 'docs', 'e2e',
  'eslint.config.js', 'i18n', 'measurements', 'package-lock.json', 'package.json', 'playwright.config.js', 'public', 'rustfmt.toml', 'src',
  'tests', 'tools', 'tsconfig.json',
];

/** The target and the features of the app, and of the server. */
const PROGRAMS = [['wasm32-unknown-unknown', 'web,rooms,worker'], ['host-tuple', 'server']];

/** @typedef {{name: string, version: string, license: string, authors: string[], manifest_path: string}} Crate */

/** @param {string} program @param {string[]} flags */
const run = (program, flags) => execFileSync(program, flags, { cwd: root, maxBuffer: Infinity });

/** The crates that are linked into a program. @param {string[]} program @returns {Crate[]} */
function crates([target, features]) {
  const cargo = (/** @type {string[]} */ ...flags) => String(run('cargo', [...flags, '--locked', '--no-default-features', '--features', features]));
  const tree = cargo('tree', '--target', target, '--edges', 'normal,no-proc-macro', '--prefix', 'none');
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  /** @type {Crate[]} */
  const all = JSON.parse(cargo('metadata', '--format-version', '1', '--filter-platform', target)).packages;
  return all.filter(({ name, version }) => name !== 'sjakk' && linked.has(`${name} v${version}`));
}

/** Every crate with its licence, and then each text of a licence once. */
function notices() {
  const linked = new Map(PROGRAMS.flatMap(crates).map(crate => [`${crate.name} ${crate.version}`, crate]));
  /** @type {Map<string, Set<string>>} */
  const users = new Map();
  for (const [name, crate] of linked) {
    const folder = dirname(crate.manifest_path);
    for (const file of readdirSync(folder, { withFileTypes: true })) {
      if (!file.isFile() || !/^(licen[cs]e|copying|copyright|notice|unlicense)/i.test(file.name)) continue;
      const text = readFileSync(join(folder, file.name), 'utf8').trim();
      users.set(text, (users.get(text) ?? new Set()).add(name));
    }
  }
  const list = [...linked].map(([name, { license, authors }]) => `${name}: ${license}${authors.length > 0 ? `, by ${authors.join(', ')}` : ''}`);
  const texts = [...users].map(([text, names]) => `From ${[...names].join(', ')}:\n\n${text}`);
  const parts = [`The crates in Sjakk and its room server\n\n${list.sort().join('\n')}`, ...texts];
  // The mark tells a browser the encoding, where the host does not.
  return Buffer.from(`\uFEFF${parts.join(`\n\n${'='.repeat(79)}\n\n`)}\n`);
}

/** @returns {import('./files.js').Files} */
export const licenceFiles = () => new Map([['NOTICES.txt', notices()], ['source.tar.gz', run('tar', ['-czf', '-', ...SOURCE])]]);
