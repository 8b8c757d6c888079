// «Fremgang» on every phone, and what needs many games to show.
import { expectDialogToFit, expectFit } from './layout/phones.js';
import { game, importAsKari, improving, markReviewed } from './progress-setup.js';
import { board, button, expect, expectAccessible, link, shots, test } from './support/index.js';

test.use({ serviceWorkers: 'block' });

async function addGames(page, from, to) {
  await importAsKari(page, Array.from({ length: to - from }, (_, index) => game(from + index)));
  await markReviewed(page, improving(72));
  await page.goto('./#/progress');
}

test('«Fremgang» from five games to many, and a won game played again', async ({ page }) => {
  const [findings, threats] = [page.locator('[data-finding]'), page.locator('[data-finding=threat_ignored]')];
  await addGames(page, 0, 5);
  await expect(page.getByText('Når 20 partier er gjennomgått')).toBeVisible();
  await expect(findings).toHaveCount(0);
  await expectFit(page, 'progress: five games');

  await addGames(page, 5, 36);
  await expect(threats).toContainText('I 12 av 12 tap overså du hva motstanderen truet.');
  await expect(findings).toHaveCount(3);
  await expect(page.getByText('Det er for tidlig å si om dette blir sjeldnere.')).toBeVisible();
  await expect(page.locator('.chart').first()).toContainText(/lichess · Lynsjakk1134.*Fra 27 partier/);
  await expectFit(page, 'progress: findings');
  await expectAccessible(page);

  await addGames(page, 36, 72);
  await expect(page.getByText('Det er blitt sjeldnere: 0 av 36 partier nå, mot 36 av 36 partier før.')).toBeVisible();
  await expect(threats).toHaveCount(0);
  await expect(page.locator('[data-finding=missed-fork]')).toContainText('18 av 36 partier. Det er ikke blitt tydelig sjeldnere.');
  await expectFit(page, 'progress: a later visit');
  await shots(page, 'progress', { fullPage: true });

  await page.getByLabel('Betenkningstid').selectOption('Lynsjakk');
  await expect(page.getByText('Fra 54 gjennomgåtte partier.').first()).toBeVisible();
  await link(page, /^Seieren glapp/).tap();
  await expect(page.getByText('I 6 av 18 partier uten seier lå du an til å vinne.')).toBeVisible();
  await expectFit(page, 'moments: won games');
  await expectAccessible(page);
  const replay = button(page, 'Spill om igjen der du sto best').first();
  await expectDialogToFit(page, 'moments: play again', () => replay.tap());
  await replay.tap();
  await link(page, /Sara/).tap();
  await expect(board(page)).toHaveAttribute('data-fen', /^rnbqkbnr\/pppp1ppp\/8\/4p3\/4P3\/8\/PPPP1PPP\/RNBQKBNR w/);
});
