// Keeps one whole build of the app on the device. The build fills in BUILD_HASH and BUILD_ASSETS.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;

// Caches belong to the origin, which another copy of the app may share.
const APP_PREFIX = `sjakk-app ${scope} `;
const APP_CACHE = APP_PREFIX + BUILD_HASH;
/** Filled and emptied by the app alone, so that it outlasts every update. */
const ENGINE_CACHE = 'sjakk-engine';
/** What another app has shared, until the import screen takes it. */
const SHARED_CACHE = 'sjakk-shared';

/**
 * Stockfish's threads need these headers on the page and on every worker, and a plain host sets none.
 * @param {Request} request @param {Response} response
 */
function isolated(request, response) {
  if (request.mode !== 'navigate' && request.destination !== 'worker') return response;
  const headers = new Headers(response.headers);
  headers.set('Cross-Origin-Opener-Policy', 'same-origin');
  headers.set('Cross-Origin-Embedder-Policy', 'require-corp');
  return new Response(response.body, { status: response.status, headers });
}

/**
 * Fetches one of this build's files, and fails on anything else: an error page, or a file of another build.
 * @param {string} path
 */
async function download(path) {
  if (path !== '') {
    const integrity = BUILD_ASSETS[path];
    // The page has just fetched most of these, but the browser's copy may be a bad one.
    return fetch(scope + path, { integrity }).catch(() => fetch(scope + path, { integrity, cache: 'reload' }));
  }
  // Some hosts add to every page, so the page is known by its stamp and not by its hash.
  const response = await fetch(`${scope}index.html`, { cache: 'reload' });
  const page = await response.text();
  if (!response.ok || !page.includes(BUILD_HASH) || !page.includes('</html>')) throw new Error('index.html is of another build');
  return new Response(forDevice(page), { headers: response.headers });
}

/** @param {string} page */
function forDevice(page) {
  return page
    // The app is up too soon for a splash to be worth drawing.
    .replace('data-state="loading"', 'data-state="stored"')
    // With no network to wait for, this only copies the wasm once more.
    .replace(/<link rel="preload"[^>]*>/, '')
    // Reading it and its icons competes with the start, so the loader picks the moment.
    .replace('rel="manifest"', 'data-rel="manifest"');
}

async function store() {
  // The page goes in last, so that it is never there without the rest.
  const paths = [...Object.keys(BUILD_ASSETS), ''];
  const responses = await Promise.all(paths.map(download));
  const cache = await caches.open(APP_CACHE);
  for (const [index, path] of paths.entries()) await cache.put(scope + path, responses[index]);
}

async function takeOver() {
  const stale = (await caches.keys()).filter(name => name.startsWith(APP_PREFIX) && name !== APP_CACHE);
  await Promise.all(stale.map(name => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} cacheName @param {string} path */
const stored = (cacheName, path) => caches.match(scope + path, { cacheName, ignoreVary: true }).catch(() => undefined);

/** @param {FetchEvent} event @param {string} path */
async function appFile(event, path) {
  const response = await stored(APP_CACHE, path);
  if (response) return response;
  // The cache has been cleared under us. Fill it again, if the host still has this build.
  if (path === '') event.waitUntil(store().catch(() => worker.registration.update()));
  return fetch(event.request);
}

/** @param {Request} request */
async function receiveShare(request) {
  try {
    const form = await request.formData();
    const files = form.getAll('file').filter(file => file instanceof File && file.size > 0);
    await caches.delete(SHARED_CACHE);
    const cache = await caches.open(SHARED_CACHE);
    for (const [index, shared] of (files.length > 0 ? files : form.getAll('text')).entries()) {
      const name = shared instanceof File ? encodeURIComponent(shared.name) : '';
      await cache.put(`${scope}share/${index}`, new Response(shared, { headers: { 'File-Name': name } }));
    }
  } catch (error) {
    // The import screen still opens, where the file can be picked by hand.
    console.warn(error);
  }
  return Response.redirect(`${scope}#/import`, 303);
}

/**
 * Taking over switches every window at once, and another may be in a game. So the one that asks must be alone.
 * @param {ExtendableMessageEvent} event
 */
async function updateIfAlone(event) {
  const windows = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (windows.filter(({ url }) => pathOf(url) === '').length > 1) event.source?.postMessage('other-windows');
  else await worker.skipWaiting();
}

/** The path within the site, which is empty for the page itself. @param {string} url */
function pathOf(url) {
  if (!url.startsWith(scope)) return undefined;
  const path = url.slice(scope.length).replace(/[?#].*/, '');
  return path === 'index.html' ? '' : path;
}

worker.addEventListener('install', event => event.waitUntil(store()));
worker.addEventListener('activate', event => event.waitUntil(takeOver()));
worker.addEventListener('message', event => {
  if (event.data === 'update') event.waitUntil(updateIfAlone(event));
});

worker.addEventListener('fetch', event => {
  const { request } = event;
  const path = pathOf(request.url);
  const answer = (/** @type {Promise<Response>} */ found) =>
    event.respondWith(found.then(response => (response.ok ? isolated(request, response) : response)));

  if (request.method === 'POST' && path === 'share') event.respondWith(receiveShare(request));
  else if (request.method !== 'GET' || path === undefined) return;
  else if (path === '' || Object.hasOwn(BUILD_ASSETS, path)) answer(appFile(event, path));
  else if (path.startsWith('stockfish/') && request.cache !== 'no-store') {
    answer(stored(ENGINE_CACHE, path).then(response => response ?? fetch(request)));
  }
});
