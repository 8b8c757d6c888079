import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { buildSync } from 'esbuild';
import { remembered, root } from './files.js';

/** What rustc emits by default. Every browser that can run Stockfish has them. */
const FEATURES = ['bulk-memory', 'multivalue', 'mutable-globals', 'nontrapping-float-to-int', 'reference-types', 'sign-ext'];

/** Free inlining makes the module shorter, but much larger once compressed. Sorted by name, like functions lie together. */
export const FOR_SIZE = [
  '--one-caller-inline-max-function-size=45', '--always-inline-max-function-size=8', '--zero-filled-memory',
  '-Oz', '-Oz', '--reorder-functions-by-name',
];
export const FOR_SPEED = ['-O3'];

/**
 * @param {string} folder what sjakk-bindgen wrote
 * @param {string[]} passes for wasm-opt. With none, the module is left as it is.
 */
export async function wasmModule(folder, passes) {
  const path = join(folder, 'module_bg.wasm');
  const input = readFileSync(path);
  if (passes.length === 0) return input;
  const flags = [...passes, '--strip-debug', '--strip-producers', ...FEATURES.map(feature => `--enable-${feature}`)];
  return remembered(`wasm-opt ${flags}`, input, async () => {
    const scratch = mkdtempSync(join(tmpdir(), 'sjakk-'));
    try {
      const wasmOpt = join(root, 'node_modules/binaryen/bin/wasm-opt');
      await promisify(execFile)(process.execPath, [wasmOpt, ...flags, path, '-o', join(scratch, 'out')]);
      return readFileSync(join(scratch, 'out'));
    } finally {
      rmSync(scratch, { recursive: true });
    }
  });
}

/**
 * One script of a loader and the bindings that it imports as `bindings`.
 * @param {string} loader its path within the checkout
 * @param {string} folder what sjakk-bindgen wrote
 * @param {string} wasmUrl the loader's WASM_URL
 * @param {boolean} minify
 */
export function script(loader, folder, wasmUrl, minify) {
  const { outputFiles } = buildSync({
    entryPoints: [join(root, loader)],
    absWorkingDir: root,
    alias: { bindings: join(folder, 'module.js') },
    define: { WASM_URL: JSON.stringify(wasmUrl) },
    bundle: true,
    format: 'esm',
    // Old enough that a browser which cannot run the app can still say so.
    target: 'es2020',
    minify,
    write: false,
    logLevel: 'error',
  });
  return Buffer.from(outputFiles[0].contents);
}
