import { database } from './database.js';
import { button, expect, link, plies, tap, test } from './support/index.js';

const DAY = 24 * 3_600_000;
const clocks = page => page.getByRole('timer');

test.use({ serviceWorkers: 'block' });

/** Sets the device's clock, and leaves the page's steady one alone. */
const setDeviceClock = (page, ahead) => page.evaluate(ahead => void (window.ahead = ahead), ahead);

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const now = Date.now;
    Date.now = () => now() + (window.ahead ?? 0);
  }),
);

test("setting the device's clock neither makes a flag fall nor stops a game's clock", async ({ page }) => {
  await page.goto('./#/new?local=1&clock=5%2B0');
  await tap(page, 'e2e4');
  for (const ahead of [DAY, -DAY]) {
    await setDeviceClock(page, ahead);
    await expect(clocks(page).first()).not.toHaveText(await clocks(page).first().innerText());
    await expect(clocks(page).first()).toHaveText(/^4:[345]/);
  }
  await tap(page, 'e7e5');
  await expect(plies(page)).toHaveCount(2);
});

test('after a clock that was a year ahead, home offers the game last played', async ({ page }) => {
  await page.goto('./');
  for (const [ahead, moves] of [[365 * DAY, 'e2e4'], [365 * DAY, 'd2d4'], [0, 'c2c4 c7c5 b1c3']]) {
    await setDeviceClock(page, ahead);
    await link(page, 'Spill').tap();
    await page.getByRole('link', { name: /^To spillere/ }).tap();
    await button(page, 'Start partiet').tap();
    await tap(page, moves);
    await button(page, 'Til forsiden').tap();
  }
  await expect(page.locator('.invitation')).toContainText('2 trekk');
  await expect(page.getByRole('link', { name: 'Fortsett partiet' })).toHaveText(['Fortsett partiet', /1 trekk/]);
});

test('a card that failed next year is due, and «Trening» notices one that comes due', async ({ page }) => {
  const failed = (rank, answered) => {
    const moment = { game: { fen: `${rank}/8/8/8/8/8/P7/K7 w - - 0 1`, moves: '' }, best: '0 a2a3', played: '-300 a2a4' };
    return { moment, streak: 0, answered };
  };
  await page.clock.install();
  await page.goto('./manifest.json');
  const cards = [failed('k7', Date.now() + 365 * DAY), failed('7k', Date.now())];
  await database(page, { practice: JSON.stringify({ version: 1, data: { cards } }) });
  await page.goto('./#/practice');
  await expect(page.getByText('Én stilling venter')).toBeVisible();
  await page.clock.fastForward('11:00');
  await expect(page.getByText('2 stillinger venter')).toBeVisible();
});
