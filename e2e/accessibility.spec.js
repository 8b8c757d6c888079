// axe, in both themes, on the screens and dialogs that no other scenario checks on its way.

import { boardReady, button, expect, expectAccessible, play, square, test } from './support/index.js';

const BEFORE_PROMOTION = encodeURIComponent('7k/P7/6K1/8/8/8/8/8 w - - 0 1');

/** Checks the screen, and goes on after a finding, so that one run shows them all. */
const check = (page, name) => expectAccessible(page).catch(error => expect.soft(error.message, name).toBe(''));

async function visit(page, route) {
  await page.goto(`./#/${route}`);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
}

async function checkDialog(page, name, open = () => button(page, name).click()) {
  await open();
  await expect(page.getByRole('dialog')).toBeVisible();
  await check(page, name);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('the screens of a new device', async ({ page }) => {
  for (const route of ['', 'play', 'effort', 'two', 'settings', 'help', 'games', 'import', 'data', 'deleted', 'device', 'practice', 'learn/fork-1', 'learn/tournament-1', 'progress', 'new?ole=99', 'openings', 'studies', 'ole']) {
    await visit(page, route);
    await check(page, `#/${route}`);
  }
  await checkDialog(page, 'Farge, analyse og klokke', () => page.getByRole('button', { name: /Endre$/ }).click());
});

test('a game with its dialogs and its result, and then the list of games', async ({ page }) => {
  await visit(page, `new?local=1&clock=10%2B5&fen=${BEFORE_PROMOTION}`);
  await boardReady(page);
  await square(page, 'g6').click();
  await check(page, 'a game with a piece selected');
  await square(page, 'g6').click();
  for (const name of ['Meny', 'Tilby remis', 'Gi opp']) await checkDialog(page, name);
  await checkDialog(page, 'Analyse', () => button(page, 'Meny').click().then(() => button(page, 'Analyse').click()));
  await checkDialog(page, 'Bondeforvandling', () => play(page, 'a7a8'));
  await play(page, 'a7a8');
  await page.getByRole('dialog').getByRole('button', { name: /dronning/i }).click();
  await expect(page.locator('[data-result]')).toBeVisible();
  await check(page, 'the result');

  await visit(page, 'games');
  await expect(page.locator('[data-game]')).toHaveCount(1);
  await check(page, 'the list of games');
  const rowMenu = () => page.getByRole('button', { name: /^Flere valg/ }).click();
  await checkDialog(page, 'the menu of a game', rowMenu);
  await checkDialog(page, 'Eksporter', () => rowMenu().then(() => button(page, 'Eksporter').click()));

  await visit(page, 'enter');
  await play(page, 'e2e4');
  await check(page, 'entering a game');
  await checkDialog(page, 'Ferdig');
});
