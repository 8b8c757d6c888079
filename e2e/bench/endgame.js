// The first move of an endgame, which waits for the tables: from the worker, beside the page computing them itself.
import { chromium } from '@playwright/test';
import { askWorker } from '../house-worker.js';
import { launchOptions, phone } from '../support/chromium.js';
import { Host } from '../support/host.js';
import { boardReady, button, play } from '../support/index.js';
import { quantile, ratio } from './measuring.js';

const ROUNDS = 5;

/** The longest gap between two frames, from the move until it has been judged. */
async function firstMove(browser, url, hasWorker) {
  const page = await browser.newPage({ ...phone, serviceWorkers: 'block' });
  if (!hasWorker) await page.route('**/house-loader.js', route => route.abort());
  await page.goto(`${url}#/learn/square-2`);
  await boardReady(page);
  await page.evaluate(() => {
    window.gaps = [];
    const frame = (before = performance.now()) => requestAnimationFrame(() => window.gaps.push(performance.now() - before) && frame());
    frame();
  });
  await play(page, 'g4g3');
  await button(page, 'Prøv igjen').click();
  const longest = await page.evaluate(() => Math.max(...window.gaps));
  await page.close();
  return longest;
}

const host = await new Host().start();
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({ ...phone, serviceWorkers: 'block' });
  await page.goto(host.url);
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const tables = await askWorker(page, [0, 1, 2].map(place => ({ message: { Table: place } })));
    rounds.push([...tables.map(({ ms }) => ms), await firstMove(browser, host.url, true), await firstMove(browser, host.url, false)]);
  }
  const [queen, rook, pawn, withWorker, without] = rounds[0].map((_, column) => quantile(rounds.map(round => round[column]), 0.5));
  const longest = { with_worker: withWorker, without, ratio: ratio(withWorker, without) };
  console.log(JSON.stringify({ browser: browser.version(), worker_ms: { queen, rook, pawn }, longest_frame_ms: longest }));
} finally {
  await browser.close();
  await host.stop();
}
