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

// First, so that the wasm is on its way while the rest of this runs.
const wasm = fetch(WASM_URL);

const splash = /** @type {HTMLElement} */ (document.getElementById('splash'));
const { theme, language } = storedSettings();
const spoken = language ?? navigator.languages.find(tag => /^(nb|nn|no|en)\b/i.test(tag));
document.documentElement.dataset.theme = theme ?? 'system';
splash.lang = spoken && !/^en/i.test(spoken) ? 'nb' : 'en';
splash.querySelectorAll('button').forEach(button => button.addEventListener('click', () => location.reload()));
setTimeout(() => {
  if (splash.dataset.state === 'stored') splash.dataset.state = 'loading';
}, PATIENCE_MS);

// A panic ends in a trap, and leaves a screen that answers to nothing.
addEventListener('error', ({ error }) => {
  if (!(error instanceof WebAssembly.RuntimeError)) return;
  document.getElementById('main')?.replaceChildren();
  splash.dataset.state = 'crashed';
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
      splash.dataset.state = 'failed';
      console.error(error);
    })
    .then(register);
} else {
  splash.dataset.state = 'old';
}
