// From opening the address with no network, to the first frame of the whole game screen, and of Home with one person and with five.
import { setTimeout as sleep } from 'node:timers/promises';
import { addPerson } from '../people-setup.js';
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

const [appHost, bareHost, familyHost] = [await new Host().start(), await barePageHost(), await new Host().start()];
const launch = browserProfile();
const setup = await launch();
const page = await setup.newPage();
await page.goto(bareHost.url);
await appStored(page);

/** @param {Host} host */
async function beginGame(host) {
  await page.goto(`${host.url}#/new?local=1&help=0`);
  await play(page, 'e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d4 e5d4');
  await appStored(page);
  await sleep(300);
}

await beginGame(familyHost);
for (const name of ['A', 'B', 'C', 'D']) {
  await addPerson(page, name);
  await beginGame(familyHost);
}
await beginGame(appHost);
const subjects = [
  { url: page.url(), ready: 'main:has([data-board="ready"]) .move-list button', times: [] },
  { url: bareHost.url, ready: 'button', times: [] },
  ...[appHost, familyHost].map(({ url }) => ({ url, ready: 'main a[href^="#/game/"]', times: [] })),
];
await setup.close();
await Promise.all([appHost.stop(), bareHost.stop(), familyHost.stop()]);

for (const pair of [subjects.slice(0, 2), subjects.slice(2)]) {
  for (let round = 0; round < ROUNDS; round++) {
    // A new browser has neither service worker running, and nothing in memory. Its first page pays for that.
    const context = await launch();
    await sleep(700);
    for (const subject of round % 2 ? pair.toReversed() : pair) subject.times.push(await timeStart(context, subject));
    await context.close();
  }
}

const spread = ({ times }) => ({ median: quantile(times, 0.5), least: quantile(times, 0), most: quantile(times, 1) });
const [app, bare, alone, five] = subjects.map(spread);
console.log(JSON.stringify({ slowdown: SLOWDOWN, rounds: ROUNDS, app_ms: app, bare_ms: bare, ratio: ratio(app.median, bare.median) }));
console.log(JSON.stringify({ home_alone_ms: alone, home_five_ms: five, ratio: ratio(five.median, alone.median) }));
