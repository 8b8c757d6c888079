// From opening «Oppgaver» until the first puzzle is painted, beside the same app with another file of puzzles.
import { readFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions, phone } from '../support/chromium.js';
import { Host } from '../support/host.js';
import { quantile, ratio, slowDown } from './measuring.js';

const ROUNDS = 15;
const host = await new Host({}).start();
const files = { shipped: host.read('puzzles.csv'), other: readFileSync(process.argv[2]) };
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ ...phone, serviceWorkers: 'block' });

/** In a page that has just started, so that nothing is left from the last time. */
async function firstPuzzle(file) {
  host.swap('puzzles.csv', file);
  await page.goto('about:blank');
  await page.goto(`${host.url}#/help`);
  await page.getByRole('heading').first().waitFor();
  const devtools = await slowDown(page);
  const time = await page.evaluate(async () => {
    const began = performance.now();
    await new Promise(resolve => {
      new MutationObserver(() => document.querySelector('.exercise [data-fen]') && resolve()).observe(document.body, { childList: true, subtree: true });
      location.hash = '#/puzzles';
    });
    await new Promise(requestAnimationFrame).then(() => new Promise(resolve => setTimeout(resolve)));
    return performance.now() - began;
  });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return time;
}

const times = { shipped: [], other: [] };
for (let round = 0; round < ROUNDS; round++) {
  for (const name of round % 2 ? ['shipped', 'other'] : ['other', 'shipped']) times[name].push(await firstPuzzle(files[name]));
}
const [shipped, other] = Object.entries(files).map(([name, file]) => ({
  puzzles: file.toString().trimEnd().split('\n').length,
  brotli_bytes: brotliCompressSync(file).length,
  first_puzzle_ms: quantile(times[name], 0.5),
}));
console.log(JSON.stringify({ shipped, other, ratio: ratio(shipped.first_puzzle_ms, other.first_puzzle_ms) }));
await browser.close();
await host.stop();
