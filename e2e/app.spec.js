import { test, expect, play, board, button, shots } from './support/index.js';

test('a bad link names its fault, and the game in play is still there', async ({ page }) => {
  await page.goto('./#/new?local=1');
  await play(page, 'e2e4');
  for (const [address, message] of [
    ['new?ole=13', 'Ole er mellom 3 og 12 år, men lenken ber om «13»'],
    ['new?ole=<b>3</b>', '«<b>3</b>»'],
    ['new?local=1&fen=8/8/8/8/8/8/8/4K3', 'mangler en konge'],
    ['game/nothing', /parti/i],
    ['nowhere', 'Fant ikke siden'],
  ]) {
    await page.goto(`./#/${address}`);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await shots(page, 'dead-end');
  await page.getByRole('link', { name: 'Til forsiden' }).click();
  await expect(page.getByRole('link', { name: 'Fortsett partiet' })).toHaveCount(1);
  await shots(page, 'home-resume');
  await page.getByRole('link', { name: 'Fortsett partiet' }).click();
  await expect(page.locator('[data-ply]')).toHaveText(['e4']);
});

test('two players start from a FEN, which is checked as it is typed', async ({ page }) => {
  await page.goto('./#/two');
  await page.getByRole('switch', { name: 'Start fra en annen stilling' }).check();
  await page.getByLabel('Stillingen som FEN-kode').fill('R3k3/8/8/8/8/8/8/4K3 w');
  await expect(page.getByRole('alert')).toContainText('står i sjakk');
  await expect(button(page, 'Start partiet')).toBeDisabled();
  await shots(page, 'two');
  await page.getByLabel('Stillingen som FEN-kode').fill('R3k3/8/8/8/8/8/8/4K3 b');
  await button(page, 'Start partiet').click();
  await expect(board(page)).toHaveAttribute('data-fen', 'R3k3/8/8/8/8/8/8/4K3 b - - 0 1');
});

test.describe('in an English browser', () => {
  test.use({ locale: 'en-GB' });

  test('the app speaks English until told otherwise, and remembers its settings', async ({ page }) => {
    await page.goto('./#/new?local=1');
    await play(page, 'g1f3');
    await expect(page.locator('[data-ply]')).toHaveText(['Nf3']);
    await button(page, 'Menu').click();
    await button(page, 'Settings').click();
    await page.getByRole('radio', { name: 'Norsk bokmål' }).check();
    await shots(page, 'settings');
    await page.getByRole('switch', { name: 'Figurer i trekklisten' }).check();
    await page.getByRole('radio', { name: 'Mørkt' }).check();
    await button(page, 'Tilbake').click();
    await expect(board(page)).toBeVisible();
    await page.reload();
    await expect(page.locator('html')).toHaveAttribute('lang', 'nb');
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
    await expect(page.locator('[data-ply]')).toHaveText(['♞f3']);
  });
});

test('the help says which draws need a claim elsewhere', async ({ page }) => {
  await page.goto('./#/help');
  await expect(page.getByText(/FIDEs regler.*automatisk/)).toBeVisible();
  await shots(page, 'help');
});

test('a game keeps the screen awake and sounds its moves, unless muted', async ({ page }) => {
  await page.addInitScript(() => {
    Object.assign(window, { locks: 0, notes: 0 });
    // A headless browser has no screen to keep awake, and refuses.
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  const heard = () => page.evaluate(() => [window.locks, window.notes]);
  await page.goto('./#/new?local=1');
  await play(page, 'e2e4');
  await expect.poll(heard).toEqual([1, 1]);
  await button(page, 'Meny').click();
  await shots(page, 'menu');
  await page.getByRole('switch', { name: 'Lyd' }).uncheck();
  await button(page, 'Lukk').click();
  await play(page, 'e7e5');
  // Sounds come in the order of the moves, so the next one shows that the muted one was not just late.
  await button(page, 'Meny').click();
  await page.getByRole('switch', { name: 'Lyd' }).check();
  await button(page, 'Lukk').click();
  expect(await heard()).toEqual([1, 1]);
  await play(page, 'g1f3');
  await button(page, 'Til forsiden').click();
  await expect.poll(heard).toEqual([0, 2]);
});
