import { test, expect, play, boardReady, button } from './support/index.js';

const clocks = page => page.getByRole('timer');

async function openWithStillTime(page, query) {
  await page.clock.install();
  await page.goto(`./#/new?local=1&${query}`);
  await boardReady(page);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
}

/** Storage waits a frame or two before it writes, so time must pass for a stored game to show. */
async function tickUntilVisible(page, locator) {
  while (!(await locator.waitFor({ timeout: 1000 }).then(() => true, () => false))) await page.clock.runFor(40);
}

const setHidden = (page, hidden) =>
  page.evaluate(value => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

test('the clock stands still while the app is hidden, closed or on another screen', async ({ page }) => {
  await openWithStillTime(page, 'clock=5%2B3');
  await play(page, 'e2e4');
  await page.clock.runFor(9_100);
  await setHidden(page, true);
  await page.clock.fastForward('30:00');
  await setHidden(page, false);
  await expect(clocks(page)).toHaveText(['4:50', '5:00']);

  await page.clock.runFor(5_000);
  await button(page, 'Til forsiden').click();
  await tickUntilVisible(page, page.getByRole('link', { name: 'Fortsett partiet' }));
  await page.clock.fastForward('30:00');
  await page.getByRole('link', { name: 'Fortsett partiet' }).click();
  await expect(clocks(page)).toHaveText(['4:45', '5:00']);

  await page.clock.runFor(5_000);
  const game = page.url();
  await page.goto('about:blank');
  await page.clock.fastForward('30:00');
  await page.goto(game);
  await tickUntilVisible(page, clocks(page).first());
  await expect(clocks(page)).toHaveText(['4:40', '5:00']);
});

for (const [name, fen, result] of [
  ['loses to a knight when a pawn could block', '8/8/8/4k3/4p3/4N3/3K4/8', '1-0'],
  ['is a draw against a bare king', '8/8/8/4k3/4p3/8/3K4/8', '1/2-1/2'],
]) {
  test(`a fallen flag ${name}`, async ({ page }) => {
    await openWithStillTime(page, `clock=1&fen=${fen}`);
    await play(page, 'd2e2');
    await page.clock.runFor(59_000);
    await expect(page.locator('[data-result]')).toBeHidden();
    await page.clock.runFor(1_100);
    await expect(page.locator('[data-result]')).toHaveAttribute('data-result', result);
  });
}
