import { appStored, board, boardReady, button, drawn, expect, expectAccessible, shots, tap, test } from './support/index.js';

const says = (page, text) => expect(page.locator('.sentence')).toContainText(text);
const won = (page, count) => expect(page.locator('.won').getByRole('img')).toHaveAccessibleName(`${count} av 3 stjerner`);

test('three men are played without a network, and a move that lets the result go is told why', async ({ page, host }) => {
  await page.goto('./#/learn/square-2');
  await appStored(page);
  await host.stop();
  await page.reload();
  await expect.poll(() => drawn(board(page), 'area')).toEqual(['b5f1']);
  await shots(page, 'endgame');
  await expectAccessible(page);
  await tap(page, 'g4g3');
  await says(page, 'Kongen din er utenfor kvadratet');
  await expect.poll(() => drawn(board(page), 'area')).toEqual(['b4e1']);
  await shots(page, 'endgame-let-go');
  expect(page.workers().map(worker => worker.url())).toEqual([expect.stringContaining('house-loader.js')]);
  await button(page, 'Prøv igjen').tap();
  await tap(page, 'g4f4');
  await says(page, 'Hold remis i 11 trekk til.');

  await page.goto('./#/learn/hold-2');
  await tap(page, 'c1b1 b1c1');
  await says(page, 'Patt. Du holdt remis!');
  await expect(board(page)).toHaveAttribute('data-fen', /^8\/8\/8\/8\/8\/2k5\/2p5\/2K5 w/);
  await won(page, 3);
  await shots(page, 'endgame-held');

  await page.goto('./#/learn/hold-test');
  await boardReady(page);
  const dealt = await board(page).getAttribute('data-fen');
  await expect(page.locator('.chip')).toHaveText('1 av 2');
  await shots(page, 'endgame-test');
  await page.reload();
  await expect(board(page)).toHaveAttribute('data-fen', dealt);
  expect(host.requests.filter(path => path.startsWith('stockfish/'))).toEqual([]);
});

test.describe('with no stored app', () => {
  test.use({ serviceWorkers: 'block' });

  test('the page computes a table itself if the worker does not start', async ({ page }) => {
    await page.route('**/house-loader.js', route => route.abort());
    await page.goto('./#/learn/queen-mate-3');
    await tap(page, 'f5f6');
    await boardReady(page);
    await shots(page, 'endgame-box');
    await tap(page, 'e7g7');
    await won(page, 3);
  });

  test('a larger endgame says that it needs Stockfish, and is then judged by it', async ({ page }) => {
    await page.route('**/stockfish/*.{js,wasm}', route => route.abort());
    await page.goto('./#/learn/lucena-2');
    await expect(page.getByText('spiller du mot sjakkmotoren Stockfish')).toBeVisible();
    await expect(button(page, 'Neste')).toBeVisible();
    await expect(button(page, 'Prøv igjen')).toBeVisible();
    await shots(page, 'endgame-no-engine');
    await expectAccessible(page);
    await page.unrouteAll();
    await button(page, 'Prøv igjen').tap();
    await boardReady(page);
    await says(page, 'Stockfish spiller mot deg og dømmer.');
    await tap(page, 'e4c4');
    await boardReady(page);
    await says(page, 'Få en bonde trygt helt fram.');

    await page.goto('./#/learn/philidor-3');
    await says(page, 'Sperr kongen ute');
    await shots(page, 'endgame-stockfish');
    await page.goto('./#/learn/philidor-2');
    await says(page, 'sjakker bakfra');
    await tap(page, 'b3b1');
    await says(page, 'Stockfish mener at du taper');
  });
});
