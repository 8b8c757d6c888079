import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { database } from './database.js';
import { FORK, ID, WHITE_RESIGNS, entry, review } from './review-setup.js';
import { withQuota } from './support/device.js';
import { board, boardReady, button, drawn, expect, expectAccessible, link, plies, shots, square, tap, test } from './support/index.js';

const GAME = '[White "Liv"][Black "Per"][Date "2024.05.02"] 1. e4 {Egen åpning} e5 (1... c5 2. Nf3) 2. Nf3 Nc6 1-0';
const CLIPBOARD = ['clipboard-read', 'clipboard-write'];

const tree = page => page.getByRole('group', { name: 'Trekkliste' });
const move = (page, text) => page.locator('.tree button').filter({ hasText: text });
const current = page => page.locator('.tree [aria-current]');
const clipboard = page => page.evaluate(() => navigator.clipboard.readText());

test.use({ serviceWorkers: 'block', permissions: CLIPBOARD });

async function openImported(page, text) {
  await page.goto('./#/import');
  await page.getByRole('textbox').fill(text);
  await button(page, 'Importer').tap();
  await link(page, 'Til partiene').tap();
  await page.locator('[data-game]').getByRole('button').tap();
  await button(page, 'Analysebrett').tap();
  await boardReady(page);
}

async function fromMenu(page, ...names) {
  for (const name of ['Flere valg', ...names]) await button(page, name).tap();
}

async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).tap()]);
  return file.path();
}

async function drag(page, from, to, options) {
  await square(page, from).hover();
  await page.mouse.down(options);
  await square(page, to).hover();
  await page.mouse.up(options);
}

test('a game is annotated, the browser restarted, and pgn-extract reads the same tree in its export', async ({ startBrowser }) => {
  let page = await startBrowser({ serviceWorkers: 'block' });
  await openImported(page, GAME);
  await expect(tree(page)).toContainText('Egen åpning');
  const game = Object.entries(await database(page)).filter(([key]) => key.startsWith('game/'));

  await move(page, 'e4').tap();
  await tap(page, 'e7e6 d2d4');
  await button(page, 'Rediger').tap();
  await page.getByLabel('Kommentar').fill('<b>Fransk</b> {solid}');
  await button(page, 'Interessant trekk').tap();
  await button(page, 'Hvit står litt bedre').tap();
  await shots(page, 'board-edit');
  await expectAccessible(page);
  await button(page, 'Flytt varianten opp').tap();
  await button(page, 'Tegn').tap();
  await square(page, 'd5').tap();
  await button(page, 'Rød').tap();
  await drag(page, 'c7', 'c5');
  await shots(page, 'board-draw');
  await button(page, 'Ferdig').tap();

  await move(page, 'c5').tap();
  await button(page, 'Rediger').tap();
  await button(page, 'Slett herfra').tap();
  await expect(move(page, 'c5')).toBeHidden();
  await button(page, 'Angre').tap();
  await expect(move(page, 'c5')).toBeVisible();
  await move(page, 'Sc6').tap();
  await tap(page, 'f1b5');
  await expect(page.getByText('Spansk')).toBeVisible();
  const address = page.url();
  await expect.poll(async () => JSON.stringify(await database(page))).toContain('Bb5');

  page = await startBrowser({ serviceWorkers: 'block' });
  await page.goto(address);
  await move(page, 'd4').tap();
  await expect(tree(page)).toContainText('<b>Fransk</b> (solid)');
  expect([await drawn(board(page), 'ring'), await drawn(board(page), 'arrow')]).toEqual([['d5'], ['c7c5']]);
  expect(Object.entries(await database(page)).filter(([key]) => key.startsWith('game/'))).toEqual(game);
  await fromMenu(page, 'Eksporter');
  const env = { PATH: `${process.env.PATH}:/usr/games` };
  const read = execFileSync('pgn-extract', ['--quiet', '--notags', await downloaded(page, 'Last ned')], { env, encoding: 'utf8' });
  expect(read.trim().replace(/\s+/g, ' ')).toBe(
    '1. e4 { Egen åpning } 1... e5 (1... e6 2. d4 $5 $14 { <b>Fransk</b> (solid) [%csl Gd5] [%cal Rc7c5] }) (1... c5 2. Nf3) 2. Nf3 Nc6 (2... Nc6 3. Bb5) 1-0',
  );
});

test('a game goes as a link to another device, a position as a FEN and a picture, and a bad link says why', async ({ page, newDevice }) => {
  await openImported(page, GAME);
  await move(page, 'Sc6').tap();
  const fen = await board(page).getAttribute('data-fen');
  await fromMenu(page, 'Send til noen', 'Kopier FEN');
  await expect.poll(() => clipboard(page)).toBe(fen);
  await fromMenu(page, 'Send til noen');
  const picture = readFileSync(await downloaded(page, 'Lagre som bilde')).toString('base64');
  const centres = await page.evaluate(async base64 => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), letter => letter.charCodeAt(0))]));
    const pen = new OffscreenCanvas(8, 8).getContext('2d');
    pen.imageSmoothingEnabled = false;
    pen.drawImage(image, 0, 0, 8, 8);
    return [[0, 1], [4, 4], [0, 4]].map(([column, row]) => pen.getImageData(column, row, 1, 1).data[0]);
  }, picture);
  expect(centres, 'the red in a black pawn, a white pawn and an empty square').toEqual([0, 255, 0xe6]);
  await fromMenu(page, 'Send til noen');
  await page.getByRole('radio', { name: 'Partiet' }).check();
  await shots(page, 'board-send');
  await expectAccessible(page);
  await button(page, 'Kopier lenke').tap();
  await expect.poll(() => clipboard(page)).toContain('moves=');
  const sent = await clipboard(page);

  const other = await newDevice({ serviceWorkers: 'block' });
  await other.goto(sent);
  await expect(board(other)).toHaveAttribute('data-fen', fen);
  await expect(plies(other)).toHaveCount(4);
  await expect(other.getByText('Liv – Per 1–0')).toBeVisible();
  expect(await database(other)).toEqual({});
  await tap(other, 'f1c4');
  await other.reload();
  await expect(current(other)).toContainText('Lc4');
  for (const [address, message] of [
    [sent.slice(0, -5), 'Slutten av lenken mangler'],
    ['./#/board?moves=e2e4,e2e4', 'Halvtrekk 2 i lenken, «e2e4»'],
    [`./#/board?moves=${'g1f3,g8f6,f3g1,f6g8,'.repeat(751)}`, 'Lenken er for lang'],
  ]) {
    await other.goto(address);
    await expect(other.getByRole('alert')).toContainText(message);
  }
  await other.goto('./#/games');
  await expect(other.locator('[data-game]')).toContainText(['Liv – Per2. mai 2024']);
});

test('a position is set up by touch, analysed without Stockfish, and found again in the list', async ({ page, host }) => {
  const put = async (piece, name) => {
    await button(page.getByRole('group'), piece).tap();
    await page.locator(`[data-square=${name}]`).tap();
  };
  await page.goto('./#/');
  await link(page, 'Partier').tap();
  await link(page, 'Analysebrett').tap();
  await fromMenu(page, 'Sett opp stilling');
  await page.locator('[data-square=e2]').tap();
  await page.locator('[data-square=e4]').tap();
  await expect(page.getByRole('textbox')).toHaveValue(/4P3\/8\/PPPP1PPP\/RNBQKBNR w KQkq/);
  const passed = '4k3/8/8/3pP3/8/8/8/4K2R w K d6 0 1';
  await page.getByRole('textbox').fill('4k3/8/8/3pP3/8/8/8/4K2R w KQkq - 98 120');
  await page.getByLabel('På d6').check();
  await button(page, 'Tøm brettet').tap();
  await button(page, 'Angre').tap();
  await expect(page.getByRole('textbox')).toHaveValue(passed);
  await shots(page, 'setup-en-passant');
  await button(page, 'Tøm brettet').tap();
  await put('hvit konge', 'e1');
  await expect(page.getByText('mangler en konge')).toBeVisible();
  await put('svart konge', 'e8');
  await put('hvitt tårn', 'e4');
  await expect(page.getByText('ikke er i trekket, står i sjakk')).toBeVisible();
  await put('hvitt tårn', 'h1');
  await put('Fjern brikker', 'e4');
  await page.getByLabel('Hvit, kort').check();
  await expect(page.getByLabel('Hvit, langt')).toBeDisabled();
  await page.reload();
  await expect(page.getByRole('textbox')).toHaveValue('4k3/8/8/8/8/8/8/4K2R w K - 0 1');
  await shots(page, 'setup');
  await expectAccessible(page);
  await page.getByRole('textbox').fill('4k3/8/8/8/8/8/8/4K2R b K - 0 9');
  await expect(page.getByRole('radio', { name: 'Svart' })).toBeChecked();
  await link(page, 'Analyser').tap();

  await tap(page, 'e8d7 e1g1');
  await page.keyboard.press('Home');
  await tap(page, 'e8e7');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('End');
  await expect(current(page)).toHaveText(/10\.\sO-O/);
  await page.keyboard.press('f');
  await expect(board(page)).toHaveAttribute('data-side', 'black');
  await drag(page, 'f1', 'f7', { button: 'right' });
  await expect.poll(() => drawn(board(page), 'arrow')).toEqual(['f1f7']);
  await shots(page, 'board-no-engine');
  expect(host.requests.filter(path => path.startsWith('stockfish/'))).toEqual([]);

  await page.goto('./#/games');
  await page.getByRole('link', { name: /^Stilling 9….Kd7 10/ }).tap();
  await expect(page.locator('.tree button')).toHaveText([/Kd7/, /Ke7/, /O-O/]);
});

test('Ole is played from the position before a mistake, and the board has lines that can be switched off', async ({ page }) => {
  await review(page, FORK, WHITE_RESIGNS);
  await expect(page.locator('[data-review=done]')).toBeAttached({ timeout: 90_000 });
  // The screen is done a moment before the disk. The accuracy is stored with the finished review.
  await expect.poll(async () => JSON.parse(await entry(page, `game/${ID}`)).data.accuracy[0]).not.toBeNull();
  const stored = await entry(page, `review/${ID}`);
  await plies(page).first().tap();
  await button(page, 'Utforsk').tap();
  await expect(page.locator('.explore-lines button')).toHaveCount(3);
  await expect(page.getByRole('meter')).toBeVisible();
  await page.locator('.explore-lines button').last().tap();
  await expect(page.locator('.variation')).toHaveCount(1);
  await expect(page.locator('.explore-lines button').first()).toBeVisible();
  await shots(page, 'board');
  await page.getByRole('switch', { name: 'Stockfish' }).tap();
  await expect(page.locator('.explore-lines button')).toHaveCount(0);
  await page.goBack();
  await button(page, 'Utforsk').tap();
  await expect(page.locator('.variation')).toHaveCount(1);
  await page.goBack();
  expect(await entry(page, `review/${ID}`)).toBe(stored);

  await button(page, 'Prøv selv').tap();
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Finn et bedre trekk');
  await page.goBack();
  await button(page, 'Spill videre herfra').tap();
  await expect(page.getByRole('radio', { name: /^Før/ })).toBeChecked();
  await page.getByLabel('Motstander').selectOption('Ole 5 år');
  await shots(page, 'play-on');
  await expectAccessible(page);
  await link(page, 'Spill mot Ole 5 år').tap();
  await expect(page).toHaveURL(/#\/game\//);
  await expect(board(page)).toHaveAttribute('data-fen', FORK.fen);
  await tap(page, 'g1h1');
  await expect(plies(page)).toHaveCount(2, { timeout: 30_000 });

  await page.goto(page.url().replace('game/', 'board?game='));
  await expect(page.getByRole('alert')).toContainText('Analysebrettet åpner bare partier som er ferdige.');
});

test('«Rediger» stays with its move and its text while another tab changes the tree', async ({ page, context }) => {
  await openImported(page, '1. e4 (1. d4 {Rolig}) (1. c4) e5 *');
  const other = await context.newPage();
  await other.goto(page.url());
  const edit = (tab, text) => move(tab, text).tap().then(() => button(tab, 'Rediger').tap());
  await edit(page, 'd4');
  await edit(other, 'd4');
  await other.getByRole('textbox').fill('Rolig og godt');
  await button(other, 'Ferdig').tap();
  await edit(other, 'c4');
  await other.getByRole('button', { name: 'Flytt varianten opp' }).tap();
  await expect(page.locator('.variation').first()).toContainText('c4');
  await expect(page.getByRole('textbox')).toHaveValue('Rolig og godt');
  await page.getByRole('textbox').press('End');
  await page.getByRole('textbox').pressSequentially(' her');
  await expect(other.locator('.variation')).toHaveText([/c4$/, /d4Rolig og godt her$/]);
});

test('what an earlier release left of an entry, a correction and a comment is taken over', async ({ page }) => {
  const [v2, v3] = [2, 3].map(version => JSON.parse(readFileSync(new URL(`../tests/fixtures/storage-v${version}.json`, import.meta.url))).localStorage);
  await page.goto('./manifest.json');
  await page.evaluate(left => Object.assign(localStorage, left) && null, { ...v3, 'sjakk.entry': v2['sjakk.entry'].replace('d7d5', 'f7f5') });
  await page.goto('./#/board?game=bb3fb75f2d7a3353');
  await expect(tree(page)).toContainText('Sentrum');
  await page.goto('./#/enter');
  await expect(plies(page)).toHaveText(['d4', 'f5']);
  const drafts = () => page.evaluate(() => Object.keys(localStorage).filter(key => /draft|edit|entry|correction/.test(key)).sort());
  await expect.poll(drafts).toEqual(['sjakk.draft.bb3fb75f2d7a3353.correction', 'sjakk.draft.entry']);
});

test('on a full device a changed comment and a deleted line stay so, through reloads', async ({ startBrowser, baseURL }) => {
  const { indexedDB } = JSON.parse(readFileSync(new URL('../tests/fixtures/storage-v4.json', import.meta.url)));
  const key = 'analysis/bb3fb75f2d7a3353';
  const [page, setQuota] = await withQuota(startBrowser, baseURL, { ...indexedDB, [key]: indexedDB[key].replace('} 1', '} (1. c4) 1') });
  await setQuota(1);
  await page.goto('./#/board?game=bb3fb75f2d7a3353');
  const edit = text => move(page, text).tap().then(() => button(page, 'Rediger').tap());
  await edit('d4');
  for (const text of ['Hvit v', 'Hvit vinner']) await page.getByRole('textbox').fill(text);
  await button(page, 'Ferdig').tap();
  await expect(button(page, 'Kan ikke lagre')).toBeVisible();
  await page.reload();
  await edit('c4');
  await button(page, 'Slett herfra').tap();
  await expect(move(page, 'c4')).toHaveCount(0);
  await setQuota(undefined);
  await page.reload();
  await expect.poll(async () => JSON.parse((await database(page))[key]).data.pgn).toContain('1. d4 { Hvit vinner } 1... d5');
});
