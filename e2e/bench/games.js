// A library of real games, for the benchmarks that need a large one.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { improving, markReviewed } from '../progress-setup.js';
import { appStored, root } from '../support/index.js';
import { browserProfile, scratchFolder } from './measuring.js';

export const corpus = process.env.SJAKK_CORPUS ?? join(root, '../shared/data');
export const samples = readFileSync(join(corpus, 'analysed-games.pgn'), 'utf8').trim().split(/\n+(?=\[Event )/);

/** Real games with their comments, each in a round of its own so that none is a duplicate. `change` may edit each. */
export function pgnFile(games, change = text => text) {
  const path = join(scratchFolder(), 'games.pgn');
  const game = (_, index) => change(samples[index % samples.length].replace(/\[Round .*/, `[Round "${index}"]`), index);
  writeFileSync(path, Array.from({ length: games }, game).join('\n\n'));
  return path;
}

/** A profile in which Kari has so many games, with made-up digests. Gives the function that starts its browser. */
export async function reviewedLibrary(host, games) {
  const launch = browserProfile();
  const browser = await launch();
  const [page] = browser.pages();
  await page.addInitScript(() => localStorage.setItem('sjakk.settings', '{"version":1,"own_names":["Kari"]}'));
  await page.goto(`${host.url}#/import`);
  await appStored(page);
  const asKari = (text, index) => text.replace(index % 2 ? /(\[Black) .*/ : /(\[White) .*/, '$1 "Kari"]');
  await page.locator('[type=file]').setInputFiles(pgnFile(games, asKari));
  await page.getByText(`${games} partier er importert`).waitFor({ timeout: 300_000 });
  await markReviewed(page, improving(games));
  await browser.close();
  return launch;
}

/** In a newly started browser, from the navigation until the frame after `selector` appears. */
export async function timeToShow(launch, url, selector) {
  const browser = await launch();
  const [page] = browser.pages();
  await page.addInitScript(selector => {
    window.shown = new Promise(resolve => {
      const afterFrame = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      const check = () => document.querySelector(selector) && afterFrame();
      new MutationObserver(check).observe(document, { childList: true, subtree: true });
    });
  }, selector);
  await page.goto(url);
  const ms = await page.evaluate(() => window.shown);
  await browser.close();
  return ms;
}
