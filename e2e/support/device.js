// Stand-ins for a device that is full, or is an iPhone.
import { database } from '../database.js';

export const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Mobile/15E148 Safari/604.1';

/** A browser whose database holds `entries`, and a way to give it a quota in bytes, or none. */
export async function withQuota(startBrowser, baseURL, entries) {
  const open = async () => {
    const page = await startBrowser({ serviceWorkers: 'block' });
    await page.goto('./manifest.json');
    return page;
  };
  await database(await open(), entries);
  // Chromium goes by the room that it found at its first write.
  const page = await open();
  const devtools = await page.context().newCDPSession(page);
  return [page, quotaSize => devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(baseURL).origin, quotaSize })];
}

/** Keeps the app's transactions waiting, from a page beside it. Gives the way to let them go. */
export async function holdDatabase(page) {
  const blocker = await page.context().newPage();
  await blocker.goto('./manifest.json');
  await blocker.evaluate(() => new Promise(resolve => {
    indexedDB.open('sjakk').addEventListener('success', ({ target }) => {
      const store = target.result.transaction('entries', 'readwrite').objectStore('entries');
      const hold = () => store.count().addEventListener('success', hold);
      hold();
      resolve();
    });
  }));
  await page.bringToFront();
  return () => blocker.close();
}

/**
 * An init script for an installed iPhone app, as WebKit is reported to behave. Downloads do nothing. Sharing, the
 * first sound and the first wake lock need a tap just before, and a drag is none. `phone.answer` is the share sheet's.
 */
export function installedIphone() {
  const phone = (window.phone = { answer: 'save', shared: [], downloads: 0, audible: 0, locks: 0 });
  let tapped = -Infinity;
  const isJustTapped = () => performance.now() - tapped < 1000;
  const refuse = name => Promise.reject(new DOMException('', name));
  addEventListener('click', () => (tapped = performance.now()), true);
  navigator.standalone = true;
  HTMLAnchorElement.prototype.click = () => phone.downloads++;
  navigator.canShare = () => true;
  navigator.share = async ({ files }) => {
    if (!isJustTapped()) return refuse('NotAllowedError');
    if (phone.answer === 'cancel') return refuse('AbortError');
    phone.shared.push({ name: files[0].name, text: await files[0].text() });
  };
  let [hasAudio, hasLock] = [false, false];
  AudioContext.prototype.resume = () => {
    hasAudio ||= isJustTapped();
    return new Promise(resolve => hasAudio && resolve());
  };
  OscillatorNode.prototype.start = () => (phone.audible += hasAudio);
  OscillatorNode.prototype.stop = () => {};
  const request = async () => {
    hasLock ||= isJustTapped();
    if (!hasLock) return refuse('NotAllowedError');
    phone.locks++;
    return { release: () => phone.locks-- };
  };
  Object.defineProperty(navigator, 'wakeLock', { value: { request } });
}
