import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { askWorker } from './house-worker.js';
import { appStored, board, boardReady, button, drawn, expect, expectAccessible, play, root, shots, test } from './support/index.js';

const FORK = 'r3k3/7p/8/3N4/8/8/6PP/4K3 w - - 0 1';
const UNAVAILABLE = 'Vernet svarer ikke';

const twoPlayers = (help, fen) => `./#/new?local=1&help=${help}${fen ? `&fen=${encodeURIComponent(fen)}` : ''}`;
const guard = page => page.getByRole('dialog', { name: 'Er du sikker?' });
const plies = page => page.locator('[data-ply]');
const advice = page => page.locator('.assist-advice');
/** Looks on every frame, since the picture moves on after a second. */
const blackArrivesOn = (page, name) =>
  page.waitForFunction(name => document.querySelector(`dialog .black[data-on="${name}"]`) !== null, name);
const houseWorker = page => page.workers().find(worker => worker.url().endsWith('house-loader.js'));

test('the worker gives the answers and the node count that the native build is pinned to', async ({ page }) => {
  const { cases, nodes } = JSON.parse(readFileSync(join(root, 'tests/fixtures/house-signature.json'), 'utf8'));
  await page.goto('./');
  const replies = await askWorker(page, cases);
  expect(replies.map(({ moves }) => moves)).toEqual(cases.map(({ answer }) => answer));
  expect(replies.reduce((sum, reply) => sum + reply.nodes, 0)).toBe(nodes);
});

test.describe('with a still picture', () => {
  test.use({ reducedMotion: 'reduce' });

  test('the guard shows what would be lost, and leaves the choice to the player', async ({ page }) => {
    await page.goto(twoPlayers(1));
    await play(page, 'e2e4 e7e5 g1f3 b8c6 f3e5');
    await expect(guard(page)).toContainText('Du kan miste en springer og bare få en bonde i bytte.');
    await expect(guard(page)).toContainText('Springeren på e5 henger');
    await expect(guard(page)).toContainText('kan ta feil');
    await expect(guard(page).locator('.guard-stake .white.knight')).toBeVisible();
    expect(await drawn(guard(page), 'arrow')).toEqual(['c6e5']);
    expect(await drawn(guard(page), 'ring')).toEqual(['e5']);
    await shots(page, 'guard');
    await expectAccessible(page);

    await button(page, 'Vis hvordan').click();
    await blackArrivesOn(page, 'e5');
    await button(page, 'Annet trekk').click();
    await expect(plies(page)).toHaveCount(4);
    await play(page, 'f3e5');
    await button(page, 'Spill likevel').click();
    await expect(plies(page)).toHaveCount(5);
  });

  test('the guard shows a fork and a mate, fits a small phone, and links to its method', async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(twoPlayers(1, FORK.replace(' w ', ' b ')));
    await play(page, 'h7h6');
    await expect(guard(page)).toContainText('Gaffel: springeren på c7 angriper både kongen på e8 og tårnet på a8.');
    expect(await guard(page).evaluate(dialog => dialog.scrollHeight - dialog.clientHeight)).toBe(0);
    await shots(page, 'guard-fork');
    await page.keyboard.press('Escape');
    await expect(plies(page)).toHaveCount(0);

    await page.goto(twoPlayers(1, '4r1k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1'));
    await play(page, 'a1a5');
    await expect(guard(page)).toContainText('Du kan bli satt sjakk matt.');
    expect(await drawn(guard(page), 'ring')).toEqual(['g1']);
    await expect(button(page, 'Spill likevel')).toBeInViewport({ ratio: 1 });
    await shots(page, 'guard-mate');
    await page.setViewportSize({ width: 640, height: 360 });
    await expect(button(page, 'Spill likevel')).toBeInViewport({ ratio: 1 });
    await expect(guard(page).locator('.diagram')).toBeInViewport({ ratio: 1 });
    await guard(page).getByRole('link', { name: 'Slik regner motoren' }).click();
    await expect(page.getByRole('heading', { name: 'Vern', exact: true })).toBeInViewport();
  });
});

test('the guard plays the loss through by itself, in English too', async ({ newDevice }) => {
  const page = await newDevice({ locale: 'en-GB' });
  await page.goto(twoPlayers(1));
  await play(page, 'e2e4 e7e5 f1a6');
  await expect(page.getByRole('dialog')).toContainText('The bishop on a6 is hanging');
  await blackArrivesOn(page, 'a6');
});

test('two players each have a level, which can be changed in mid-game and is kept', async ({ page }) => {
  await page.goto(`${twoPlayers(1)}&black_help=0`);
  await expect(page.getByRole('img', { name: /^Analysenivå/ })).toHaveText(['🔍¹']);
  await play(page, 'e2e4 e7e5 a2a3 d8g5 a3a4 g5g2');
  await expect(plies(page)).toHaveCount(6);
  await expect(button(page, 'Vis kandidater')).toBeHidden();

  await button(page, 'Meny').click();
  await button(page, 'Analyse').click();
  await page.getByRole('group', { name: 'Analysenivå for hvit' }).getByLabel('Kandidater').check();
  await page.getByRole('group', { name: 'Analysenivå for svart' }).getByLabel('Vern').check();
  await button(page, 'Ferdig').click();
  await button(page, 'Vis kandidater').click();
  await expect(advice(page)).toContainText('Lxg2');
  await play(page, 'f1g2');
  await expect(board(page).locator('[data-arrow]')).toHaveCount(0);
  await expect(button(page, 'Vis kandidater')).toBeHidden();
  await play(page, 'f8a3');
  await expect(guard(page)).toContainText('Du kan miste en løper.');

  await page.reload();
  await expect(page.getByRole('img', { name: /^Analysenivå/ })).toHaveText(['🔍¹', '🔍²']);
  await expect(plies(page)).toHaveCount(7);
});

test('offline and without Stockfish, levels 1 and 2 work and the house engine plays', async ({ page, host }) => {
  await page.goto('./');
  await appStored(page);
  await host.stop();
  await page.goto('./#/new?house=1&help=2');
  await page.reload();
  await boardReady(page);
  await shots(page, 'assist-unasked');
  await expect(button(page, 'Analyser stillingen')).toBeHidden();
  await button(page, 'Vis kandidater').click();
  await expect.poll(() => drawn(board(page), 'arrow')).toEqual(['b1c3', 'g1f3', 'e2e4']);
  await shots(page, 'assist-candidates');
  await expectAccessible(page);

  await play(page, 'e2e3 f1a6');
  await button(page, 'Spill likevel').click();
  await expect(plies(page).nth(3)).toContainText('xa6');
  await expect(page.getByText('Husmotoren').first()).toBeVisible();
  expect(host.requests.filter(path => path.startsWith('stockfish/'))).toEqual([]);
});

test('level 3 fetches Stockfish on first need, and keeps its numbers apart from the motifs', async ({ page, host }) => {
  await page.goto(twoPlayers(3, FORK));
  await boardReady(page);
  expect(host.requests.filter(path => path.startsWith('stockfish/'))).toEqual([]);
  await shots(page, 'assist-level-3');
  host.remove(/^stockfish\//);
  await button(page, 'Analyser stillingen').click();
  await expect(button(page, 'Prøv igjen')).toBeVisible();
  await shots(page, 'assist-no-stockfish');
  host.mend();
  await button(page, 'Prøv igjen').click();

  await expect(advice(page).locator('.assist-head')).toHaveText(/^Stockfish, én tråd\s*Sc7\+\s*\d+,\d bønder i din favør$/, { timeout: 40_000 });
  await expect(advice(page).locator('.assist-motifs')).toHaveText(/^Husmotoren Gaffel: springeren på c7/);
  await expect(advice(page)).not.toContainText('svakere');
  expect(await drawn(board(page), 'arrow')).toContain('d5c7');
  await shots(page, 'assist-best-move');
  await expectAccessible(page);

  await page.goto(twoPlayers(3, 'r5k1/5ppp/8/8/8/8/5PPP/6K1 b - - 0 1'));
  await button(page, 'Analyser stillingen').click();
  await expect(advice(page)).toContainText('Du kan sette matt i 1 trekk');
});

test('a worker that dies never blocks a move, and is replaced', async ({ page }) => {
  await page.goto(twoPlayers(1));
  await play(page, 'e2e4 e7e5');
  await expect(plies(page)).toHaveCount(2);
  await houseWorker(page).evaluate(() => void setTimeout(() => self.close()));
  await expect.poll(() => houseWorker(page)).toBeUndefined();
  await play(page, 'f1a6');
  await expect(page.getByText(UNAVAILABLE)).toBeVisible();
  await expect(plies(page)).toHaveCount(3);

  // A worker that listens has started.
  await expect.poll(() => houseWorker(page)?.evaluate(() => self.onmessage !== null)).toBe(true);
  await play(page, 'b8a6 b2b4');
  await expect(guard(page)).toBeVisible();
});

test.describe('with no service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('a worker that never starts is reported, and the game goes on', async ({ page, host }) => {
    host.remove('house-loader.js');
    await page.goto(twoPlayers(2));
    await play(page, 'e2e4');
    await expect(page.getByText(UNAVAILABLE)).toBeVisible();
    await play(page, 'e7e5');
    await expect(plies(page)).toHaveCount(2);
    await button(page, 'Vis kandidater').click();
    await expect(advice(page)).toContainText('Husmotoren svarer ikke');
    await shots(page, 'assist-failed');
  });
});
