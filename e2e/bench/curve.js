// From the tap on «Gå gjennom partiet» to the whole curve: for a game that has just ended, and for one with no sketch.
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { entry } from '../review-setup.js';
import { launchOptions, phone } from '../support/chromium.js';
import { Host } from '../support/host.js';
import { button, link, play, plies } from '../support/index.js';
import { quantile, ratio } from './measuring.js';

const ROUNDS = 3;
/** How long the player looks at the result. */
const PAUSE_MS = 3000;
/** Morphy against the Duke of Brunswick and Count Isouard, 1858. It ends in mate. */
const OPERA =
  'e2e4 e7e5 g1f3 d7d6 d2d4 c8g4 d4e5 g4f3 d1f3 d6e5 f1c4 g8f6 f3b3 d8e7 b1c3 c7c6 c1g5 b7b5 c3b5 c6b5 c4b5 b8d7 ' +
  'e1c1 a8d8 d1d7 d8d7 h1d1 e7e6 b5d7 f6d7 b3b8 d7b8 d1d8';

/** The accuracy shows once every position has a score. */
function timeToCurve(review) {
  const began = performance.now();
  review.click();
  return new Promise(resolve => {
    requestAnimationFrame(function look() {
      if (/\d/.test(document.querySelector('.accuracy td')?.textContent ?? '')) resolve(performance.now() - began);
      else requestAnimationFrame(look);
    });
  });
}

const host = await new Host().start();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ ...phone, baseURL: host.url });
await page.goto('./#/new?ole=3&side=black&help=0');
await plies(page).first().waitFor();

const times = { sketched: [], unsketched: [] };
for (let round = 0; round < ROUNDS; round++) {
  await page.goto('./#/new?local=1&help=0');
  await play(page, OPERA);
  const game = page.url();
  for (const taken of Object.values(times)) {
    await sleep(PAUSE_MS);
    taken.push(await link(page, 'Gå gjennom partiet').evaluate(timeToCurve));
    await button(page, 'Slett gjennomgangen').click();
    while (await entry(page, `review/${game.split('/').pop()}`)) await sleep(50);
    await page.goto(game);
  }
}
await browser.close();
await host.stop();

const [sketched, unsketched] = Object.values(times).map(taken => quantile(taken, 0.5));
console.log(JSON.stringify({ pause_ms: PAUSE_MS, sketched_ms: sketched, unsketched_ms: unsketched, ratio: ratio(sketched, unsketched) }));
