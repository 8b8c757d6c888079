import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { read, root, sha256 } from './files.js';

/** @param {any} value @returns {any[]} */
const listed = value => (value?.sha256 ? [value] : typeof value === 'object' && value ? Object.values(value).flatMap(listed) : []);

/**
 * The engine's files, which must be the ones that the app will accept.
 * @returns {import('./files.js').Files}
 */
export function stockfish() {
  const files = new Map([['stockfish/COPYING.txt', read('node_modules/stockfish/Copying.txt')]]);
  if (!existsSync(join(root, 'public/stockfish/engines.json'))) return files;
  const list = read('public/stockfish/engines.json');
  files.set('stockfish/engines.json', list);
  for (const file of listed(JSON.parse(list.toString()))) {
    const contents = read(`node_modules/stockfish/bin/${file.name}`);
    if (contents.length !== (file.size ?? file.bytes) || sha256(contents) !== file.sha256) {
      throw new Error(`${file.name} in the stockfish package is not the file that engines.json describes`);
    }
    files.set(`stockfish/${file.name}`, contents);
  }
  return files;
}
