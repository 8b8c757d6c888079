import { read, sha256 } from './files.js';

/**
 * The engine's files, which must be the ones that the app will accept.
 * @returns {import('./files.js').Files}
 */
export function stockfish() {
  /** @type {Record<string, Record<string, {name: string, bytes: number, sha256: string}>>} */
  const builds = JSON.parse(read('public/stockfish/engines.json').toString());
  const files = new Map([['stockfish/COPYING.txt', read('node_modules/stockfish/Copying.txt')]]);
  for (const file of Object.values(builds).flatMap(({ script, wasm }) => [script, wasm])) {
    const contents = read(`node_modules/stockfish/bin/${file.name}`);
    if (contents.length !== file.bytes || sha256(contents) !== file.sha256) {
      throw new Error(`${file.name} in the stockfish package is not the file that engines.json describes`);
    }
    files.set(`stockfish/${file.name}`, contents);
  }
  return files;
}
