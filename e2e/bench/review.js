// Stepping through a game while its review runs, beside the same with the review stopped.
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { review } from '../review-setup.js';
import { launchOptions, phone } from '../support/chromium.js';
import { Host } from '../support/host.js';
import { button, labProgram } from '../support/index.js';
import { SLOWDOWN, quantile, ratio, slowDown } from './measuring.js';

const PLIES = 80;
const ROUNDS = 3;
const STEPS = 12;
const STEP_MS = 200;

/** Senseless but legal moves, the same every time. Many of them get a mark, which is the most to draw. */
function longGame() {
  const status = moves => JSON.parse(execFileSync(labProgram, ['status'], { input: JSON.stringify({ moves }) }));
  const moves = [];
  let { legal } = status(moves);
  for (let draw = 1; moves.length < PLIES; draw++) {
    const move = legal[(draw * 7919) % legal.length];
    const next = status([...moves, move]);
    if (next.status !== 'playing') continue;
    moves.push(move);
    ({ legal } = next);
  }
  return { moves: moves.join(' ') };
}

function record() {
  window.measured = { frames: [], steps: [] };
  let previous = performance.now();
  requestAnimationFrame(function frame(now) {
    window.measured.frames.push(now - previous);
    previous = now;
    requestAnimationFrame(frame);
  });
  addEventListener('keydown', ({ timeStamp }) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => window.measured.steps.push(performance.now() - timeStamp);
    requestAnimationFrame(() => port2.postMessage(null));
  });
}

const game = longGame();
const host = await new Host().start();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ ...phone, baseURL: host.url });
await review(page, game, null);
await page.locator('[data-mark]').first().waitFor({ state: 'attached' });
await button(page, 'Se trekkene').click();
await slowDown(page);
await page.evaluate(record);

const taken = { running: [], stopped: [] };
for (let round = 0; round < ROUNDS; round++) {
  for (const [state, toggle] of [['running', 'Stopp'], ['stopped', 'Fortsett']]) {
    await page.evaluate(() => (window.measured = { frames: [], steps: [] }));
    for (let step = 0; step < STEPS; step++) {
      await page.keyboard.press('ArrowRight');
      await sleep(STEP_MS);
    }
    taken[state].push(await page.evaluate(() => window.measured));
    await button(page, toggle).click();
    await sleep(STEP_MS);
  }
}
await browser.close();
await host.stop();

const spread = values => ({ median: quantile(values, 0.5), p95: quantile(values, 0.95) });
const [running, stopped] = [taken.running, taken.stopped].map(rounds => ({
  step_ms: spread(rounds.flatMap(round => round.steps)),
  frame_ms: spread(rounds.flatMap(round => round.frames)),
}));
console.log(JSON.stringify({ plies: PLIES, slowdown: SLOWDOWN, running, stopped, ratio: ratio(running.step_ms.median, stopped.step_ms.median) }));
