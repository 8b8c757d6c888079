// Processor time for a friend's move, beside Ole 3's: of the workers' threads, and of the page's whole process. Linux only.
import { readFileSync, readdirSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions, phone } from '../support/chromium.js';
import { Host } from '../support/host.js';
import { boardReady, play, plies } from '../support/index.js';
import { quantile, ratio } from './measuring.js';

const GAMES = 12;
/** Middlegames, so that there are many moves to weigh. White makes the quiet move, and the machine answers. */
const POSITIONS = [
  ['r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/2NBPN2/PP3PPP/R1BQ1RK1 w - - 0 9', 'h2h3'],
  ['r2q1rk1/ppp2ppp/2np1n2/2b1p1B1/2B1P1b1/2PP1N2/PP3PPP/RN1Q1RK1 w - - 0 8', 'a2a3'],
  ['2r2rk1/pp2qppp/2n1bn2/3p4/8/1PN1PN2/P3BPPP/2RQ1RK1 w - - 0 15', 'h2h3'],
];
const OPPONENTS = ['friend=5', 'ole=3'];

const host = await new Host().start();
const browser = await chromium.launch(launchOptions);
const devtools = await browser.newBrowserCDPSession();
const page = await browser.newPage({ ...phone, baseURL: host.url });

/** Milliseconds that each thread of the renderers has run. */
async function threadTimes() {
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const tasks = processInfo.filter(({ type }) => type === 'renderer').flatMap(({ id }) => readdirSync(`/proc/${id}/task`).map(task => `/proc/${id}/task/${task}`));
  return new Map(tasks.map(task => [task, { name: readFileSync(`${task}/comm`, 'utf8'), ms: parseInt(readFileSync(`${task}/schedstat`, 'utf8')) / 1e6 }]));
}

async function oneMove(opponent, [fen, move]) {
  await page.goto(`./#/new?${opponent}&help=0&fen=${encodeURIComponent(fen)}`);
  await boardReady(page);
  const before = await threadTimes();
  await play(page, move);
  await plies(page).nth(1).waitFor();
  const used = [...(await threadTimes())].map(([task, { name, ms }]) => ({ name, ms: ms - (before.get(task)?.ms ?? 0) }));
  const sum = threads => threads.reduce((total, { ms }) => total + ms, 0);
  return { workers: sum(used.filter(({ name }) => name.startsWith('DedicatedWorker'))), process: sum(used) };
}

const moves = OPPONENTS.map(() => []);
// The first round starts the workers, and is not counted.
for (let game = -POSITIONS.length; game < GAMES * POSITIONS.length; game++) {
  for (const [index, opponent] of OPPONENTS.entries()) {
    const used = await oneMove(opponent, POSITIONS.at(game % POSITIONS.length));
    if (game >= 0) moves[index].push(used);
  }
}
await browser.close();
await host.stop();

for (const part of ['workers', 'process']) {
  const [friend, ole] = moves.map(all => quantile(all.map(used => used[part]), 0.5));
  console.log(JSON.stringify({ part, moves: moves[0].length, friend_ms: friend, ole_ms: ole, ratio: ratio(friend, ole) }));
}
