// «Åpninger», another player's games, the repertoire and studies.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectDialogToFit, expectFit } from './layout/phones.js';
import { importAsKari } from './progress-setup.js';
import { board, boardReady, button, expect, expectAccessible, link, play, root, shots, test } from './support/index.js';
import { Sites } from './support/sites.js';

test.use({ serviceWorkers: 'block', reducedMotion: 'reduce' });

const game = (white, black, moves, round = 1) => `[White "${white}"]\n[Black "${black}"]\n[Round "${round}"]\n\n${moves}\n`;
const rows = page => page.locator('[data-game]');
const dialog = page => page.getByRole('dialog');
const sees = (page, text) => expect(page.getByText(text).first()).toBeVisible({ timeout: 60_000 });
const played = (page, expected) =>
  expect.poll(() => page.locator('[data-played]').evaluateAll(all => all.map(({ dataset }) => `${dataset.played}:${dataset.games}`).join(' '))).toBe(expected);

async function paste(page, text, route = 'import') {
  await page.goto(`./#/${route}`);
  await page.locator('textarea').fill(text);
  await button(page, 'Importer').click();
}

async function look(page, state, options) {
  await shots(page, state.replace(/\W+/g, '-'));
  await expectAccessible(page);
  const size = page.viewportSize();
  await expectFit(page, state, options);
  await page.setViewportSize(size);
}

test('the tree counts positions, for any player, and follows the games', async ({ page }) => {
  await paste(page, [
    game('Kari', 'Per', '1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0'),
    game('Kari', '<b>Liv</b>', '1. Nf3 Nc6 2. e4 e5 3. Bc4 0-1'),
    game('Per', 'Kari', '1. e4 e5 2. Nf3 Nc6 3. Bb5 1/2-1/2'),
  ].join('\n'));
  await link(page, 'Til partiene').click();
  await link(page, 'Åpninger').click();
  await played(page, 'e2e4:2 g1f3:1');
  await page.locator('[data-played=e2e4]').click();
  await play(page, 'e7e5 g1f3 b8c6');
  await played(page, 'f1b5:2 f1c4:1');
  await expect(page).toHaveURL(/#\/openings\?moves=e2e4,e7e5,g1f3,b8c6$/);
  await expect(rows(page)).toHaveCount(3);
  await sees(page, 'Kongespringerspill');
  await look(page, 'openings: moves');

  await expectDialogToFit(page, 'openings: players', () => button(page, 'Alle partier').click());
  await button(page, 'Alle partier').click();
  await button(page, '<b>Liv</b>').click();
  await played(page, '');
  await page.getByRole('radio', { name: 'Svart' }).check();
  await page.reload();
  await played(page, 'f1c4:1');

  await page.evaluate(() => (location.hash = '#/games'));
  await rows(page).filter({ hasText: 'Liv' }).getByRole('button').click();
  await dialog(page).getByRole('button', { name: /^Slett/ }).click();
  await expect(rows(page)).toHaveCount(2);
  await page.evaluate(() => (location.hash = '#/board?moves=e2e4,e7e5,g1f3,b8c6'));
  await button(page, 'Åpninger').click();
  await played(page, 'f1b5:2');
  await button(page, 'Angre').click();
  await played(page, 'f1b5:2 f1c4:1');
  await look(page, 'board: openings');
  await page.locator('[data-played=f1c4]').click();
  await expect(page.locator('[data-ply]').last()).toHaveText(/Lc4/);

  await page.goto('./#/openings?moves=e2e5');
  await sees(page, 'Lenken kan ikke åpnes');
});

test('another player’s games are fetched or imported without becoming one’s own', async ({ page, host }) => {
  const sites = await Sites.for(page, host);
  sites.play(60);
  await page.goto('./#/prepare');
  await page.getByLabel('Brukernavn på lichess').fill('KariN');
  await button(page, 'Hent partier').click();
  await sees(page, '60 partier er importert');
  await look(page, 'prepare: done');
  await link(page, 'Se åpningene til KariN').click();
  await played(page, 'e2e4:60');
  await expect(board(page)).toHaveAttribute('data-side', 'black');
  await paste(page, game('KariN', 'Per', '1. d4 d5 1-0'), 'prepare');
  await link(page, 'Se åpningene til KariN').click();
  await played(page, 'e2e4:60 d2d4:1');

  const address = page.url();
  await page.goto('./#/games');
  await expect(page.locator('.empty')).toBeVisible();
  await expect(button(page, 'Hent nye partier')).toBeHidden();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/karin/i);
  await page.goto(address);
  await button(page, 'KariN').click();
  await button(page, 'Slett 61 partier til forberedelse').click();
  await played(page, '');
});

test('a study keeps its chapters, and gives a repertoire that is drilled and exported', async ({ page }) => {
  const study = readFileSync(join(root, 'tests/fixtures/cases/study-chapters.pgn'), 'utf8');
  await paste(page, study.replace('2. d4 d5', '2. d4 d5 3. Ke3'));
  await sees(page, 'Kapitlet «Fransk for svart», trekk 3.');
  await link(page, 'Til studien').click();
  await expect(rows(page).locator('strong')).toHaveText(['Italiensk', 'Fransk for svart', 'Oppgave 1', 'Velkommen']);
  await button(page, 'Valg for studien').click();
  await button(page, 'Gi nytt navn').click();
  await page.getByLabel('Navn', { exact: true }).fill('Klubbkveld');
  await button(page, 'Lagre').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Klubbkveld');
  await look(page, 'study: chapters');
  await rows(page).nth(1).getByRole('link').click();
  await expect(board(page)).toHaveAttribute('data-side', 'black');
  await button(page, 'Tilbake').click();

  await button(page, 'Valg for studien').click();
  await button(page, 'Legg i repertoaret').click();
  await page.getByRole('radio', { name: 'Svart' }).check();
  await look(page, 'study: adding');
  await button(page, 'Linjene i 3 kapitler').click();
  await sees(page, '4 trekk er lagt til');
  await page.goto('./#/practice');
  await page.reload();
  await page.getByRole('link', { name: /Repertoar 1 linje, 1 å øve på/ }).click();
  await sees(page, 'Repertoar for svart');
  await look(page, 'repertoire: both');
  await button(page, 'Eksporter').click();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Last ned').click()]);
  expect(readFileSync(await file.path(), 'utf8')).toContain('\n1. e4 e6 2. d4 d5 *');

  await link(page, 'Øv').click();
  await play(page, 'c7c5');
  await sees(page, 'c5 er ikke linjen din. Uten Stockfish');
  await play(page, 'e7e6 d7d5');
  await sees(page, 'Der slutter linjen');
  await button(page, 'Neste').click();
  await sees(page, 'Du klarte 1 av 1');
  await button(page, 'Ferdig').click();
  await sees(page, '1 linje, ingen å øve på nå');
  await button(page, 'Slett repertoaret').click();
  await expect(link(page, 'Øv')).toBeHidden();
  await button(page, 'Angre').click();
  await sees(page, '1 linje, ingen å øve på nå');
});

test('reviews find a repeated error and the way out of the repertoire, and Stockfish judges a drill', async ({ page }) => {
  await importAsKari(page, [game('Kari', 'Per', '1. e4 e5 2. Nf3 Nc6 3. Nxe5 Nxe5 0-1'), game('Kari', 'Liv', '1. Nf3 Nc6 2. e4 e5 3. Nxe5 Nxe5 0-1')]);
  await page.getByRole('button', { name: /^Gå raskt gjennom/ }).click();
  await link(page, 'Se Fremgang').click();
  await page.getByRole('link', { name: /3\.\sSxe5\?+ i 2 partier/ }).click({ timeout: 90_000 });
  await sees(page, 'Her har du spilt');
  await played(page, 'f3e5:2');
  await look(page, 'openings: habit');

  await page.goto('./#/openings?moves=e2e4,e7e5,g1f3,b8c6');
  await button(page, 'Legg i repertoaret').click();
  await sees(page, 'Spill svaret ditt for hvit først');
  await play(page, 'f1b5');
  await button(page, 'Legg i repertoaret').click();
  await expect(button(page, 'Ta ut av repertoaret')).toBeVisible();
  await button(page, 'Forrige').click();
  await played(page, 'f3e5:2 f1b5:0');
  await rows(page).first().getByRole('link').click();
  await expect(page.getByRole('link', { name: /Du forlot repertoaret med 3\.\sSxe5.*Lb5/ })).toBeVisible({ timeout: 60_000 });

  await page.goto('./#/daily');
  await boardReady(page);
  await play(page, 'd2d4');
  await sees(page, 'd4 er et godt trekk, men ikke linjen din');
  await play(page, 'e2e4 f1a6');
  await sees(page, 'Stockfish mener at det er svakt');
  await play(page, 'g1f3 f1b5');
  await sees(page, 'Der slutter linjen');
});
