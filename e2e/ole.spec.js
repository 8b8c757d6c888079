import { test, expect, play, board, square, button, boardReady, shots } from './support/index.js';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const moves = page => page.locator('[data-ply]');

async function resign(page) {
  await button(page, 'Gi opp').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Gi opp' }).click();
  await expect(page.locator('[data-result]')).toBeVisible();
}

test('a game against Ole, with a premove, a takeback and the statistics', async ({ page }) => {
  await page.clock.install();
  await page.goto('./');
  await link(page, 'Spill').click();
  await link(page, 'Spill mot Ole 3 år').click();
  await play(page, 'e2e3');
  await square(page, 'g1').click();
  await square(page, 'e2').click();
  await expect(moves(page)).toHaveCount(4);
  await expect(moves(page).nth(2)).toHaveText('Se2');
  await shots(page, 'game');

  // Taken back while Ole thinks: his answer must not land in the position that is left.
  await play(page, 'a2a3');
  await button(page, 'Angre trekk').click();
  await page.clock.runFor(1500);
  await expect(moves(page)).toHaveCount(4);
  await play(page, 'h2h3');
  await expect(moves(page)).toHaveCount(6);
  await expect(moves(page).nth(4)).toHaveText('h3');
  await boardReady(page);
  await resign(page);
  await shots(page, 'result');

  await page.goto('./#/ole');
  const counts = page.getByRole('definition');
  await expect(counts).toHaveText(['1', '0', '0', '1', '0']);
  await shots(page, 'chooser-played');
  await button(page, 'Slett alt').click();
  await expect(counts).toHaveCount(0);
  await button(page, 'Angre').click();
  await expect(counts).toHaveText(['1', '0', '0', '1', '0']);
});

test('the chooser shows every setting, and starts a game on the chosen terms', async ({ page }) => {
  await page.goto('./#/ole');
  await expect(page.getByRole('button', { name: /^Ole \d+ år/ })).toHaveCount(10);
  await expect(page.getByRole('button', { name: 'Ole 3 år' })).toBeInViewport();
  await expect(page.getByRole('button', { name: 'Ole 6 år' })).toContainText('UCI_Elo 1700');
  await shots(page, 'chooser');
  await page.getByRole('button', { name: 'Ole 12 år' }).click();
  await page.getByRole('radio', { name: 'Uten dronning' }).check();
  await page.getByRole('button', { name: 'Endre' }).click();
  await page.getByRole('radio', { name: 'Svart' }).check();
  await page.getByRole('switch', { name: 'Spill med klokke' }).check();
  await shots(page, 'terms');
  await button(page, 'Ferdig').click();
  await link(page, 'Spill mot Ole 12 år').click();
  await boardReady(page);
  await expect(board(page)).toHaveAttribute('data-side', 'black');
  await expect(board(page)).toHaveAttribute('data-fen', /^[^Q ]+ b /);
  await expect(page.getByRole('timer')).toHaveCount(2);
  await shots(page, 'game-clock');
  await resign(page);

  await page.goto('./#/ole');
  await expect(page.getByRole('radio', { name: 'Uten dronning' })).toBeChecked();
  await page.getByRole('radio', { name: 'Alle' }).check();
  await expect(page.getByRole('definition')).toHaveCount(0);
});
