import { database } from './database.js';
import { improving, markReviewed } from './progress-setup.js';
import { FORK, WHITE_RESIGNS, review } from './review-setup.js';
import { board, boardReady, button, expect, expectAccessible, link, shots, tap, test } from './support/index.js';

test.use({ serviceWorkers: 'block' });

/** Kari has White in the Italian against Per, and Black in the Sicilian against Liv. She loses every third. */
function game(index) {
  const [isWhite, isLost] = [index % 2 === 0, index % 3 === 0];
  const [white, black, moves] = isWhite ? ['Kari', 'Per', '1. e4 e5 2. Nf3 Nc6 3. Bc4'] : ['Liv', 'Kari', '1. e4 c5 2. Nf3 d6'];
  return `[Date "2025.03.${10 + index}"]\n[White "${white}"]\n[Black "${black}"]\n\n${moves} ${isWhite === isLost ? '0-1' : '1-0'}\n`;
}

test('twelve games give the figures worked out for them', async ({ page }) => {
  await page.goto('./#/progress');
  await expect(page.getByText('Ingen partier å telle ennå')).toBeVisible();
  await link(page, 'Importer').tap();
  const buffer = Buffer.from(Array.from({ length: 12 }, (_, index) => game(index)).join('\n'));
  await page.locator('[type=file]').setInputFiles({ name: 'kari.pgn', mimeType: 'text/plain', buffer });
  await page.getByRole('button', { name: /^Kari/ }).tap();
  await page.goto('./#/progress');
  await expect(page.getByText('12 partier er ikke gjennomgått')).toBeVisible();
  const figure = name => page.locator('.figure').filter({ hasText: name });
  for (const name of ['Med hvit', 'Med svart', 'Italiensk, med hvit', 'Siciliansk, med svart', 'Per', 'Liv']) {
    await expect(figure(new RegExp(`^${name}`))).toContainText(/6 partierSeier 4Tap 2$/);
  }
  await shots(page, 'progress-unreviewed', { fullPage: true });

  await markReviewed(page, improving(12));
  await page.reload();
  await expect(page.locator('.weakness')).toContainText([/Hengende brikke Skjedde 12 ganger/, /Gaffel Du overså sjansen 6 ganger/]);
  await expect(page.getByText('Du spiller mer nøyaktig enn før: 75 % i siste halvdel av partiene, mot 65 % i første.')).toBeVisible();
  await expect(page.getByText('Du gjør færre grove feil enn før: 0,5 per parti i siste halvdel, mot 2,5 i første.')).toBeVisible();
  await expect(figure('Midtspillet')).toContainText('36 feil på 240 trekk');
  await expect(page.getByText('Du gjør oftest feil i midtspillet.')).toBeVisible();
  await expect(page.getByText('Du gjør oftest feil når du flytter raskt.')).toBeVisible();
  await shots(page, 'progress', { fullPage: true });
  await expectAccessible(page);

  await page.getByRole('link', { name: /^Gaffel/ }).tap();
  await button(page, 'Hint').tap();
  await expect(page.getByText('Kan du angripe to brikker på én gang?')).toBeVisible();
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
  await page.goto('./#/progress');
  await page.evaluate(() => localStorage.setItem('sjakk.settings', JSON.stringify({ own_names: ['Kari'] })));
  await page.reload();
  await expect(page.getByText('2 partier er ikke gjennomgått')).toBeVisible();
});

test('a reviewed loss names a weakness, whose round begins with that position', async ({ page }) => {
  await review(page, FORK, WHITE_RESIGNS);
  await expect(page.locator('[data-review]')).toHaveAttribute('data-review', 'done', { timeout: 60_000 });
  await page.goto('./#/progress');
  await expect(page.getByText('Det er for få partier til å si noe sikkert.').first()).toBeVisible();
  await shots(page, 'progress-one', { fullPage: true });
  await page.getByRole('link', { name: /^Matt Du overså sjansen én gang/ }).tap();
  await expect(page.getByText('I partiet kom 1. Tc1')).toBeVisible();
  await tap(page, 'a1a8');
  await button(page, 'Neste').tap();
  await expect(page.getByText('2 av 8')).toBeVisible();
  await boardReady(page);
  const position = await board(page).getAttribute('data-fen');
  await page.reload();
  await expect(page.getByText('2 av 8')).toBeVisible();
  await boardReady(page);
  await expect(board(page)).toHaveAttribute('data-fen', position);
  await button(page, 'Hint').tap();
  await expect(page.getByText(/Du kan sette matt|Kongen er stengt inne/)).toBeVisible();
});
