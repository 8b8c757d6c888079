// The main job, end to end.
import { appStored, bishopCanBeGivenAway, board, boardReady, button, expect, link, play, playAnyMove, plies, resign, test } from './support/index.js';

const OLE = './#/new?ole=3&side=white&help=0';

async function review(page) {
  const played = await plies(page).count();
  await link(page, 'Gå gjennom partiet').click();
  await expect(page.locator('[data-review]')).toHaveAttribute('data-review', 'done', { timeout: 60_000 });
  await expect(plies(page)).toHaveCount(played);
}

test('a game begun on a plain host is finished and reviewed without it, in a restarted browser', async ({ startBrowser, host }) => {
  let page = await startBrowser();
  await page.goto(OLE);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
  let position;
  do {
    if (position) await button(page, 'Angre trekk').click();
    await play(page, 'e2e3');
    await expect(plies(page)).toHaveCount(2);
    position = await board(page).getAttribute('data-fen');
  } while (!bishopCanBeGivenAway(position));
  await appStored(page);
  await button(page, 'Til forsiden').click();
  await expect(page.locator('[data-offline]')).toHaveAttribute('data-offline', 'ready');

  await host.stop();
  page = await startBrowser();
  await page.goto('./');
  await page.getByRole('link', { name: 'Fortsett partiet' }).click();
  await expect(board(page)).toHaveAttribute('data-fen', position);
  await play(page, 'f1a6');
  await expect(plies(page)).toHaveCount(4);
  await resign(page);
  await review(page);
  await expect(plies(page).nth(2)).toHaveAttribute('data-mark', /mistake|blunder/);

  await page.goto(OLE);
  await playAnyMove(page);
  await expect(plies(page)).toHaveCount(2);
  await page.goto('./#/games');
  await expect(page.locator('[data-game]')).toHaveCount(2);
});

/** What the page says to Stockfish and hears from it, on a device with four cores. */
async function listenToEngine(page) {
  await page.addInitScript(() => {
    window.uci = [];
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 });
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message === 'uci') this.addEventListener('message', ({ data }) => window.uci.push(data));
      if (typeof message === 'string') window.uci.push(message);
      return post.call(this, message, ...rest);
    };
  });
  return () => page.evaluate(() => window.uci.join('\n'));
}

for (const isolated of [true, false]) {
  test.describe(isolated ? 'on a host that isolates the page' : 'on a plain host, from the second load on', () => {
    test.use({ isolated });

    test('the threaded engine plays and reviews', async ({ page, host }) => {
      const uci = await listenToEngine(page);
      if (!isolated) {
        await page.goto('./');
        await appStored(page);
        await page.goto('about:blank');
      }
      await page.goto(OLE);
      expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
      await play(page, 'e2e4');
      await expect(plies(page)).toHaveCount(2);
      await boardReady(page);
      await resign(page);
      await review(page);
      expect(await uci()).toMatch(/^id name Stockfish 18 .*Multithreaded$/m);
      expect(await uci()).toMatch(/^setoption name Threads value [2-9]$[^]*^bestmove/m);
      expect(host.requests.filter(path => path.includes('single'))).toEqual([]);
    });
  });
}

test('the app stores itself again after its cache has been cleared', async ({ page, host }) => {
  const stored = () => page.evaluate(async () => Boolean(await caches.match('./')));
  await page.goto('./');
  await appStored(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map(name => caches.delete(name))));
  await page.reload();
  await expect.poll(stored).toBe(true);
  await host.stop();
  await page.reload();
  await expect(link(page, 'Trening')).toBeVisible();
});

test('an idle app sets no timers, draws no frames and starts no engine', async ({ page }) => {
  await page.addInitScript(() => {
    // A loop always has its next turn scheduled, so an empty set means that nothing will wake the page.
    window.scheduled = new Set();
    for (const [set, clear] of [['setTimeout', 'clearTimeout'], ['setInterval', 'clearInterval'], ['requestAnimationFrame', 'cancelAnimationFrame']]) {
      const [schedule, cancel] = [window[set], window[clear]];
      window[set] = (callback, ...rest) => {
        const run = (...given) => (set !== 'setInterval' && window.scheduled.delete(`${set} ${id}`), callback(...given));
        const id = schedule(run, ...rest);
        window.scheduled.add(`${set} ${id}`);
        return id;
      };
      window[clear] = id => (window.scheduled.delete(`${set} ${id}`), cancel(id));
    }
  });
  const expectIdle = () => expect.poll(() => page.evaluate(() => [window.scheduled.size, document.getAnimations().length])).toEqual([0, 0]);

  await page.goto('./');
  await expect(link(page, 'Trening')).toBeVisible();
  await expectIdle();
  expect(page.workers()).toEqual([]);
  await page.goto(OLE);
  await play(page, 'e2e4');
  await expect(plies(page)).toHaveCount(2);
  await expectIdle();
});
