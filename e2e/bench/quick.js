// From an import to the first finding in «Fremgang» and to the last quick review, beside the engine's own time.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions, phone } from '../support/chromium.js';
import { Host } from '../support/host.js';
import { appStored, button, link, plies } from '../support/index.js';
import { corpus } from './games.js';
import { quantile, ratio, scratchFolder } from './measuring.js';

const GAMES = Number(process.argv[2] ?? 200);
/** Short games keep the run to minutes, and weigh what the app does for each game the more. */
const PLIES = { least: 20, most: 34 };
const TAP_EVERY_MS = 1_000;
const MEMORY_SAMPLES = 5;
const MEGABYTE = 2 ** 20;

/**
 * Real games by players rated under 1300, as one player's.
 * @returns {{ path: string, moves: number }} The file, and the plies in it.
 */
function ownGames() {
  const rows = gunzipSync(readFileSync(join(corpus, 'human-games.tsv.gz'))).toString().trim().split('\n').slice(1);
  const games = rows
    .map(row => row.split('\t'))
    .map(([, white, black, , result, moves]) => ({ rating: Math.max(Number(white), Number(black)), result, moves: moves.split(' ') }))
    .filter(({ rating, moves }) => rating < 1300 && moves.length >= PLIES.least && moves.length <= PLIES.most)
    .slice(0, GAMES);
  const texts = games.map(({ result, moves }, index) => {
    const [own, other] = index % 2 ? ['Black', 'White'] : ['White', 'Black'];
    const date = new Date(Date.UTC(2025, 0, 1 + index)).toISOString().slice(0, 10).replaceAll('-', '.');
    return `[${own} "Kari"]\n[${other} "Spiller${index}"]\n[Date "${date}"]\n\n1. ${moves.join(' ')} ${result}`;
  });
  const path = join(scratchFolder(), 'games.pgn');
  writeFileSync(path, texts.join('\n\n'));
  return { path, moves: games.flatMap(game => game.moves).length };
}

/** Runs in the page. A search's time is the one in Stockfish's last line about it. */
function record() {
  localStorage.setItem('sjakk.settings', '{"version":1,"own_names":["Kari"]}');
  const measured = (window.measured = { engine: 0, taps: [], memories: [] });
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      let time = 0;
      this.addEventListener('message', ({ data }) => {
        if (typeof data !== 'string') return;
        time = Number(/ time (\d+)/.exec(data)?.[1] ?? time);
        if (data.startsWith('bestmove')) [measured.engine, time] = [measured.engine + time, 0];
      });
    }
  };
  for (const name of ['instantiate', 'instantiateStreaming']) {
    const instantiate = WebAssembly[name];
    WebAssembly[name] = async (...args) => {
      const made = await instantiate(...args);
      measured.memories.push((made.instance ?? made).exports.memory);
      return made;
    };
  }
  addEventListener('pointerdown', ({ timeStamp }) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => measured.taps.push(performance.now() - timeStamp);
    requestAnimationFrame(() => port2.postMessage(null));
  }, true);
}

/** Runs in the page. Notes the clock and the engine's time when the first finding shows, and when the queue has gone. */
function watch() {
  const { measured } = window;
  const began = performance.now();
  const now = () => ({ ms: performance.now() - began, engine: measured.engine });
  measured.engine = 0;
  new MutationObserver(() => {
    const stored = JSON.parse(localStorage['sjakk.jobs']).data.quick;
    if (document.querySelector('[data-finding]')) measured.finding ??= { ...now(), games: stored.done };
    if (stored.waiting.length) measured.done = stored.done;
    else if ('done' in measured) measured.end ??= now();
  }).observe(document.body, { childList: true, subtree: true, characterData: true });
}

const file = ownGames();
const host = await new Host().start();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ ...phone, baseURL: host.url });
const [devtools, system] = [await page.context().newCDPSession(page), await browser.newBrowserCDPSession()];
await page.addInitScript(record);

/** In megabytes. The renderers' processes hold the workers too, and so Stockfish. */
async function memory() {
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const wasm = await page.evaluate(() => window.measured.memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0));
  const renderers = (await system.send('SystemInfo.getProcessInfo')).processInfo.filter(({ type }) => type === 'renderer');
  const resident = renderers.reduce((sum, { id }) => sum + 1024 * Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1]), 0);
  return Object.fromEntries(Object.entries({ heap: usedSize, wasm, resident }).map(([name, bytes]) => [name, ratio(bytes, MEGABYTE)]));
}

// Stockfish is on the device, but not running.
await page.goto('./#/new?ole=3&side=black&help=0');
await plies(page).first().waitFor();
await appStored(page);
await page.goto('./#/import');
await page.reload();
await page.locator('[type=file]').waitFor({ state: 'attached' });

await page.evaluate(watch);
await page.locator('[type=file]').setInputFiles(file.path);
await button(page, `Gå raskt gjennom ${GAMES} partier`).tap();
await link(page, 'Se Fremgang').tap();
await page.evaluate(() => (window.measured.taps = []));

const megabytes = {};
const heading = await page.getByRole('heading', { name: 'Fremgang' }).boundingBox();
for (let sample = 1; sample <= MEMORY_SAMPLES; ) {
  await sleep(TAP_EVERY_MS);
  await page.touchscreen.tap(heading.x + heading.width / 2, heading.y + heading.height / 2);
  const done = await page.evaluate(games => (window.measured.end ? games : window.measured.done), GAMES);
  if (done >= (GAMES * sample) / MEMORY_SAMPLES) [megabytes[done], sample] = [await memory(), sample + 1];
}
const { finding, end, taps } = await page.evaluate(() => ({ ...window.measured, memories: null }));
await browser.close();
await host.stop();

const timed = ({ ms, engine, games }) => ({ games, seconds: ratio(ms, 1000), engine_seconds: ratio(engine, 1000), ratio: ratio(ms, engine) });
const tapped = { count: taps.length, median: quantile(taps, 0.5), p95: quantile(taps, 0.95), longest: quantile(taps, 1) };
console.log(JSON.stringify({ games: GAMES, plies: file.moves, first_finding: finding ? timed(finding) : null, end: timed(end), megabytes, tap_ms: tapped }));
