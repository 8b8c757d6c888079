// From opening the address with no network, to the first frame that takes input.
import { setTimeout as sleep } from 'node:timers/promises';
import { Host } from '../support/host.js';
import { appStored, play } from '../support/index.js';
import { SLOWDOWN, barePageHost, browserProfile, quantile, ratio, slowDown } from './measuring.js';

const ROUNDS = 40;

/** Gives, for each selector, the time at which the first frame that holds it has been painted. */
function timeUntilPainted(selectors) {
  const whenPainted = selector => new Promise(resolve => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      // Ahead of any task that the page has waiting behind the frame.
      requestAnimationFrame(() => window.scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' }));
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
  window.painted = Promise.all(selectors.map(whenPainted));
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
  { url: page.url(), ready: ['[data-board="ready"]', '.move-list button'], times: [] },
  { url: bareHost.url, ready: ['button'], times: [] },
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

function spread({ times }, stage) {
  const values = times.map(stages => stages[stage]);
  return { median: quantile(values, 0.5), least: quantile(values, 0), most: quantile(values, 1) };
}

const [board, whole, bare] = [spread(subjects[0], 0), spread(subjects[0], 1), spread(subjects[1], 0)];
console.log(JSON.stringify({
  slowdown: SLOWDOWN,
  rounds: ROUNDS,
  app_ms: board,
  whole_screen_ms: whole,
  bare_ms: bare,
  ratio: ratio(board.median, bare.median),
  whole_screen_ratio: ratio(whole.median, bare.median),
}));
