import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { read, root } from './files.js';

const FIRST = ['tokens.css', 'base.css'];

const ROLES = ['pawn', 'knight', 'bishop', 'rook', 'queen', 'king'];
const COLOURS = ['white', 'black'];
const SIDE = 45;
/** A piece's own size, without which Firefox would not draw it on a canvas. */
const PIXELS = 135;

/**
 * The cburnett pieces as `.piece.white.pawn` and so on. They share one picture, since a browser sets up
 * a whole document for each SVG. Written out, it compresses far better than as base64.
 */
function pieces() {
  const source = read('node_modules/@lichess-org/chessground/assets/chessground.cburnett.css').toString();
  const found = [...source.matchAll(/piece\.(\w+)\.(white|black) \{[^}]*?base64,([^']+)'/g)];
  if (found.length !== 12) throw new Error(`chessground has ${found.length} cburnett pieces, not 12`);
  const drawings = found.map(([, role, colour, encoded]) => {
    const drawing = Buffer.from(encoded, 'base64').toString().replace(/<\/?svg[^>]*>/g, '');
    return `<g transform="translate(${ROLES.indexOf(role) * SIDE} ${COLOURS.indexOf(colour) * SIDE})">${drawing}</g>`;
  });
  const sheet = `<svg xmlns="http://www.w3.org/2000/svg" width="${6 * PIXELS}" height="${2 * PIXELS}" viewBox="0 0 ${6 * SIDE} ${2 * SIDE}">${drawings.join('')}</svg>`;
  const url = `data:image/svg+xml,${sheet.replaceAll('"', "'").replace(/[%#<>\n]/g, encodeURIComponent)}`;
  return [
    `.piece { background-image: url("${url}"); background-size: 600% 200%; background-repeat: no-repeat; }`,
    ...ROLES.map((role, column) => `.piece.${role} { background-position-x: ${column * 20}%; }`),
    ...COLOURS.map((colour, row) => `.piece.${colour} { background-position-y: ${row * 100}%; }`),
  ];
}

/** @param {boolean} minify */
export function stylesheet(minify) {
  const names = readdirSync(join(root, 'public/styles')).filter(name => name.endsWith('.css'));
  const ordered = [...FIRST.filter(name => names.includes(name)), ...names.filter(name => !FIRST.includes(name)).sort()];
  const joined = [...ordered.map(name => read(`public/styles/${name}`)), ...pieces()].join('\n');
  const target = ['safari16.4', 'firefox121', 'chrome111'];
  return Buffer.from(transformSync(joined, { loader: 'css', minify, target, logLevel: 'warning' }).code);
}
