import { brotliCompressSync } from 'node:zlib';
import { database } from './database.js';
import { appStored, board, boardReady, button, drawn, expect, expectAccessible, link, shots, tap, test } from './support/index.js';
import { doubleTap } from './support/touch.js';

const FORK = '4k3/r7/8/3N4/8/8/8/4K3 b - - 0 1,a7a8 d5c7 e8d7 c7a8,,fork,150';
const EITHER_ROOK = '6k1/p4ppp/8/8/8/8/8/3RR1K1 b - - 0 1,a7a6 e1e8,,back_rank,40';
const SCHOLAR = 'r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/8/PPPP1PPP/RNBQK1NR w KQkq - 2 3,d1h5 g7g6,d8e7 d8f6,stop_mate,90';

const attempts = async page =>
  Object.entries(await database(page)).filter(([key]) => key.startsWith('puzzle/')).map(([, text]) => JSON.parse(text).data.is_unaided);

test.describe('with two known puzzles', () => {
  test.use({ serviceWorkers: 'block' });
  test.beforeEach(({ host }) => host.swap('puzzles.csv', `${FORK}\n${EITHER_ROOK}\n`));

  test('a wrong move is taken back, and the hints and then the reason are given', async ({ page }) => {
    await page.goto('./#/puzzles/fork');
    await boardReady(page);
    await shots(page, 'puzzle');
    await expectAccessible(page);
    await tap(page, 'd5f6');
    await expect(page.getByText('Det finnes noe bedre enn Sf6+')).toBeVisible();
    await button(page, 'Hint').tap();
    await expect(page.getByText('Kan du angripe to brikker på én gang?')).toBeVisible();
    await button(page, 'Hint').tap();
    await expect.poll(() => drawn(board(page), 'ring')).toEqual(['d5']);
    await button(page, 'Vis trekket').tap();
    await expect.poll(() => drawn(board(page), 'arrow')).toEqual(['d5c7']);
    await tap(page, 'd5c7 c7a8');
    await expect(page.getByText(/Riktig! .*et tårn/)).toBeVisible();
    await button(page, 'Vis hvorfor').tap();
    await expect.poll(async () => (await drawn(board(page), 'arrow')).sort()).toEqual(['c7a8', 'c7e8', 'd5c7']);
    await expect(board(page)).toHaveAttribute('data-fen', /^r3k3\/8\/8\/3N4\//);
    await expect(page.locator('.sentence')).toContainText('gaffel');
    await shots(page, 'puzzle-why');
    await expectAccessible(page);
    expect(await attempts(page)).toEqual([false]);
  });

  test('any mate is right, the level follows, and a reload gives no second first try', async ({ page }) => {
    await page.goto('./#/puzzles/back_rank');
    await expect(page.getByText('Ditt nivå: 5')).toBeVisible();
    await tap(page, 'd1d8');
    await expect(page.getByText('Riktig!')).toBeVisible();
    await expect.poll(() => attempts(page)).toEqual([true]);

    await button(page, 'Velg tema').tap();
    await expect(page.getByText('1 løst uten hjelp')).toBeVisible();
    await shots(page, 'puzzle-themes');
    await expectAccessible(page);
    await button(page, 'Gaffel').tap();
    await tap(page, 'e1e2');
    await expect.poll(async () => (await attempts(page)).length).toBe(2);
    await page.reload();
    await tap(page, 'd5c7 c7a8');
    await expect(page.getByText(/Du vinner et tårn/)).toBeVisible();
    expect((await attempts(page)).sort()).toEqual([false, true]);
  });

  test('one who allows mates is set a defence, where a wrong move is mated and any right one is explained', async ({ page, host }) => {
    host.swap('puzzles.csv', `${EITHER_ROOK}\n${SCHOLAR}\n`);
    await page.goto('./#/practice/mate');
    await expect(page.getByText('1 av 1')).toBeVisible();
    await expect(page.getByText('Hvit truer noe.')).toBeVisible();
    await boardReady(page);
    await shots(page, 'defence');
    await tap(page, 'g8f6');
    await expect(page.getByText('Etter Sf6 kan hvit fortsatt sette matt på f7.')).toBeVisible();
    await expect(board(page)).toHaveAttribute('data-fen', /^r1bqkb1r\/pppp1Qpp\//);
    await boardReady(page);
    await button(page, 'Hint').tap();
    await expect(page.getByText('Hvit truer med å sette matt på f7.')).toBeVisible();
    await expect.poll(() => drawn(board(page), 'arrow')).toEqual(['h5f7']);
    await shots(page, 'defence-hint');
    await tap(page, 'd8e7');
    await expect(page.getByText('Nå dekker du det feltet. Også g6 og Df6 holder.')).toBeVisible();
    await shots(page, 'defence-solved');
    await button(page, 'Vis hvorfor').tap();
    await expect.poll(() => drawn(board(page), 'arrow')).toEqual(['h5f7']);
    await shots(page, 'defence-why');
    await expectAccessible(page);
    expect(await attempts(page)).toEqual([false]);
  });

  test('a file that stalls leaves a way back, and one that is missing or cut is owned up to', async ({ page, host }) => {
    for (const route of ['puzzles/back_rank', 'daily']) {
      host.stall('puzzles.csv');
      await page.goto(`./#/${route}`);
      await expect(page.getByText('Henter oppgavene')).toBeVisible();
      await expect(button(page, 'Tilbake')).toBeVisible();
      await shots(page, 'puzzles-fetching');
      const cutUnnoticed = path => host.swap(path, `${FORK}\n${EITHER_ROOK}`.slice(0, -1));
      for (const fail of [host.remove, host.cut, cutUnnoticed]) {
        fail.call(host, 'puzzles.csv');
        await page.reload();
        await expect(page.getByText('Fikk ikke hentet oppgavene')).toBeVisible();
      }
    }
    await shots(page, 'puzzles-missing');
    host.swap('puzzles.csv', `${FORK}\n`);
    await page.goto('./#/puzzles/back_rank');
    await expect(page.getByRole('alert')).toContainText('Fikk ikke hentet oppgavene');
  });
});

test('the puzzles take at most 100 KB of brotli', ({ host }) => {
  expect(brotliCompressSync(host.read('puzzles.csv')).length).toBeLessThanOrEqual(100_000);
});

test('the daily round works offline and without Stockfish', async ({ page, host }) => {
  await page.goto('./');
  await button(page, 'Jeg kan reglene').tap();
  await appStored(page);
  await host.stop();
  await page.reload();
  const daily = page.getByRole('link', { name: /^Dagens runde/ });
  await link(page, 'Trening').tap();
  await daily.tap();
  for (let number = 1; number <= 8; number++) {
    await expect(page.getByText(`${number} av 8`)).toBeVisible();
    if (number <= 3) {
      await button(page, 'Hint').tap();
      await expect.poll(async () => (await attempts(page)).length).toBe(number);
    }
    await doubleTap(button(page, 'Hopp over'));
    if (number === 4) {
      await expect.poll(async () => (await database(page))['round/daily']).toContain('"place":4');
      await page.goto('about:blank');
      await page.goto('./');
      await expect(page.locator('.invitation')).toContainText('5 av 8');
      await link(page, 'Ta dagens runde').tap();
    }
  }
  await expect(page.getByText('Du klarte 0 av 8')).toBeVisible();
  await expect(link(page, 'Flere oppgaver')).toBeVisible();
  await button(page, 'Ferdig').tap();
  await link(page, 'Trening').tap();
  await expect(daily).toContainText('Du har trent i dag');
  expect(host.requests.filter(path => path.startsWith('stockfish/'))).toEqual([]);
});
