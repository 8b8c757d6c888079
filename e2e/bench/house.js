// The house engine in Chromium beside the same code run natively, and the guard's answer beside a piece's slide.
// Run by tools/bench-house.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { askWorker } from '../house-worker.js';
import { launchOptions, phone } from '../support/chromium.js';
import { Host } from '../support/host.js';

const POSITIONS = 30;
const ROUNDS = 3;
const [program, file] = process.argv.slice(2);

function lab(command, requests) {
  const input = requests.map(request => JSON.stringify(request)).join('\n');
  const began = performance.now();
  const output = execFileSync(program, [command], { input, encoding: 'utf8' });
  return { ms: performance.now() - began, replies: output.split('\n').filter(Boolean).map(line => JSON.parse(line)) };
}

const sum = numbers => numbers.reduce((total, number) => total + number, 0);
const quantile = (numbers, share) => numbers.toSorted((a, b) => a - b)[Math.floor((numbers.length - 1) * share)];
const rounded = number => Math.round(number * 100) / 100;
const spread = times => ({
  median: rounded(quantile(times, 0.5)),
  p99: rounded(quantile(times, 0.99)),
  most: rounded(quantile(times, 1)),
});

/** From the tap that makes a move until the app has asked about it or played it. */
async function tapToVerdict(page, url, { fen, move }) {
  const square = name => page.locator(`[data-board="ready"] [data-square="${name}"]`);
  await page.goto(`${url}#/settings`);
  await page.goto(`${url}#/new?local=1&help=1&fen=${encodeURIComponent(fen)}`);
  await square(move.slice(0, 2)).click();
  await page.evaluate(() => {
    window.verdict = new Promise(resolve => {
      let tapped;
      addEventListener('pointerdown', event => (tapped = event.timeStamp), { capture: true, once: true });
      new MutationObserver((_, observer) => {
        if (!document.querySelector('dialog.guard, [data-ply="1"]')) return;
        observer.disconnect();
        resolve(performance.now() - tapped);
      }).observe(document.body, { childList: true, subtree: true });
    });
  });
  await square(move.slice(2, 4)).click();
  return page.evaluate(() => window.verdict);
}

const lines = readFileSync(file, 'utf8').split('\n').filter(line => /^\w+(\/\w+){7} /.test(line));
const fens = lines.slice(0, POSITIONS).map(line => line.split(/[,;\t]/)[0].trim());
if (fens.length === 0) throw new Error(`no line of ${file} begins with a FEN`);
const statuses = lab('status', fens.map(fen => ({ fen }))).replies;
const byPosition = statuses.map(({ legal = [] }, index) => legal.map(move => ({ fen: fens[index], move })));
const questions = byPosition.flat();

const host = await new Host({ isolated: true }).start();
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage(phone);
  await page.goto(host.url);
  const slide = await page.evaluate(() => {
    const probe = document.body.appendChild(document.createElement('i'));
    probe.style.transitionDuration = 'var(--slide)';
    return parseFloat(getComputedStyle(probe).transitionDuration) * 1000;
  });

  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const native = lab('guard', questions);
    const replies = await askWorker(page, questions);
    const differs = replies.findIndex(({ nodes }, index) => nodes !== native.replies[index].nodes);
    if (differs >= 0) throw new Error(`the two builds differ on ${JSON.stringify(questions[differs])}`);
    const times = replies.map(({ ms }) => ms);
    const nativeMs = native.ms - lab('guard', []).ms;
    rounds.push({ nodes: sum(replies.map(({ nodes }) => nodes)), nativeMs, times, ratio: nativeMs / sum(times) });
  }
  const { nodes, nativeMs, times, ratio } = rounds.toSorted((a, b) => a.ratio - b.ratio)[ROUNDS >> 1];

  const taps = [];
  for (const [index, moves] of byPosition.entries()) {
    const plain = moves.filter(({ move }) => move.length === 4);
    if (plain.length > 0) taps.push(await tapToVerdict(page, host.url, plain[index % plain.length]));
  }

  console.log(
    JSON.stringify({
      browser: browser.version(),
      questions: questions.length,
      native_nodes_per_second: Math.round((nodes / nativeMs) * 1000),
      browser_nodes_per_second: Math.round((nodes / sum(times)) * 1000),
      share_of_native_speed: rounded(ratio),
      each_round: rounds.map(round => rounded(round.ratio)),
      slide_ms: slide,
      worker_answer_ms: spread(times),
      taps: taps.length,
      tap_to_verdict_ms: spread(taps),
      taps_within_slide: taps.filter(ms => ms <= slide).length,
    }),
  );
} finally {
  await browser.close();
  await host.stop();
}
