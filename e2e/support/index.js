import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

export { expect };
export { test } from './fixtures.js';
export * from './paths.js';

/** The benchmarks use these helpers too, outside the test runner and its configuration. */
const PATIENCE = { timeout: 15_000 };
const THEMES = ['light', 'dark'];
const SIZES = { narrow: [320, 568], small: [360, 640], phone: [390, 844], desktop: [1280, 800] };

export const board = page => page.locator('[data-board]');
export const square = (page, name) => board(page).locator(`[data-square="${name}"]`);
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const link = (page, name) => page.getByRole('link', { name, exact: true });
export const plies = page => page.locator('[data-ply]');
export const boardReady = page => expect(board(page)).toHaveAttribute('data-board', 'ready', PATIENCE);
/** Wait for it between loading the page and going to another route: the app's first history entry would cancel that. */
export const appUp = page => page.locator('main').waitFor();

async function enterMoves(page, moves, action) {
  for (const move of moves.split(' ')) {
    await boardReady(page);
    await square(page, move.slice(0, 2))[action]();
    await square(page, move.slice(2, 4))[action]();
  }
  // The board reports a tapped move once it is painted, and a script can leave the screen sooner than that.
  await page.waitForFunction(seen => ++seen.frames > 2, { frames: 0 }, { polling: 'raf' });
}

/** Clicks in moves such as 'e2e4 e7e5', each once the board takes a move. Dialogs are left to the caller. */
export const play = (page, moves) => enterMoves(page, moves, 'click');
/** The same by touch. */
export const tap = (page, moves) => enterMoves(page, moves, 'tap');

/** Plays the first legal move that it finds, for a game whose course is not known. */
export async function playAnyMove(page) {
  await boardReady(page);
  const side = await board(page).getAttribute('data-side');
  const men = await board(page).locator(`.${side}[data-on]`).evaluateAll(all => all.map(man => man.dataset.on));
  for (const from of men) {
    await square(page, from).click();
    const hints = board(page).locator('[data-hint]');
    if ((await hints.count()) > 0) return hints.first().click();
  }
  throw new Error('found no legal move');
}

/** After 1. e3 and Ole's answer: whether 2. Ba6 is legal and simply loses the bishop. It is unless he went to a6 or b5. */
export const bishopCanBeGivenAway = fen => /^[^/]+\/[^/]+\/\d[^/]*\/(?!1p)/.test(fen);

export async function resign(page) {
  await button(page, 'Gi opp').click();
  await button(page.getByRole('dialog'), 'Gi opp').click();
  await expect(page.locator('[data-result]')).toBeVisible();
}

/** Waits until the service worker has stored the app and answers for this page. */
export const appStored = page =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), PATIENCE).toBe('activated');

/** Fails on anything that axe finds on the screen, in either theme. */
export async function expectAccessible(page) {
  for (const colorScheme of THEMES) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await settled(page);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(node => `${id}: ${node.html} ${node.failureSummary}`));
    expect(found, `axe, ${colorScheme}`).toEqual([]);
  }
  await page.emulateMedia({ colorScheme: 'light', reducedMotion: null });
}

/** Colours in the middle of a transition are neither theme's. */
const settled = page =>
  page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
    }
  });

/** Where SJAKK_SHOTS names a folder, saves the screen there as NAME-SIZE-THEME.png, in every size and theme. */
export async function shots(page, name, options) {
  const folder = process.env.SJAKK_SHOTS;
  if (!folder) return;
  const before = page.viewportSize();
  for (const [size, [width, height]] of Object.entries(SIZES)) {
    await page.setViewportSize({ width, height });
    for (const colorScheme of THEMES) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({ path: join(folder, `${name}-${size}-${colorScheme}.png`), animations: 'disabled', ...options });
    }
  }
  await page.setViewportSize(before);
  await page.emulateMedia({ colorScheme: 'light' });
}

/** The squares of each `ring` or `arrow` on a board. */
export const drawn = (within, kind) =>
  within.locator(`[data-${kind}]`).evaluateAll((shapes, kind) => shapes.map(shape => shape.dataset[kind]), kind);
