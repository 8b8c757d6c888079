import { storedMoves } from './database.js';
import { FORK, WHITE_RESIGNS, review } from './review-setup.js';
import { createRoom, enter, test } from './rooms/fixtures.js';
import { board, boardReady, button, expect, link, plies, shots, square, tap } from './support/index.js';
import { centre, doubleTap, drag, tapAt, tapsOver } from './support/touch.js';

const dialog = page => page.getByRole('dialog');
const result = page => page.locator('[data-result]');
const current = page => page.locator('[data-ply][aria-current="true"]');
const reviewed = page => expect(page.locator('[data-review="done"]')).toBeAttached({ timeout: 60_000 });

test.use({ serviceWorkers: 'block' });

for (const gap of [80, 300]) {
  test(`a double tap of ${gap} ms on «Gi opp» or «Avbryt» costs neither the game nor a move`, async ({ page }) => {
    await page.goto('./#/new?local=1');
    await tap(page, 'e2e4 e7e5');
    await doubleTap(button(page, 'Gi opp'), gap);
    await expect(dialog(page)).toBeVisible();
    await doubleTap(button(dialog(page), 'Avbryt'), gap);
    await expect(dialog(page)).toBeHidden();
    await expect(plies(page)).toHaveCount(2);
    await doubleTap(button(page, 'Angre trekk'), gap);
    await expect(plies(page)).toHaveCount(1);
    await expect(result(page)).toBeHidden();
  });
}

test('the guard takes one answer, and the result does not take the second half of it', async ({ page }) => {
  await page.goto('./#/new?local=1&help=1');
  await tap(page, 'e2e4 e7e5 g1f3 b8c6 f3e5');
  await doubleTap(button(page, 'Annet trekk'));
  await expect(dialog(page)).toBeHidden();
  await expect(current(page)).toHaveAttribute('data-ply', '4');
  await tap(page, 'f3e5');
  await doubleTap(button(page, 'Spill likevel'));
  await expect(plies(page)).toHaveCount(5);
  const game = page.url();
  await button(page, 'Gi opp').tap();
  await doubleTap(button(dialog(page), 'Gi opp'));
  await expect(result(page)).toBeVisible();
  await expect(current(page)).toHaveAttribute('data-ply', '5');
  expect(page.url()).toBe(game);
});

test('a game that ends under the finger takes no tap that was meant for it', async ({ page }) => {
  await page.goto('./#/new?local=1');
  await tap(page, 'f2f3 e7e5 g2g4');
  const [game, undo, draw] = [page.url(), await centre(button(page, 'Angre trekk')), await centre(button(page, 'Tilby remis'))];
  // The cover stays for as long as the test needs it.
  await page.addStyleTag({ content: '.tap-cover.whole { --cover: 60s !important; }' });
  await tap(page, 'd8h4');
  await expect(result(page)).toBeVisible();
  await tapAt(page, draw);
  await page.evaluate(() => document.getAnimations().forEach(animation => animation.finish()));
  await tapAt(page, undo);
  await tapsOver(page);
  expect(page.url()).toBe(game);
  await shots(page, 'game-over');
  await button(page, 'Spill igjen').tap();
  await expect(plies(page)).toHaveCount(0);
});

test('a tap that closes a dialog does nothing else', async ({ page }) => {
  await page.goto('./#/new?local=1');
  await tap(page, 'e2e4');
  await square(page, 'd7').tap();
  const d5 = await centre(square(page, 'd5'));
  for (const gap of [undefined, 120]) {
    await button(page, 'Gi opp').tap();
    await expect(dialog(page)).toBeVisible();
    await tapAt(page, d5, gap);
    await expect(dialog(page)).toBeHidden();
    await tapsOver(page);
    await expect(plies(page)).toHaveCount(1);
  }
});

test('on the board a double tap selects once and moves once, and stepping takes every tap', async ({ page }) => {
  await page.goto('./#/new?local=1');
  await doubleTap(square(page, 'e2'));
  await expect(square(page, 'e4')).toHaveAttribute('data-hint', 'move');
  await doubleTap(square(page, 'e4'));
  await tap(page, 'e7e5 g1f3');
  await doubleTap(button(page, 'Forrige'));
  await expect(current(page)).toHaveAttribute('data-ply', '1');
  await page.reload();
  await expect(current(page)).toHaveAttribute('data-ply', '1');
});

test('a tap right after a drag that went astray is no double tap', async ({ page }) => {
  await page.goto('./#/new?local=1');
  await boardReady(page);
  const pawn = await centre(square(page, 'e2'));
  await drag(square(page, 'e2'), square(page, 'e5'));
  await tapAt(page, pawn);
  await expect(square(page, 'e4')).toHaveAttribute('data-hint', 'move');
});

test('«Omkamp» and «Godta» act once', async ({ page, newDevice, server }) => {
  const guest = await enter(await newDevice(), await createRoom(page, server.url));
  await tap(page, 'e2e4');
  await tap(guest, 'e7e5');
  await button(page, 'Tilby remis').tap();
  await doubleTap(button(guest, 'Godta'));
  await expect(result(guest)).toHaveAttribute('data-result', '1/2-1/2');
  await expect(button(guest, 'Omkamp')).toBeVisible();
  await doubleTap(button(page, 'Omkamp'));
  await doubleTap(button(guest, 'Omkamp'));
  await expect(board(guest)).toHaveAttribute('data-side', 'white');
  await boardReady(guest);
});

test('a promotion that is a premove outlasts the reply, and the arrow keys choose in it', async ({ page, newDevice, server }) => {
  const guest = await enter(await newDevice(), await createRoom(page, server.url));
  for (const [white, black] of [['a2a4', 'h7h6'], ['a4a5', 'h6h5'], ['a5a6', 'h5h4']]) {
    await tap(page, white);
    await tap(guest, black);
  }
  await tap(page, 'a6b7');
  await expect(plies(guest)).toHaveCount(7);
  await square(page, 'b7').tap();
  await square(page, 'a8').tap();
  await expect(dialog(page)).toBeVisible();
  await tap(guest, 'h4h3');
  await expect(plies(page)).toHaveCount(8);
  for (const [key, name] of [['ArrowLeft', 'Springer'], ['ArrowRight', 'Dronning'], ['ArrowRight', 'Tårn']]) {
    await page.keyboard.press(key);
    await expect(button(page, name)).toBeFocused();
  }
  await button(page, 'Tårn').tap();
  await expect(plies(guest).last()).toHaveText('bxa8=T');
});

test('Back closes one thing at a time, and a reload keeps the move in view', async ({ page }) => {
  const heading = name => expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  await review(page, FORK, WHITE_RESIGNS);
  await reviewed(page);
  await button(page, 'Eksporter').tap();
  await expect(dialog(page)).toBeVisible();
  await page.goBack();
  await expect(dialog(page)).toBeHidden();

  await page.locator('[data-ply="1"]').tap();
  await button(page, 'Hvorfor').tap();
  await tap(page, 'h3h4');
  for (const name of ['Utforsk', 'Hvorfor']) {
    await heading(name);
    await page.goBack();
  }
  await expect(button(page, 'Hvorfor')).toBeVisible();
  await page.reload();
  await expect(current(page)).toHaveAttribute('data-ply', '1');

  // What was closed by its own button costs Back no step.
  await button(page, 'Hvorfor').tap();
  await button(page, 'Lukk').tap();
  await page.goBack();
  await heading('Sjakk');

  await page.getByRole('link', { name: 'Trening' }).tap();
  await button(page, 'Start treningen').tap();
  await boardReady(page);
  await page.goBack();
  await expect(button(page, 'Start treningen')).toBeVisible();
  await button(page, 'Tilbake').tap();
  await heading('Sjakk');
});

test('a screen that was replaced does not come back, even from under a dialog', async ({ page }) => {
  await page.goto('./');
  await link(page, 'Spill').tap();
  await page.getByRole('link', { name: /^To spillere/ }).tap();
  await button(page, 'Start partiet').tap();
  await tap(page, 'e2e4 e7e5');
  await button(page, 'Gi opp').tap();
  await button(dialog(page), 'Gi opp').tap();
  await button(page, 'Spill igjen').tap();
  await expect(plies(page)).toHaveCount(0);
  await page.goBack();
  await expect(page.getByRole('link', { name: /^To spillere/ })).toBeVisible();
  expect(await storedMoves(page)).toEqual(['', 'e2e4 e7e5']);
});

test('the list of games keeps its search and its place', async ({ page }) => {
  await page.goto('./#/import');
  await page.getByRole('textbox').fill(Array.from({ length: 70 }, (_, round) => `[White "Liv ${round}"] *\n`).join('') + '[White "Per"] *');
  await button(page, 'Importer').tap();
  await link(page, 'Til partiene').tap();
  await page.getByRole('searchbox').fill('liv');
  await expect(page.locator('[data-game]')).toHaveCount(50);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expect(page.locator('[data-game]')).toHaveCount(70);
  const row = page.locator('[data-game]').nth(60);
  await row.getByRole('link').tap();
  await boardReady(page);
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await expect(row).toBeInViewport();
    await expect(page.getByRole('searchbox')).toHaveValue('liv');
  }
});

test('a slow double tap does not answer the question that it opens', async ({ page }) => {
  await page.goto('./#/new?local=1&help=0');
  await boardReady(page);
  await button(page, 'Gi opp').tap();
  const cover = page.locator('dialog > .tap-cover');
  expect(await cover.evaluate(it => getComputedStyle(it).animationDuration)).toBe('0.9s');
  await expect(page.getByRole('dialog').locator('.primary')).toHaveText('Avbryt');
  await shots(page, 'resign');

  await page.setViewportSize({ width: 320, height: 568 });
  const answer = await dialog(page).getByRole('button', { name: 'Gi opp' }).boundingBox();
  await button(page, 'Avbryt').tap();
  await tapsOver(page);
  const asks = await button(page, 'Gi opp').boundingBox();
  // The corner that the two buttons share.
  const point = { x: Math.max(asks.x, answer.x) + 8, y: Math.max(asks.y, answer.y) + 8 };
  expect(point.x < asks.x + asks.width && point.y < answer.y + answer.height).toBe(true);
  await tapAt(page, point, 500);
  await tapsOver(page);
  await expect(dialog(page)).toBeVisible();
  await expect(result(page)).toHaveCount(0);
});
