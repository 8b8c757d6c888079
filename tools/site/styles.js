import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { read, root } from './files.js';

const FIRST = ['tokens.css', 'base.css'];

/** The cburnett pieces as `.piece.white.pawn` and so on. Written out, they compress far better than as base64. */
function pieces() {
  const source = read('node_modules/@lichess-org/chessground/assets/chessground.cburnett.css').toString();
  const found = [...source.matchAll(/piece\.(\w+)\.(white|black) \{[^}]*?base64,([^']+)'/g)];
  if (found.length !== 12) throw new Error(`chessground has ${found.length} cburnett pieces, not 12`);
  return found.map(([, role, color, encoded]) => {
    const svg = Buffer.from(encoded, 'base64')
      .toString()
      .replace('width="45" height="45"', 'viewBox="0 0 45 45" width="45" height="45"')
      .replaceAll('"', "'")
      .replace(/[%#<>\n]/g, encodeURIComponent);
    return `.piece.${color}.${role} { background-image: url("data:image/svg+xml,${svg}"); }`;
  });
}

/** @param {boolean} minify */
export function stylesheet(minify) {
  const names = readdirSync(join(root, 'public/styles')).filter(name => name.endsWith('.css'));
  const ordered = [...FIRST.filter(name => names.includes(name)), ...names.filter(name => !FIRST.includes(name)).sort()];
  const joined = [...ordered.map(name => read(`public/styles/${name}`)), ...pieces()].join('\n');
  const target = ['safari16.4', 'firefox114', 'chrome111'];
  return Buffer.from(transformSync(joined, { loader: 'css', minify, target, logLevel: 'warning' }).code);
}
