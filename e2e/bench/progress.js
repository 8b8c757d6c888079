// Opening «Fremgang» with 500 reviewed games and with 5,000, and then asking for all of the 5,000.
import { Host } from '../support/host.js';
import { reviewedLibrary, timeToShow } from './games.js';
import { quantile, ratio } from './measuring.js';

const ROUNDS = 5;
const host = await new Host({}).start();
const url = `${host.url}#/progress`;

/** From choosing «Alle partier» until the frame after the figures have changed. */
async function timeToAll(launch) {
  const browser = await launch();
  const [page] = browser.pages();
  await page.goto(url);
  await page.locator('.chart').first().waitFor();
  const ms = await page.getByLabel('Partier', { exact: true }).evaluate(all => new Promise(resolve => {
    const check = () => /Fra \d{4} partier/.test(document.body.textContent) && requestAnimationFrame(() => resolve(performance.now() - began));
    new MutationObserver(check).observe(document.body, { childList: true, subtree: true, characterData: true });
    const began = performance.now();
    all.selectedIndex = 2;
    all.dispatchEvent(new Event('change', { bubbles: true }));
  }));
  await browser.close();
  return ms;
}

const [few, many] = [await reviewedLibrary(host, 500), await reviewedLibrary(host, 5_000)];
const rounds = [];
for (let round = 0; round < ROUNDS; round++) {
  rounds.push([await timeToShow(few, url, '.chart'), await timeToShow(many, url, '.chart'), await timeToAll(many)]);
}
const [withFew, withMany, all] = [0, 1, 2].map(index => quantile(rounds.map(times => times[index]), 0.5));
console.log(JSON.stringify({ open_ms: { 500: withFew, 5000: withMany }, ratio: ratio(withMany, withFew), all_ms: all, ratio_with_all: ratio(withMany + all, withFew) }));
await host.stop();
