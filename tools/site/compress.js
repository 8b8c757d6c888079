import { promisify } from 'node:util';
import zlib from 'node:zlib';
import { remembered } from './files.js';

/** Stockfish is mostly network weights, where the best setting costs half a minute and gains little. */
const LARGE = 5_000_000;

/** @param {Buffer} contents */
export function brotli(contents) {
  const quality = contents.length > LARGE ? 5 : 11;
  const params = { [zlib.constants.BROTLI_PARAM_QUALITY]: quality };
  return remembered(`brotli ${quality}`, contents, () => promisify(zlib.brotliCompress)(contents, { params }));
}

/**
 * The `.br` and `.gz` siblings that a server can send in place of the files.
 * @param {import('./files.js').Files} files
 */
export async function compressed(files) {
  /** @type {import('./files.js').Files} */
  const siblings = new Map();
  const compress = async (/** @type {[string, Buffer]} */ [path, contents]) => {
    siblings.set(`${path}.br`, await brotli(contents));
    siblings.set(`${path}.gz`, await remembered('gzip 9', contents, () => promisify(zlib.gzip)(contents, { level: 9 })));
  };
  await Promise.all([...files].filter(([path]) => !/\.(png|gz)$/.test(path)).map(compress));
  return siblings;
}
