// The longest task of the page's thread while each screen opens, with 2,000 reviewed games beside 200.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { database } from '../database.js';
import { Host } from '../support/host.js';
import { root } from '../support/paths.js';
import { reviewedLibrary } from './games.js';
import { quantile, ratio } from './measuring.js';

const SCREENS = ['', 'play', 'ole', 'two', 'practice', 'daily', 'effort', 'games', 'openings', 'progress', 'import', 'data', 'deleted', 'people'];
const [ROUNDS, CARDS_A_GAME] = [3, 2];
/** A screen has opened once a stretch this long has cost the thread under a twentieth of it. */
const QUIET_MS = 200;

const sample = JSON.parse(readFileSync(join(root, 'tests/fixtures/storage-v5.json'), 'utf8')).indexedDB;
const [, card] = Object.entries(sample).find(([key]) => key.startsWith('card/'));
const host = await new Host({}).start();

async function longestTask(page, devtools, route) {
  const busy = async () => (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  await page.goto(`${host.url}#/caveats`);
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await page.goto(`${host.url}#/${route}`);
  for (let before = -Infinity, now = await busy(); now - before > QUIET_MS / 20; [before, now] = [now, await busy()]) await sleep(QUIET_MS);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const pages = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(({ tid }) => tid);
  return Math.max(...traceEvents.filter(({ name, tid, tdur }) => name === 'RunTask' && tdur && pages.includes(tid)).map(({ tdur }) => tdur / 1000));
}

async function screensWith(games) {
  const browser = await (await reviewedLibrary(host, games))();
  const [page] = browser.pages();
  await page.goto(`${host.url}#/caveats`);
  await database(page, Object.fromEntries(Array.from({ length: games * CARDS_A_GAME }, (_, index) => [`card/${String(index).padStart(16, '0')}`, card])));
  const devtools = await browser.newCDPSession(page);
  await devtools.send('Performance.enable');
  const times = SCREENS.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, route] of SCREENS.entries()) times[index].push(await longestTask(page, devtools, route));
  }
  await browser.close();
  return times.map(taken => quantile(taken, 0.5));
}

const [few, many] = [await screensWith(200), await screensWith(2_000)];
SCREENS.forEach((route, index) => console.log(JSON.stringify({ screen: `#/${route}`, longest_ms: { 200: few[index], 2000: many[index] }, ratio: ratio(many[index], few[index]) })));
await host.stop();
