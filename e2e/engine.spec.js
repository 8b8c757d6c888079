// Getting Stockfish onto the device, and keeping it running.

import { readFileSync } from 'node:fs';
import { appStored, appUp, board, boardReady, button, expect, expectAccessible, play, shots, test } from './support/index.js';

const OLE = './#/new?ole=5&side=white&help=0';
const OLE_WITH_ANALYSIS = './#/new?ole=5&side=white&help=3';
const WASM = /^stockfish\/.*\.wasm$/;
const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Mobile/15E148 Safari/604.1';

const card = page => page.locator('[data-offline]');
const fetched = host => host.requests.filter(path => WASM.test(path)).map(path => path.replace('stockfish/stockfish-18-', ''));
const cachedUrls = page => page.evaluate(async () => (await (await caches.open('sjakk-engine')).keys()).map(({ url }) => url));
/** The beginning of a broken download is kept under a name of its own, and is never run. */
const installed = async page => (await cachedUrls(page)).filter(url => !url.endsWith('.beginning'));
const traffic = page => page.evaluate(() => window.spy.traffic);
const engines = page => page.evaluate(() => window.spy.engines);
const plies = page => page.locator('[data-ply]');

/**
 * Records what passes between the page and each real Stockfish, on a device with four cores.
 * `spy.atGo` is called once, with the worker, in place of the next `go`.
 */
const spyOn = page =>
  page.addInitScript(() => {
    const spy = (window.spy = { traffic: [], engines: 0, atGo: undefined });
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 });
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        this.addEventListener('message', ({ data }) => typeof data === 'string' && spy.traffic.push(data));
      }

      postMessage(message, ...rest) {
        const post = () => super.postMessage(message, ...rest);
        if (typeof message !== 'string') return post();
        if (message === 'uci') spy.engines++;
        spy.traffic.push(message);
        if (!message.startsWith('go ') || !spy.atGo) return post();
        spy.atGo(this, post);
        spy.atGo = undefined;
      }
    };
  });

/** Each search so far: the commands that led up to it, and the deepest depth that it reported. */
async function searches(page) {
  const parts = (await traffic(page)).join('\n').split(/^bestmove.*$/m).slice(0, -1);
  return parts.map(part => ({
    commands: part.split('\n').filter(line => /^(setoption|ucinewgame|go)/.test(line)).map(line => line.replace('setoption name ', '')),
    depth: Math.max(...[...part.matchAll(/^info depth (\d+)/gm)].map(match => Number(match[1]))),
  }));
}

async function prepare(page) {
  await button(page, 'Gjør klar for bruk uten nett').click();
  await expect(card(page)).toHaveAttribute('data-offline', 'ready');
}

async function oleAnswers(page, move) {
  const before = await plies(page).count();
  await play(page, move);
  await expect(plies(page)).toHaveCount(before + 2);
}

const setHidden = (page, hidden) =>
  page.evaluate(value => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

test.beforeEach(({ page }) => spyOn(page));

test('the engine is fetched only when asked for, once, and a better build is only offered', async ({ page, host }) => {
  await page.goto('./');
  await appStored(page);
  await expect(card(page)).toHaveAttribute('data-offline', 'not-ready');
  await shots(page, 'engine-home-missing');
  expect(host.requests.filter(path => path.startsWith('stockfish/'))).toEqual([]);
  await prepare(page);

  // From here on the service worker makes the page isolated.
  await page.reload();
  await expect(card(page)).toHaveAttribute('data-offline', 'ready');
  await shots(page, 'engine-home-ready');
  expect(await engines(page)).toBe(0);
  expect(fetched(host)).toEqual(['lite-single.wasm']);

  await page.getByRole('button', { name: /^Last ned raskere motor/ }).click();
  await expect.poll(() => searches(page)).toHaveLength(1);
  await expect(card(page)).toHaveAttribute('data-offline', 'ready');
  expect(fetched(host)).toEqual(['lite-single.wasm', 'lite.wasm']);

  await host.stop();
  await page.reload();
  await appUp(page);
  await page.goto(OLE);
  await oleAnswers(page, 'e2e3');
  expect(await traffic(page)).toContain('id name Stockfish 18 Lite WASM Multithreaded');
});

test('a bad or cancelled download says why, installs nothing, and can be retried', async ({ page, host }) => {
  const fails = async (cause, next) => {
    await expect(page.getByRole('alert').filter({ hasText: cause })).toBeVisible();
    expect(await installed(page)).toEqual([]);
    next();
    await button(page, 'Prøv igjen').click();
  };
  host.cut(WASM);
  await page.goto(OLE);
  await fails('Forbindelsen ble brutt', () => host.remove(WASM));
  await fails('feil 404', () => host.corrupt(WASM));
  await fails('skadet eller ufullstendig', () => host.stall(WASM));

  await expect(page.getByText(/^3,\d av 7,3 MB$/)).toBeVisible();
  await shots(page, 'engine-download');
  await expectAccessible(page);
  await button(page, 'Avbryt').click();
  await expect(page.getByText('Du avbrøt nedlastingen')).toBeVisible();

  // Some hosts answer any unknown path with their front page.
  host.swap(WASM, host.read('index.html'));
  await button(page, 'Prøv igjen').click();
  await fails('skadet eller ufullstendig', () => host.mend());
  await oleAnswers(page, 'e2e3');
});

test('with the cache evicted and no network, the app says what is missing and keeps the game', async ({ page, host }) => {
  await page.goto(OLE);
  await oleAnswers(page, 'e2e3');
  await appStored(page);
  const [game, fen] = [page.url(), await board(page).getAttribute('data-fen')];
  await host.stop();
  await page.evaluate(() => caches.delete('sjakk-engine'));

  await page.goto('./');
  await page.reload();
  await expect(card(page)).toHaveAttribute('data-offline', 'not-ready');
  await page.goto(OLE);
  await expect(page.getByRole('alert').filter({ hasText: 'ikke lastet ned ennå' })).toBeVisible();
  await shots(page, 'engine-offline');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Spill mot husmotoren' }).click();
  await oleAnswers(page, 'e2e3');

  await page.goto(game);
  await expect(board(page)).toHaveAttribute('data-fen', fen);
  // The app tries by itself first, and that attempt must meet a host that is still down.
  const tried = page.waitForEvent('requestfailed', request => request.url().includes('stockfish/'));
  await play(page, 'g1f3');
  await tried;
  await expect(page.getByText('ikke lastet ned ennå')).toBeVisible();
  await shots(page, 'engine-offline-game');
  await host.start();
  await button(page, 'Prøv igjen').click();
  await expect(plies(page)).toHaveCount(4);
});

test('a damaged copy in the cache is replaced', async ({ page, host, crashes }) => {
  await page.goto('./');
  await prepare(page);
  await page.evaluate(async () => {
    const cache = await caches.open('sjakk-engine');
    await cache.put('stockfish/stockfish-18-lite-single.wasm', new Response('rubbish', { headers: { 'Content-Type': 'application/wasm' } }));
  });
  await page.reload();
  await appUp(page);
  await page.goto(OLE);
  await oleAnswers(page, 'e2e3');
  expect(fetched(host)).toHaveLength(2);
  expect(crashes.splice(0).join()).toContain('CompileError');
});

test('an engine that is killed or crashes in a search is restarted, and Ole still moves', async ({ page }) => {
  await page.goto(OLE);
  await oleAnswers(page, 'e2e3');
  // A killed worker says nothing, so to the page it is the same as one that hangs.
  await page.evaluate(() => (window.spy.atGo = (worker, go) => (go(), worker.terminate())));
  await oleAnswers(page, 'g1f3');
  expect(await engines(page)).toBe(2);
  await page.evaluate(() => (window.spy.atGo = worker => setTimeout(() => worker.dispatchEvent(new ErrorEvent('error')))));
  await oleAnswers(page, 'h1g1');
  expect(await engines(page)).toBe(3);
});

test('no search starts while the page is hidden', async ({ page }) => {
  await page.goto(OLE);
  await oleAnswers(page, 'e2e3');
  const before = (await traffic(page)).length;
  await setHidden(page, true);
  await play(page, 'g1f3');
  await expect(plies(page)).toHaveCount(3);
  await page.evaluate(() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done))));
  expect(await traffic(page)).toHaveLength(before);
  await setHidden(page, false);
  await expect(plies(page)).toHaveCount(4);
  expect((await traffic(page)).slice(before, before + 2)).toEqual(['isready', 'readyok']);
});

test('without a cache, as on an insecure origin, Ole plays and no readiness is claimed', async ({ page, host }) => {
  await page.addInitScript(() => {
    delete window.caches;
    delete Navigator.prototype.serviceWorker;
    delete Crypto.prototype.subtle;
  });
  host.corrupt(WASM);
  await page.goto(OLE);
  await expect(page.getByText('skadet eller ufullstendig')).toBeVisible();
  host.mend();
  await button(page, 'Prøv igjen').click();
  await oleAnswers(page, 'e2e3');
  await page.goto('./#/');
  await expect(card(page)).toHaveText(/trenger appen nett hver gang/);
});

test('an engine that there is no room to store works, and is not called ready', async ({ page }) => {
  await page.addInitScript(() => (Cache.prototype.put = () => Promise.reject(new DOMException('', 'QuotaExceededError'))));
  await page.goto('./');
  await button(page, 'Gjør klar for bruk uten nett').click();
  await expect(card(page)).toHaveText(/ble ikke lagret/);
  await page.goto(OLE);
  await oleAnswers(page, 'e2e3');
});

test.describe('on an isolated page that no service worker controls', () => {
  test.use({ isolated: true, serviceWorkers: 'block' });

  test('analysis has threads and full strength between two moves at Ole’s own', async ({ page, host }) => {
    await page.goto(OLE_WITH_ANALYSIS);
    await oleAnswers(page, 'e2e3');
    await button(page, 'Analyser stillingen').click();
    await expect.poll(() => searches(page)).toHaveLength(3);
    // The engine's own worker, and one for each thread.
    expect(page.workers().filter(worker => worker.url().includes('stockfish')).length).toBeGreaterThanOrEqual(4);
    await expect(page.getByText('regne med én tråd')).toBeHidden();
    await oleAnswers(page, 'g1f3');

    const [, first, analysis, second] = await searches(page);
    const strength = (skill, lines) => [`Skill Level value ${skill}`, 'UCI_LimitStrength value false', 'UCI_Elo value 3190', `MultiPV value ${lines}`];
    const ole = { commands: ['ucinewgame', 'Threads value 1', ...strength(0, 1), 'go depth 1'], depth: 1 };
    expect([first, second]).toEqual([ole, ole]);
    expect(analysis.commands).toEqual(['ucinewgame', 'Threads value 3', ...strength(20, 3), 'go movetime 1500']);
    expect(analysis.depth).toBeGreaterThan(4);
    // A limited Stockfish searches four lines whatever it is asked, so three show that the limit is off.
    const lines = (await traffic(page)).filter(line => line.startsWith('info depth 4 '));
    expect(new Set(lines.map(line => line.match(/multipv (\d)/)[1]))).toEqual(new Set(['1', '2', '3']));
    expect(fetched(host)).toEqual(['lite.wasm']);
    expect(await engines(page)).toBe(1);
  });

  test('without shared memory the threaded build is never fetched', async ({ page, host }) => {
    await page.addInitScript(() => Object.defineProperty(window, 'SharedArrayBuffer', { value: undefined }));
    await page.goto(OLE);
    await boardReady(page);
    expect(fetched(host)).toEqual(['lite-single.wasm']);
  });

  test('threads that will not start give way to the announced fallback, which is remembered', async ({ page, host }) => {
    // The script is fetched once for the cache and once by the worker, which gets one that throws.
    let asked = 0;
    host.handle('stockfish/stockfish-18-lite.js', (response, script) => response.end(asked++ ? 'throw new RangeError("out of memory")' : script));
    await page.goto(OLE_WITH_ANALYSIS);
    await oleAnswers(page, 'e2e3');
    await page.reload();
    await boardReady(page);
    await button(page, 'Analyser stillingen').click();
    await expect(page.getByText('Stockfish, én tråd')).toHaveCount(1);
    await expect(page.getByText('regne med én tråd')).toBeHidden();
    expect(fetched(host)).toEqual(['lite.wasm', 'lite-single.wasm']);
  });
});

test.describe('on an iPhone', () => {
  test.use({ isolated: true, userAgent: IPHONE });

  test('a tab says to install first, and an installed app leads with the single-threaded download', async ({ page, host }) => {
    await page.goto('./');
    await expect(card(page)).toHaveText(/Installer appen først/);
    await shots(page, 'engine-iphone-tab');
    await page.addInitScript(() => Object.defineProperty(navigator, 'standalone', { value: true }));
    await page.reload();
    await expect(button(page, 'Gjør klar for bruk uten nett')).toBeInViewport();
    await shots(page, 'engine-iphone-installed');
    await prepare(page);
    expect(fetched(host)).toEqual(['lite-single.wasm']);
  });
});

test('the method sheet shows the ladder as it was measured', async ({ page }) => {
  const { matches, ratings } = JSON.parse(readFileSync(new URL('../measurements/ladder.json', import.meta.url)));
  await page.goto('./#/method/ole');
  for (const { stronger, wins, draws, losses } of matches.filter(({ stronger, weaker }) => stronger === weaker + 1)) {
    const points = String(wins + draws / 2).replace('.5', '½');
    await expect(page.getByRole('row', { name: new RegExp(`^${stronger} år`) })).toContainText(`${points} av ${wins + draws + losses}`);
  }
  for (const { age, elo, margin } of ratings) await expect(page.getByText(`Ole ${age} år: ${elo} ± ${margin}`)).toBeVisible();
  await page.locator('.ole-ladder').scrollIntoViewIfNeeded();
  await shots(page, 'engine-method');
});
