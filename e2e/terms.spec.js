import { board, boardReady, button, expect, link, shots, tap, test } from './support/index.js';

const result = page => page.locator('[data-result]');

test.use({ serviceWorkers: 'block' });

test('home shows the terms that «Spill» uses, and giving up before a move is no loss', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Jeg kan reglene').tap();
  await page.getByRole('button', { name: 'Endre' }).tap();
  await page.getByRole('radio', { name: 'Svart' }).tap();
  await page.getByRole('switch', { name: 'Spill med klokke' }).tap();
  await button(page, 'Ferdig').tap();
  await expect(page.getByRole('button', { name: 'Endre' })).toContainText(/Svart · 10/);
  await shots(page, 'home-terms');
  await link(page, 'Spill mot Noah').tap();
  await boardReady(page);
  await expect(board(page)).toHaveAttribute('data-side', 'black');

  await button(page, 'Gi opp').tap();
  await expect(page.getByRole('dialog')).toContainText('teller ikke som tap');
  await button(page.getByRole('dialog'), 'Gi opp').tap();
  await expect(result(page)).toContainText('Avbrutt');
  await shots(page, 'aborted');
  await page.goto('./#/games');
  await expect(page.locator('[data-game]')).toContainText('Avbrutt');
  await page.goto('./#/ole');
  await expect(page.getByText('det ene partiet mot Ole')).toBeVisible();
  await expect(page.getByRole('definition')).toHaveCount(0);
});

test('with two players, the side that is not to move can resign', async ({ page }) => {
  await page.goto('./#/new?local=1');
  await tap(page, 'e2e4 e7e5');
  await button(page, 'Gi opp').tap();
  await page.getByRole('radio', { name: 'Svart' }).tap();
  await shots(page, 'resign-two');
  await button(page.getByRole('dialog'), 'Gi opp').tap();
  await expect(result(page)).toHaveAttribute('data-result', '1-0');
});

test('a beginner is promised the guard only while the terms have it', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('button', { name: 'Jeg er helt ny' }).tap();
  await link(page, 'Spill').tap();
  await expect(page.getByText('Appen sier fra')).toBeVisible();
  await page.getByRole('button', { name: 'Endre' }).tap();
  await page.getByRole('radio', { name: 'Av' }).tap();
  await expect(page.getByText('Appen sier fra')).toHaveCount(0);
});
