import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {Map<string, Buffer>} Files Contents by path within the site. */

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const dist = resolve(process.env.SJAKK_DIST || join(root, 'dist'));

/** @param {string} path within the checkout */
export const read = path => readFileSync(join(root, path));

/** @param {string} path @param {Buffer | string} contents */
export function write(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}

/** @param {Buffer | string} contents @param {'hex' | 'base64'} encoding */
export const sha256 = (contents, encoding = 'hex') => createHash('sha256').update(contents).digest(encoding);

/**
 * Does a slow step once for each input.
 * @param {string} step names the step and all its settings
 * @param {Buffer} input
 * @param {() => Buffer | Promise<Buffer>} make
 */
export async function remembered(step, input, make) {
  const path = join(root, 'target/site/steps', sha256(step + sha256(input)));
  if (!existsSync(path)) {
    write(`${path}.part`, await make());
    renameSync(`${path}.part`, path);
  }
  return readFileSync(path);
}
