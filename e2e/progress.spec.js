import { database } from './database.js';
import { game, importAsKari } from './progress-setup.js';
import { board, boardReady, button, expect, link, tap, test } from './support/index.js';

test.use({ serviceWorkers: 'block' });

test('a quick review of twenty games gives a finding, which opens its moments and a round', async ({ page }) => {
  const mated = day => `[Date "2025.03.${day}"]\n[White "Per"]\n[Black "Kari"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n`;
  await importAsKari(page, Array.from({ length: 20 }, (_, index) => mated(10 + index)));
  await page.goto('./#/progress');
  await button(page, 'Gå raskt gjennom 20 partier').tap();
  const finding = page.locator('[data-finding]');
  await expect(finding).toContainText(['I 20 av 20 tap ga du motstanderen sjansen til å sette matt.'], { timeout: 60_000 });
  await expect(page.getByText('Fra en rask gjennomgang av 20 partier.').first()).toBeVisible();

  await link(page, 'Se partiene').first().tap();
  await expect(page.locator('[data-moment]').first()).toContainText('Sf6 Mot Per, 29. mars 2025 Tap');
  await link(page, 'Tren på dette').tap();
  await expect(page.getByText('Mot Per, 29. mars 2025')).toBeVisible({ timeout: 30_000 });
  await tap(page, 'g7g6');
  await button(page, 'Neste').tap();
  await expect(page.getByText('2 av 8')).toBeVisible();
  await boardReady(page);
  const position = await board(page).getAttribute('data-fen');
  await page.reload();
  await expect(page.getByText('2 av 8')).toBeVisible();
  await boardReady(page);
  await expect(board(page)).toHaveAttribute('data-fen', position);
  await button(page, 'Hint').tap();
  await expect(page.getByText(/truer med å sette matt/)).toBeVisible();

  await page.goBack();
  await page.locator('[data-moment]').last().tap();
  await expect(board(page)).toHaveAttribute('data-fen', /4p2Q\/2B1P3/);
  await page.goBack();
  await expect(page.locator('[data-moment]').last()).toBeInViewport();
});

test('a game played here keeps the time of each move through a reload', async ({ page }) => {
  await page.goto('./#/new?local=1');
  await tap(page, 'e2e4');
  await page.reload();
  await tap(page, 'e7e5');
  const times = async () => Object.entries(await database(page)).filter(([key]) => key.startsWith('game/')).map(([, text]) => JSON.parse(text).data.sheet.times);
  await expect.poll(times).toEqual([Array(2).fill([expect.any(Number), null])]);
});

test('a game that an earlier release left without a side, though entered with an own name, is counted', async ({ page }) => {
  await page.goto('./#/progress');
  await link(page, 'Importer').tap();
  await page.locator('[type=file]').setInputFiles({ name: 'kari.pgn', mimeType: 'text/plain', buffer: Buffer.from(game(0) + game(1)) });
  await expect(page.getByRole('button', { name: /^Kari/ })).toBeVisible();
  const earlier = Object.entries(await database(page)).filter(([key]) => /^(game|list)\//.test(key)).map(([key, text]) => {
    const { version, data } = JSON.parse(text);
    const entered = data.players ? { version: 3, data: { ...data, source: 'entered' } } : { version, data: { ...data, origin: 'entered' } };
    return [key, JSON.stringify(entered)];
  });
  await database(page, Object.fromEntries(earlier));
  // The screen must not open before the reload, or it would make the summaries anew.
  await page.evaluate(() => history.replaceState(null, '', '#/progress'));
  await page.evaluate(() => localStorage.setItem('sjakk.settings', JSON.stringify({ own_names: ['Kari'] })));
  await page.reload();
  await expect(button(page, 'Gå raskt gjennom 2 partier')).toBeVisible();
});
