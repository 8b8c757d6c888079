// Puts the site together from public/ and the compiled modules. Run by tools/build.
import { existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { compressed } from './compress.js';
import { dist, read, root, sha256, write } from './files.js';
import { icons, screenshots } from './icons.js';
import { licenceFiles } from './licence.js';
import { stamp } from './stamp.js';
import { stockfish } from './stockfish.js';
import { stylesheet } from './styles.js';
import { FOR_SIZE, FOR_SPEED, script, wasmModule } from './wasm.js';

/** Each is the binary NAME-worker, started by NAME-loader.js. */
const WORKERS = ['house', 'file'];

const mode = process.argv[2];
const release = mode === 'release';

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

function roomsUrl() {
  const url = process.env.SJAKK_ROOMS_URL;
  if (!url) return '';
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) fail(`SJAKK_ROOMS_URL must be an http(s) address, not "${url}"`);
  return new URL(url).href.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
}

async function appFiles() {
  /** @type {import('./files.js').Files} */
  const files = new Map([['icons/icon.svg', read('public/icons/icon.svg')]]);
  /** Names a file by its contents, so that a host may let it be cached for ever. */
  const asset = (/** @type {string} */ name, /** @type {Buffer} */ contents) => {
    const path = `assets/${name.replace('.', `-${sha256(contents).slice(0, 12)}.`)}`;
    files.set(path, contents);
    return path;
  };
  const app = join(root, 'target/site', mode, 'sjakk');
  const addWorker = async (/** @type {string} */ name) => {
    const folder = join(root, 'target/site', mode, `${name}-worker`);
    const wasm = asset(`${name}.wasm`, await wasmModule(folder, release ? FOR_SPEED : []));
    files.set(`${name}-loader.js`, script('public/worker-loader.js', folder, wasm, release));
  };
  const addWorkers = async () => {
    for (const name of WORKERS) await addWorker(name);
  };
  const [appWasm] = await Promise.all([wasmModule(app, release ? FOR_SIZE : []), addWorkers()]);
  const wasm = asset('app.wasm', appWasm);
  /** @type {Record<string, string>} */
  const blanks = {
    wasm,
    script: asset('app.js', script('public/app-loader.js', app, wasm, release)),
    styles: asset('app.css', stylesheet(release)),
    rooms: roomsUrl(),
  };
  const page = read('public/index.html').toString().replace(/\{\{(\w+)\}\}/g, (_, name) => blanks[name]);
  return files
    .set('manifest.json', read('public/manifest.json'))
    .set('LICENSE.txt', read('LICENSE'))
    .set('puzzles.csv', read('public/puzzles.csv'))
    .set('index.html', Buffer.from(page));
}

if (existsSync(dist) && readdirSync(dist).length > 0 && !existsSync(join(dist, 'sw.js'))) {
  fail(`${dist} holds something other than a built site, and would be replaced`);
}
const files = new Map([...stamp(await appFiles()), ...icons(), ...screenshots(), ...stockfish(), ...licenceFiles()]);
const draft = `${dist}.part`;
rmSync(draft, { recursive: true, force: true });
for (const [path, contents] of [...files, ...(release ? await compressed(files) : [])]) write(join(draft, path), contents);
rmSync(dist, { recursive: true, force: true });
renameSync(draft, dist);
write(join(root, 'target/site/dx/styles.css'), stylesheet(false));
console.error(`Wrote the ${mode} site to ${dist}`);
