import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { database, storedMoves } from './database.js';
import { board, button, expect, expectAccessible, play, root, shots, test } from './support/index.js';

const fixture = name => join(root, 'tests/fixtures', name);
const CLUB_EVENING = readFileSync(fixture('club-evening.pgn'), 'utf8');
const MARKUP = '<b>Åse</b> "K" ]';

const rows = page => page.locator('[data-game]');
const link = (page, name) => page.getByRole('link', { name, exact: true });
const pick = (page, name, buffer) => page.locator('[type=file]').setInputFiles({ name, mimeType: '', buffer });

test.use({ serviceWorkers: 'block', permissions: ['clipboard-read', 'clipboard-write'] });

async function paste(page, text) {
  await page.getByRole('textbox').fill(text);
  await button(page, 'Importer').click();
}

async function download(page, label) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  return readFileSync(await file.path(), 'utf8');
}

const drop = (page, parts) =>
  page.evaluate(parts => {
    const dataTransfer = new DataTransfer();
    const contents = parts.map(part => (typeof part === 'number' ? new Uint8Array(part) : part));
    dataTransfer.items.add(new File(contents, 'sluppet.pgn'));
    document.querySelector('main').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, parts);

async function look(page, name) {
  await shots(page, name);
  await expectAccessible(page);
}

test('games come in by file, paste and drop, once each, and faults are named', async ({ page }) => {
  await page.goto('./#/import');
  await pick(page, 'klubb.pgn', Buffer.from(CLUB_EVENING.replace('Re1', 'Ce1'), 'latin1'));
  await expect(page.getByText('3 partier er importert.')).toBeVisible();
  await expect(page.getByText('Parti 2 (Åse – Kåre), trekk 8. «Ce1» har en ukjent brikkebokstav.')).toBeVisible();
  await look(page, 'import');
  await button(page, 'Åse').click();
  await expect(rows(page)).toContainText([/TapBjørn/, /RemisKåre/, /SeierKåre/]);

  await drop(page, [CLUB_EVENING]);
  await expect(page.getByText('1 parti er importert. 2 partier hadde du fra før.')).toBeVisible();
  await expect(page.getByText('Hvem av disse er deg?')).toBeHidden();
  await drop(page, [50 * 1024 * 1024 + 1]);
  await expect(page.getByRole('alert')).toContainText('sluppet.pgn: Filen er større enn 50 MB.');
  for (const [text, message] of [
    ['hei på deg', 'Fant ingen partier'],
    ['[Variant "Atomic"] 1. e4', 'varianten «Atomic»'],
    ['8/8/8/8/8/8/8/K7 w', 'mangler en konge'],
  ]) {
    await paste(page, text);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await paste(page, '1.e4 e5 2.Sf3');
  await expect(link(page, 'Gå gjennom partiet')).toBeVisible();
  expect(await storedMoves(page)).toContain('e2e4 e7e5 g1f3');

  await paste(page, '4k3/8/8/8/8/8/8/R3K3 b KQkq');
  await shots(page, 'import-fen');
  await link(page, 'Spill herfra').click();
  await expect(board(page)).toHaveAttribute('data-fen', '4k3/8/8/8/8/8/8/R3K3 b Q - 0 1');
});

test('a file is read in a worker, which ends with the import', async ({ page }) => {
  await page.goto('./#/import');
  const ended = page.waitForEvent('worker').then(worker => new Promise(resolve => worker.once('close', () => resolve(worker.url()))));
  const windows1251 = text => Buffer.from([...text].map(letter => letter.charCodeAt(0)).map(code => (code > 127 ? code - 0x350 : code)));
  await pick(page, 'parti.pgn', windows1251('[White "Иванова"]\n[Black "Петров"]\n\n1. e4 e5 *'));
  await expect(rows(page)).toContainText('Иванова – Петров');
  expect(await ended).toMatch(/file-loader\.js$/);
});

test('the list is searched, filtered, paged, exported and deleted from', async ({ page }) => {
  await page.goto('./#/games');
  await expect(page.getByText('Ingen partier ennå')).toBeVisible();
  await shots(page, 'games-empty');
  await link(page, 'Importer').click();
  const many = Array.from({ length: 60 }, (_, round) => `[Date "1990"][Round "${round}"] 1. c4 *\n`).join('');
  await paste(page, `[White "${MARKUP.replaceAll('"', '\\"')}"][Black "Liv"] 1. d4 d5 *\n${CLUB_EVENING}${many}`);
  await button(page, 'Åse').click();
  await link(page, 'Til partiene').click();
  await expect(rows(page)).toHaveCount(50);
  await expect(rows(page).first()).toContainText(`${MARKUP} – Liv`);
  await expect(rows(page).nth(2)).toContainText('9. mai 2024 · ');
  await shots(page, 'games');
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expect(rows(page)).toHaveCount(64);

  await page.getByRole('searchbox').fill('KÅRE mai');
  await expect(rows(page)).toHaveCount(2);
  await expectAccessible(page);
  await page.getByRole('combobox', { name: 'Resultat' }).selectOption('Tap');
  await button(page, 'Vis alle partier').click();
  await expect(rows(page)).toHaveCount(50);
  await page.getByRole('searchbox').fill('liv');
  await expect(rows(page)).toHaveCount(1);
  await rows(page).getByRole('button').click();
  await page.getByRole('radio', { name: 'Svart' }).check();
  await expect(page.getByRole('dialog', { name: MARKUP, exact: true })).toBeVisible();
  await shots(page, 'games-menu');
  await button(page, 'Eksporter').click();
  await button(page, 'Kopier').click();
  await expect(page.getByText('PGN-teksten er kopiert.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('[White "<b>Åse</b> \\"K\\" ]"]');

  await page.getByRole('searchbox').fill('1990');
  await expect(rows(page)).toHaveCount(50);
  const before = await database(page);
  await button(page, 'Valg for alle partiene i listen').click();
  await button(page, 'Slett 60 partier').click();
  await button(page.getByRole('dialog', { name: 'Slette 60 partier?' }), 'Slett 60 partier').click();
  await expect(page.getByText('Ingen treff')).toBeVisible();
  expect(await storedMoves(page)).toHaveLength(4);
  await button(page, 'Angre').click();
  await expect.poll(() => database(page)).toEqual(before);
});

test('queued games are reviewed, and go out with their analysis', async ({ page }) => {
  await page.goto('./#/import');
  await paste(page, '[White "Liv"][Black "Per"] 1. f3 e5 2. g4 Dh4# 0-1\n[White "Per"][Black "Liv"] 1. e4 *');
  await button(page, 'Liv').click();
  await button(page, 'Sett 2 i kø for gjennomgang').click();
  await expect(rows(page).filter({ hasText: 'Tap' })).toContainText(/\d+\s%nøyaktighet/, { timeout: 60_000 });
  await button(page, 'Valg for alle partiene i listen').click();
  await button(page, 'Eksporter').click();
  await page.getByRole('radio', { name: 'Med analyse' }).check();
  await look(page, 'export');
  const exported = await download(page, 'Last ned');
  expect(exported).toMatch(/2\. g4\s\$4\s\{ \[%eval #-1\] \}\s\(2\. /);
  expect(exported).toContain('[White "Per"]');
});

test('a game is entered, corrected, and kept through a reload', async ({ page }) => {
  await page.goto('./#/enter');
  await play(page, 'e2e4 e7e5');
  for (const typed of ['sf3', 'Sc6', 'Lb5', 'Sd5']) {
    await page.getByRole('textbox').fill(typed);
    await page.keyboard.press('Enter');
  }
  await expect(page.getByText('«Sd5» er ikke et lovlig trekk')).toBeVisible();
  await page.reload();
  await page.locator('[data-ply="1"]').click();
  await play(page, 'c7c5');
  await expect(page.locator('[data-ply]')).toHaveText(['e4', 'c5', 'Sf3', 'Sc6', 'Lb5']);
  await look(page, 'enter');

  await button(page, 'Ferdig').click();
  await page.getByRole('textbox', { name: 'Hvit' }).fill('Liv Berg');
  await page.getByLabel('Dato').fill('2023-11-04');
  await page.getByRole('radio', { name: '0–1' }).check();
  await page.getByRole('radio', { name: 'Svart' }).check();
  await look(page, 'enter-details');
  await button(page, 'Lagre partiet').click();
  await expect(page).toHaveURL(/#\/review\//);
  await page.goto('./#/games');
  await expect(rows(page)).toHaveText([/SeierLiv Berg4\. nov\. 2023 · Siciliansk/]);
  await rows(page).getByRole('button').click();
  await button(page, 'Rett partiet').click();
  await button(page, 'Stryk trekk').click();
  await button(page, 'Ferdig').click();
  await button(page, 'Lagre partiet').click();
  await expect.poll(() => storedMoves(page)).toEqual(['e2e4 c7c5 g1f3 b8c6']);
});

test('a backup moves everything to another device, and a bad one changes nothing', async ({ page, newDevice }) => {
  await page.goto('./#/data');
  await page.locator('[type=file]').setInputFiles(fixture('backup-v1.json'));
  await expect(page.getByText('med 7 nye partier')).toBeVisible();
  const backup = await download(page, 'Last ned sikkerhetskopi');
  await look(page, 'data');

  const other = await newDevice({ serviceWorkers: 'block' });
  await other.goto('./#/data');
  for (const [text, message] of [
    [backup.slice(0, -100), 'slutten av filen mangler'],
    [backup.replace('"version":2', '"version":99'), 'nyere utgave'],
    [backup.replace('"figurines":true', '"figurines":false'), 'skadet, eller endret'],
    [CLUB_EVENING, 'ikke en sikkerhetskopi'],
  ]) {
    await pick(other, 'kopi.json', Buffer.from(text));
    await expect(other.getByRole('alert')).toContainText(message);
  }
  expect(await database(other)).toEqual({});
  await pick(other, 'kopi.json', Buffer.from(backup));
  await expect(other.getByText('med 7 nye partier')).toBeVisible();
  expect(await database(other)).toEqual(await database(page));
  expect(await other.evaluate(() => JSON.parse(localStorage['sjakk.settings']))).toMatchObject({ figurines: true, own_names: ['Åse'] });
});
