// The units of «Lær sjakk»: shown, tried, passed, and brought back. `tools/check-course` walks all of them.
import { Learner, hurry } from './course/walk.js';
import { database } from './database.js';
import { expectFit } from './layout/phones.js';
import { FORK, WHITE_RESIGNS, review } from './review-setup.js';
import { appStored, board, boardReady, button, drawn, expect, expectAccessible, link, shots, tap, test } from './support/index.js';

const FORKS = ['8/8/8', '7p/8/8', '6p1/8/8', '5p2/8/8', '1p6/8/8']
  .map(ranks => `4k3/r7/8/3N4/${ranks}/4K3 b - - 0 1,a7a8 d5c7 e8d7 c7a8,,fork,150\n`)
  .join('');
const stars = levels => Object.fromEntries(levels.map(level => [`lesson/${level}`, '{"version":1,"data":3}']));
const step = page => page.locator('.invitation');

test('Home leads through a unit, its test and a game, without the host', async ({ page, host }) => {
  await hurry(page);
  await page.goto('./');
  await button(page, 'Jeg kan reglene').click();
  await database(page, stars(['free-1']));
  await appStored(page);
  await host.stop();
  await page.reload();
  const learner = new Learner(page);
  const taken = await learner.walk(next => next === 'daily').finally(() => learner.close());
  expect(taken).toEqual(['free-2', 'free-3', 'free-4', 'free-test', 'new']);
  expect(learner.failed).toEqual([]);
});

test.describe(() => {
  test.use({ serviceWorkers: 'block' });

  test('a fork is shown before it is asked for; a failed test is put off, and a passed one comes back when it slips', async ({ page, host }) => {
    host.swap('puzzles.csv', FORKS + FORKS.replaceAll('4K3', '3K4').replaceAll(',150', ',200'));
    await hurry(page);
    await page.goto('./');
    await button(page, 'Jeg spiller mye').tap();
    await button(page, 'Nei takk').tap();
    await page.goto('./#/learn');
    await expect(page.locator('.stage[aria-current]')).toContainText('Gaffel');
    await expect(page.locator('.stage[aria-current]')).toBeInViewport();
    await shots(page, 'course-path');
    await page.locator('.stage[aria-current]').tap();
    await expect.poll(() => drawn(board(page), 'arrow')).toEqual(['e7g8', 'e7c8', 'd5e7']);
    await shots(page, 'course-shown');
    await expectFit(page, 'unit: shown', { whole: '.at-panel' });
    await tap(page, 'd5e7 e7c8');
    await expect(page.getByText('Det er en gaffel!')).toBeVisible();
    await expectFit(page, 'unit: solved', { whole: '.at-panel' });
    await database(page, stars(['fork-2', 'fork-3', 'fork-4']));

    await button(page, 'Prøve').tap();
    for (let place = 1; place <= 5; place++) {
      await expect(page.getByText(`${place} av 5`)).toBeVisible();
      await button(page, 'Hopp over').press('Enter');
    }
    await expect(page.locator('.tested')).toContainText('Ikke helt ennå');
    await shots(page, 'course-failed');
    await expectAccessible(page);
    await page.goto('./#/learn');
    await expect(page.locator('.stage[aria-current]')).toContainText('Binding');

    await page.getByRole('link', { name: /^Gaffel/ }).tap();
    for (let place = 1; place <= 5; place++) {
      await tap(page, 'd5c7 c7a8');
      await button(page, 'Neste').tap();
      if (place === 2) await page.reload();
    }
    await expect(page.locator('.tested')).toContainText(/Bestått!.*5 av 5/);
    await expectFit(page, 'unit: passed');

    await page.goto('./#/puzzles/fork');
    for (let miss = 0; miss < 3; miss++) {
      await tap(page, 'd5b4');
      await expect(page.locator('.sentence .task')).toBeVisible();
      await button(page, 'Hopp over').press('Enter');
    }
    await page.goto('./#/');
    await expect(step(page)).toContainText(/Gaffel.*Dette glapp sist/);
    await shots(page, 'course-due');
  });

  test('a stalemate is drawn and not cheered, and a game leads back to the move before', async ({ page }) => {
    await page.goto('./#/learn/stalemate-1');
    await tap(page, 'g5g6');
    await expect.poll(() => drawn(board(page), 'cross')).toEqual(['g7', 'h7', 'g8']);
    await expect(page.getByText('ingen vinner')).toBeVisible();
    await expect(page.locator('.won, .celebration, .teacher .glad')).toHaveCount(0);
    await shots(page, 'course-stalemate');

    await page.goto(`./#/new?friend=1&side=white&help=0&fen=${encodeURIComponent('7k/5K2/8/8/8/8/8/6Q1 w - - 0 1')}`);
    await tap(page, 'g1g6');
    await expect.poll(() => drawn(board(page), 'cross')).toEqual(['g7', 'h7', 'g8']);
    await shots(page, 'course-stalemate-game');
    await expectFit(page, 'game: stalemate');
    await button(page, 'Prøv igjen').tap();
    await tap(page, 'g1g7');
    await expect(page.locator('[data-result="1-0"]')).toBeVisible();
  });

  test('a reason in a review leads to its unit, and the path ends with a tournament', async ({ page }) => {
    await review(page, { fen: '6k1/5pp1/7p/8/3n4/7P/5PP1/R5K1 w - - 0 1', moves: FORK.moves }, WHITE_RESIGNS);
    await expect(page.locator('[data-review]')).toHaveAttribute('data-review', 'done', { timeout: 60_000 });
    await page.goto(`${page.url()}?ply=1`);
    await expect(link(page, 'Lær mer: Gaffel')).toBeVisible();
    await shots(page, 'course-review');
    await link(page, 'Lær mer: Gaffel').tap();
    await boardReady(page);
    await expect(page).toHaveURL(/#\/learn\/fork-1$/);

    await page.goto('./#/learn');
    await page.getByRole('link', { name: 'Din første turnering' }).tap();
    await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Rørt brikke', 'Klokka', 'Noteringsskjemaet', 'Å kreve remis']);
    await shots(page, 'course-tournament');
    await button(page, 'Ferdig').tap();
    await expect(page.locator('.stage.finished')).toHaveText('Din første turnering');
  });
});
