// From opening the address with no network, to the first frame of the whole game screen.
import { setTimeout as sleep } from 'node:timers/promises';
import { Host } from '../support/host.js';
import { appStored, play } from '../support/index.js';
import { SLOWDOWN, barePageHost, browserProfile, quantile, ratio, slowDown } from './measuring.js';

const ROUNDS = 40;

/** Gives the time at which the first frame that holds `selector` has been painted. */
function timeUntilPainted(selector) {
  window.painted = new Promise(resolve => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      // Ahead of any task that the page has waiting behind the frame.
      requestAnimationFrame(() => window.scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' }));
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
}

async function timeStart(context, { url, ready }) {
  const page = await context.newPage();
  await page.addInitScript(timeUntilPainted, ready);
  await slowDown(page);
  await page.goto(url, { waitUntil: 'commit' });
  const milliseconds = await page.evaluate(() => window.painted);
  await page.close();
  return milliseconds;
}

const [appHost, bareHost] = [await new Host().start(), await barePageHost()];
const launch = browserProfile();
const setup = await launch();
const page = await setup.newPage();
await page.goto(bareHost.url);
await appStored(page);
await page.goto(`${appHost.url}#/new?local=1&help=0`);
await play(page, 'e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d4 e5d4');
await appStored(page);
await sleep(300);
const subjects = [
  { url: page.url(), ready: 'main:has([data-board="ready"]) .move-list button', times: [] },
  { url: bareHost.url, ready: 'button', times: [] },
];
await setup.close();
await Promise.all([appHost.stop(), bareHost.stop()]);

for (let round = 0; round < ROUNDS; round++) {
  // A new browser has neither service worker running, and nothing in memory.
  const context = await launch();
  await sleep(700);
  for (const subject of round % 2 ? subjects.toReversed() : subjects) subject.times.push(await timeStart(context, subject));
  await context.close();
}

const spread = ({ times }) => ({ median: quantile(times, 0.5), least: quantile(times, 0), most: quantile(times, 1) });
const [app, bare] = subjects.map(spread);
console.log(JSON.stringify({ slowdown: SLOWDOWN, rounds: ROUNDS, app_ms: app, bare_ms: bare, ratio: ratio(app.median, bare.median) }));
