import { transformSync } from 'esbuild';
import { read, sha256 } from './files.js';

/**
 * Makes one build of the app's files: gives it a hash, writes that into the page, and adds the service worker.
 * @param {import('./files.js').Files} app all that the service worker is to store
 * @returns {import('./files.js').Files}
 */
export function stamp(app) {
  const worker = read('public/sw.js').toString();
  const integrities = [...app].map(([path, contents]) => [path, `sha256-${sha256(contents, 'base64')}`]);
  const hash = sha256(worker + integrities).slice(0, 12);
  const page = String(app.get('index.html')).replace(/(name="sjakk-build" content=")\w*/, `$1${hash}`);
  const assets = Object.fromEntries(integrities.filter(([path]) => path !== 'index.html'));
  const define = { BUILD_HASH: JSON.stringify(hash), BUILD_ASSETS: JSON.stringify(assets) };
  return new Map(app)
    .set('index.html', Buffer.from(page))
    .set('sw.js', Buffer.from(transformSync(worker, { define, minify: true }).code));
}
