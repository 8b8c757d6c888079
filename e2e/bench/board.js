// The same game tapped and dragged on the app's board and on chessground.
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { read } from '../../tools/site/files.js';
import { launchOptions, phone } from '../support/chromium.js';
import { Host } from '../support/host.js';
import { appStored, board, boardReady, square } from '../support/index.js';
import { SLOWDOWN, hostFor, quantile, ratio, slowDown } from './measuring.js';

const TAPPED = 'e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d4 e5d4 c3d4 c5b6 b1c3 d7d6 h2h3 h7h6 c1e3 c8e6 c4e6 f7e6 d1b3 d8d7 a1d1 a7a6 d4d5 e6d5 e4d5 c6e5 f3e5 d6e5'.split(' ');
const DRAGGED = 'e3b6 c7b6 b3b6 a8c8 b6e3 d7f5'.split(' ');
const DRAG_STEPS = 30;
const FRAME_MS = 1000 / 60;

/** Runs in the page. Both taps of a move change the hints, which `selector` finds. */
function instrument([selector, attribute]) {
  const look = () => [...document.querySelectorAll(selector)].map(element => element.getAttribute(attribute) + element.className).join();
  const afterPaint = () =>
    new Promise(resolve => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      requestAnimationFrame(() => port2.postMessage(null));
    });
  /** The time from the next such event to the end of the first frame that shows a change. */
  window.timeNext = name => {
    const before = look();
    window.timed = new Promise((resolve, reject) => {
      const time = async event => {
        for (let frames = 0; frames < 60; frames++) {
          const painted = await afterPaint();
          if (look() !== before) return resolve(painted - event.timeStamp);
        }
        reject(new Error('the board did not answer'));
      };
      addEventListener(name, time, { capture: true, once: true });
    });
  };
  window.recordDrag = () => {
    const record = { frames: [], lags: [] };
    const stop = new AbortController();
    addEventListener('pointermove', async event => record.lags.push((await afterPaint()) - event.timeStamp), { capture: true, signal: stop.signal });
    const tick = last => requestAnimationFrame(now => {
      if (last) record.frames.push(now - last);
      if (!stop.signal.aborted) tick(now);
    });
    tick();
    window.endDrag = () => (stop.abort(), record);
  };
}

/** Plays the game once unmeasured, to learn where each moved piece may go: chessground has no rules of its own. */
async function legalTargets(page) {
  const targets = [];
  for (const move of [...TAPPED, ...DRAGGED]) {
    await boardReady(page);
    await square(page, move.slice(0, 2)).click();
    targets.push([move.slice(0, 2), await page.locator('[data-hint]').evaluateAll(hints => hints.map(hint => hint.dataset.square))]);
    await square(page, move.slice(2)).click();
  }
  return targets;
}

function chessgroundHost(width, targets) {
  const from = path => read(`node_modules/@lichess-org/chessground/${path}`);
  const styles = ['base', 'brown', 'cburnett'].map(name => from(`assets/chessground.${name}.css`)).join('');
  const page = `<!doctype html><meta name="viewport" content="width=device-width"><style>${styles}</style>
    <body style="margin:0"><div id="board" style="width:${width}px;height:${width}px"></div>
    <script type="module">
      import { Chessground } from './chessground.js';
      const targets = ${JSON.stringify(targets)};
      const dests = () => new Map(targets.slice(window.plies, window.plies + 1));
      const after = () => (window.plies++, ground.set({ movable: { dests: dests() } }));
      window.plies = 0;
      const ground = Chessground(board, { animation: { duration: 180 }, movable: { free: false, dests: dests(), events: { after } } });
    </script>`;
  return hostFor([['index.html', page], ['chessground.js', from('dist/chessground.min.js')]]);
}

async function subject(page, element, shown) {
  const box = await element.boundingBox();
  const centre = name => ({ x: box.x + ((name.charCodeAt(0) - 96.5) * box.width) / 8, y: box.y + ((8.5 - name[1]) * box.width) / 8 });
  await page.evaluate(instrument, shown);
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const times = { select: [], move: [], drag_lag: [], drag_frame: [] };

  async function tap(name, kind) {
    await page.evaluate(() => window.timeNext('pointerdown'));
    // A finger is not in step with the screen.
    await sleep(Math.random() * FRAME_MS);
    await touch('touchStart', centre(name));
    times[kind].push(await page.evaluate(() => window.timed));
    await touch('touchEnd');
    await sleep(kind === 'move' ? 250 : 60);
  }

  async function drag(move) {
    const [from, to] = [centre(move.slice(0, 2)), centre(move.slice(2))];
    await touch('touchStart', from);
    await sleep(80);
    await page.evaluate(() => window.recordDrag());
    for (let step = 1; step <= DRAG_STEPS; step++) {
      const share = step / DRAG_STEPS;
      const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
      await Promise.all([touch('touchMove', point), sleep(FRAME_MS)]);
    }
    const { frames, lags } = await page.evaluate(() => window.endDrag());
    times.drag_frame.push(...frames);
    times.drag_lag.push(...lags);
    await touch('touchEnd');
    await sleep(250);
  }

  /** Slowing a page down keeps a core busy, so only the one in use is slowed. */
  async function slowed(work) {
    const session = await slowDown(page);
    await work();
    await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    await session.detach();
  }

  return {
    times,
    tapMove: move => slowed(() => tap(move.slice(0, 2), 'select').then(() => tap(move.slice(2), 'move'))),
    dragMove: move => slowed(() => drag(move)),
  };
}

const browser = await chromium.launch(launchOptions);
const [appPage, peerPage] = [await browser.newPage(phone), await browser.newPage(phone)];
const appHost = await new Host().start();
await appPage.goto(`${appHost.url}#/new?local=1&help=0`);
await appStored(appPage);
const targets = await legalTargets(appPage);
const finalPosition = await board(appPage).getAttribute('data-fen');
await appPage.goto('about:blank');
await appPage.goto(`${appHost.url}#/new?local=1&help=0`);
await boardReady(appPage);
const peerHost = await chessgroundHost((await board(appPage).boundingBox()).width, targets);
await peerPage.goto(peerHost.url);

const subjects = [
  await subject(appPage, board(appPage), ['[data-hint]', 'data-square']),
  await subject(peerPage, peerPage.locator('cg-board'), ['square.move-dest:not([style*="none"])', 'style']),
];
for (const move of TAPPED) for (const { tapMove } of subjects) await tapMove(move);
for (const move of DRAGGED) for (const { dragMove } of subjects) await dragMove(move);

if ((await board(appPage).getAttribute('data-fen')) !== finalPosition) throw new Error('the app missed a move');
if ((await peerPage.evaluate(() => window.plies)) !== targets.length) throw new Error('chessground missed a move');
for (const measure of Object.keys(subjects[0].times)) {
  const [app, peer] = subjects.map(({ times }) => ({ median: quantile(times[measure], 0.5), p95: quantile(times[measure], 0.95) }));
  console.log(JSON.stringify({ measure, slowdown: SLOWDOWN, app_ms: app, chessground_ms: peer, ratio: ratio(app.median, peer.median) }));
}
await Promise.all([browser.close(), appHost.stop(), peerHost.stop()]);
