// A library of real games, for the benchmarks that need a large one.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../support/paths.js';
import { scratchFolder } from './measuring.js';

export const corpus = process.env.SJAKK_CORPUS ?? join(root, '../shared/data');
const samples = readFileSync(join(corpus, 'analysed-games.pgn'), 'utf8').trim().split(/\n+(?=\[Event )/);

/** Real games with their comments, each in a round of its own so that none is a duplicate. `change` may edit each. */
export function pgnFile(games, change = text => text) {
  const path = join(scratchFolder(), 'games.pgn');
  const game = (_, index) => change(samples[index % samples.length].replace(/\[Round .*/, `[Round "${index}"]`), index);
  writeFileSync(path, Array.from({ length: games }, game).join('\n\n'));
  return path;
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
