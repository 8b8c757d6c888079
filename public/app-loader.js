// Starts the app, or says why it cannot.
import start from 'bindings';

/** The smallest module with a SIMD instruction, which Stockfish needs: (func (drop (i8x16.splat (i32.const 0)))). */
const SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11];

/** How long a start from the device may take before the splash shows. */
const PATIENCE_MS = 1000;

/** @returns {{theme?: string, language?: string}} */
function storedSettings() {
  try {
    return { ...JSON.parse(localStorage['sjakk.settings']) };
  } catch {
    return {};
  }
}

// First, so that it is on its way while the rest of this runs. Given whole, it is decoded off the main thread.
const wasm = fetch(WASM_URL).then(response => response.arrayBuffer());

const splash = /** @type {HTMLElement} */ (document.getElementById('splash'));
const { theme, language } = storedSettings();
document.documentElement.dataset.theme = theme ?? 'system';

/** @param {'loading' | 'old' | 'failed' | 'crashed'} state */
function showSplash(state) {
  const spoken = language ?? navigator.languages.find(tag => /^(nb|nn|no|en)\b/i.test(tag));
  const norwegian = language === 'nn' ? 'nn' : 'nb';
  splash.lang = spoken && !/^en/i.test(spoken) ? norwegian : 'en';
  splash.dataset.state = state;
  splash.querySelectorAll('button').forEach(button => (button.onclick = () => location.reload()));
}

if (splash.dataset.state === 'stored') setTimeout(() => splash.dataset.state === 'stored' && showSplash('loading'), PATIENCE_MS);
else showSplash('loading');

// sw.js holds the manifest back. Home needs it at once, for its offer to install.
const linkManifest = () => document.querySelector('link[data-rel]')?.setAttribute('rel', 'manifest');
if (location.hash.startsWith('#/game/')) setTimeout(linkManifest, PATIENCE_MS);
else linkManifest();

// A panic ends in a trap, and leaves a screen that answers to nothing.
addEventListener('error', ({ error }) => {
  if (!(error instanceof WebAssembly.RuntimeError)) return;
  document.getElementById('main')?.replaceChildren();
  showSplash('crashed');
});

// The browser offers this once, perhaps before the app is there to listen.
addEventListener('beforeinstallprompt', event => {
  event.preventDefault();
  Object.assign(window, { sjakkInstallPrompt: event });
});
addEventListener('appinstalled', () => Object.assign(window, { sjakkInstallPrompt: undefined }));

// The service worker is registered here, so that a build which fails to start can still be replaced.
const register = () => navigator.serviceWorker?.register('sw.js').catch(error => console.warn(error));

if (typeof WebAssembly === 'object' && WebAssembly.validate(new Uint8Array(SIMD))) {
  // The browser opens its store while the wasm loads, and not after.
  Promise.resolve().then(() => indexedDB.databases()).catch(() => {});
  start({ module_or_path: wasm })
    .catch(error => {
      showSplash('failed');
      console.error(error);
    })
    .then(register);
} else {
  showSplash('old');
}
