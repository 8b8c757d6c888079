import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { database, storedMoves } from './database.js';
import { board, button, expect, expectAccessible, link, play, plies, root, shots, test } from './support/index.js';

const fixture = name => join(root, 'tests/fixtures', name);
const CLUB_EVENING = readFileSync(fixture('club-evening.pgn'), 'utf8');
const MARKUP = '<b>Åse</b> "K" ]';

const rows = page => page.locator('[data-game]');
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
  await expect(page.getByText('Velg «Rett teksten»')).toBeVisible();
  await look(page, 'import');
  await button(page, 'Åse').click();
  await expect(rows(page)).toContainText([/TapBjørn/, /RemisKåre/, /SeierKåre/]);

  await drop(page, [CLUB_EVENING]);
  await expect(page.getByText('1 ufullstendig parti er byttet ut. 2 partier hadde du fra før.')).toBeVisible();
  await expect(page.getByText('Hvem av disse er deg?')).toBeHidden();
  await drop(page, [50 * 1024 * 1024 + 1]);
  await expect(page.getByRole('alert')).toContainText('sluppet.pgn: Filen er større enn 50 MB.');
  for (const [text, message] of [
    ['hei på deg', 'Fant ingen partier'],
    ['[Variant "Atomic"] 1. e4', 'Dette er «Atomic»'],
    ['8/8/8/8/8/8/8/K7 w', 'mangler en konge'],
  ]) {
    await paste(page, text);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await paste(page, '1.e4 e5 2.Sf3');
  await expect(link(page, 'Gå gjennom partiet')).toBeVisible();
  expect(await storedMoves(page)).toContain('e2e4 e7e5 g1f3');

  await paste(page, '4k3/8/8/8/8/8/8/R3K3 b KQkq');
  await expect(link(page, 'Analyser')).toBeVisible();
  await shots(page, 'import-fen');
  await button(page, 'Spill videre herfra').click();
  await page.getByLabel('Motstander').selectOption('To spillere');
  await link(page, 'Start partiet').click();
  await expect(board(page)).toHaveAttribute('data-fen', '4k3/8/8/8/8/8/8/R3K3 b Q - 0 1');
});

test("a study's chapters stay apart, and a fault that kept nothing promises nothing", async ({ page }) => {
  await page.goto('./#/import');
  await page.locator('[type=file]').setInputFiles(['repertoire-same-mainline', 'study-chapters', 'chessable-course'].map(name => fixture(`cases/${name}.pgn`)));
  await expect(page.getByText('7 kapitler er importert.')).toBeVisible();
  await expect(page.locator('.import-faults li')).toContainText(['mangler en konge', 'nulltrekk']);
  await expect(page.getByText('Rett teksten')).toBeHidden();
  await expect(rows(page)).toContainText(['Mot 2...d6', 'Mot russisk']);
  await shots(page, 'import-study', { fullPage: true });

  const tags = '[Event "NM"][Round "3"][White "Åse"][Black "Per"]';
  await paste(page, `${tags} 1. e4 *`);
  await expect(page.getByText('1 parti er importert.')).toBeVisible();
  await paste(page, `${tags} 1. e4 e5 2. Nf3 1-0`);
  await expect(page.getByText('1 parti er oppdatert')).toBeVisible();
  await link(page, 'Til partiene').tap();
  await expect(rows(page)).toHaveCount(1);
  await page.getByRole('searchbox').fill('Runde 3 · NM 1–0');
  await expect(rows(page)).toHaveText([/1–0Åse/]);
});

test('a typed comment is kept whole, whatever it holds', async ({ page }) => {
  const typed = `Vinner 60 [% av partiene] [%her ${'langt '.repeat(700)}slutt`;
  await page.goto('./#/board?moves=e2e4');
  await button(page, 'Rediger').tap();
  await page.getByLabel('Kommentar').focus();
  await page.keyboard.insertText(typed);
  await expect.poll(async () => JSON.stringify(await database(page))).toContain('slutt');
  await page.reload();
  await expect(page.locator('.tree .comment')).toHaveText(typed);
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
  await button(page, 'Gå raskt gjennom 2 partier').click();
  await link(page, 'Til partiene').click();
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
  for (const typed of ['sf3', 'Sc6 3. Lb5 Sd5']) {
    await page.getByRole('textbox').fill(typed);
    await page.keyboard.press('Enter');
  }
  await expect(page.getByText('«Sd5» er ikke et lovlig trekk')).toBeVisible();
  await page.reload();
  await page.locator('[data-ply="2"]').click();
  await play(page, 'c7c5');
  await expect(page.locator('[data-ply]')).toHaveText(['e4', 'c5', 'Sf3', 'Sc6', 'Lb5']);
  await look(page, 'enter');

  await button(page, 'Ferdig').click();
  await page.getByRole('textbox', { name: 'Hvit' }).fill('Liv Berg');
  await page.getByLabel('Rating').first().fill('1650');
  await page.getByLabel('Dato').fill('2023-11-04');
  await page.getByRole('radio', { name: '0–1' }).check();
  await page.getByRole('radio', { name: 'Svart' }).check();
  await look(page, 'enter-details');
  await button(page, 'Lagre og la Stockfish se').click();
  await expect(page).toHaveURL(/#\/review\//);
  await page.goto('./#/games');
  await expect(rows(page)).toHaveText([/SeierLiv Berg \(1650\)4\. nov\. 2023 · Siciliansk/]);
  await rows(page).getByRole('button').click();
  await button(page, 'Rett partiet').click();
  await button(page, 'Stryk trekk').click();
  await button(page, 'Ferdig').click();
  await expect(page.getByLabel('Rating').first()).toHaveValue('1650');
  await button(page, 'Lagre og kommenter selv').click();
  await expect(page).toHaveURL(/#\/board\?/);
  await expect.poll(() => storedMoves(page)).toEqual(['e2e4 c7c5 g1f3 b8c6']);
});

test('a correction and a new entry leave each other alone, and a missed pair goes in', async ({ page }) => {
  const save = async () => {
    await button(page, 'Ferdig').tap();
    await button(page, 'Lagre og la Stockfish se').tap();
    await expect(page).toHaveURL(/#\/review\//);
  };
  const correct = async () => {
    await page.goto('./#/games');
    await rows(page).last().getByRole('button').tap();
    await button(page, 'Rett partiet').tap();
  };
  await page.clock.setSystemTime('2025-03-08T12:00');
  await page.goto('./#/enter');
  await play(page, 'e2e4 e7e5 f1b5 a7a6');
  await save();
  await page.clock.setSystemTime('2025-03-15T12:00');
  await page.goto('./#/enter');
  await play(page, 'd2d4');

  await correct();
  await page.locator('[data-ply="3"]').tap();
  await expect(page.getByText(/byttes 2\.\sLb5/)).toBeVisible();
  await look(page, 'correct');
  await button(page, 'Sett inn to trekk').tap();
  await play(page, 'g1f3 b8c6');
  await expect(plies(page)).toHaveText(['e4', 'e5', 'Sf3', 'Sc6', 'Lb5', 'a6']);

  await page.goto('./#/enter');
  await expect(plies(page)).toHaveText(['d4']);
  await save();
  expect((await storedMoves(page)).sort()).toEqual(['d2d4', 'e2e4 e7e5 f1b5 a7a6']);
  await page.goto('./#/games');
  await page.reload();
  await expect(rows(page)).toContainText(['15. mars 2025', '8. mars 2025']);
  await correct();
  await expect(plies(page)).toHaveCount(6);
  await save();
  expect((await storedMoves(page)).sort()).toEqual(['d2d4', 'e2e4 e7e5 g1f3 b8c6 f1b5 a7a6']);
});

test('a club player picks her name, finds her games, and mends one', async ({ page }) => {
  const cut = '[Event "Høstturnering"][Date "22. mai 2024"][White "Liv Eriksen"][Black "Vik, Per"] 1. Nf3 d5 2. c4 Cf6 3. g3 1-0';
  const search = async (text, count) => {
    await page.getByRole('searchbox').fill(text);
    await expect(rows(page)).toHaveCount(count);
  };
  await page.goto('./#/import');
  await page.locator('[type=file]').setInputFiles(fixture('cases/club-round-robin.pgn'));
  await expect(page.locator('.name-picker .buttons .button')).toHaveCount(8);
  await shots(page, 'import-names', { fullPage: true });
  await link(page, 'Til partiene').tap();
  await page.getByRole('searchbox').fill('tromso');
  await expect(page.getByText(/partier: \d+ til hvit, \d+ remis og \d+ til svart/)).toBeVisible();
  await shots(page, 'games-club');
  const all = await rows(page).count();

  await link(page, 'Importer').tap();
  await paste(page, cut);
  await page.getByRole('searchbox').fill('eriksen liv');
  await button(page, 'Liv Eriksen').tap();
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('');
  await expect(rows(page)).toHaveCount(all + 1);
  await search('Reti', 1);
  await expect(rows(page)).toContainText(/SeierVik, Per.*Ufullstendig/);
  await expect(page.getByText('1 parti: 1 seier, 0 remis og 0 tap')).toBeVisible();
  await search('2. mai hansen eriksen', 1);
  await expect(rows(page)).toContainText('TapHansen, Ola');
  await search('2. mai vik', 0);
  await search('22.5.2024 høst', 1);

  await rows(page).getByRole('button').tap();
  await button(page, 'Rett teksten').tap();
  await expect(page.getByText('«Cf6» har en ukjent brikkebokstav')).toBeVisible();
  await look(page, 'correct-text');
  await paste(page, cut.replace('Cf6', 'Nf6'));
  await expect(page.getByText('1 ufullstendig parti er byttet ut.')).toBeVisible();
  expect(await storedMoves(page)).toHaveLength(all + 1);

  await page.goto('./#/settings');
  await button(page, 'Legg til navn').tap();
  await page.getByRole('searchbox').fill('Liv E.');
  await look(page, 'add-name');
  await button(page, 'Bruk «Liv E.»').tap();
  await expect(page.locator('.own-names .row')).toContainText(['Liv Eriksen', 'Liv E.']);
});

test('an export from a running review has its marks, and the list is not read again meanwhile', async ({ page }) => {
  await page.addInitScript(() => {
    const getAll = IDBObjectStore.prototype.getAll;
    window.scans = 0;
    IDBObjectStore.prototype.getAll = function (...args) {
      window.scans++;
      return getAll.apply(this, args);
    };
  });
  await page.goto('./#/import');
  await paste(page, '1. e4 e5 2. Dh5 Sc6 3. Dxf7+ Kxf7 Sc3 Sf6 Sb1 Sg8 a3 a6 b3 b6 c3 h6 d3 d6 f3 g6 g3 Lg7 h3 Lb7 0-1');
  await link(page, 'Gå gjennom partiet').tap();
  await expect(page.locator('[data-ply="5"]')).toHaveAttribute('data-mark', 'blunder', { timeout: 60_000 });
  await button(page, 'Eksporter').tap();
  await expect(page.getByRole('radio', { name: 'Med analyse' })).toBeChecked();
  await expect(page.getByText('Gjennomgangen er ikke ferdig.')).toBeVisible();
  await shots(page, 'export-partial');
  expect(await download(page, 'Last ned')).toMatch(/ikke ferdig[^]*Qxf7\+\s\$4/);

  await page.goto('./#/games');
  await page.getByRole('searchbox').fill('0-1');
  await expect(page.getByText('1 parti: 0 til hvit')).toBeVisible();
  const saved = async () => Object.entries(await database(page)).find(([key]) => key.startsWith('review/'))[1];
  const [before, scans] = [await saved(), await page.evaluate(() => window.scans)];
  let looks = 0;
  await expect.poll(() => (looks++, saved())).not.toEqual(before);
  expect(await page.evaluate(() => window.scans), 'only the test itself has read').toBe(scans + looks);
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
    [backup.replace(/"version":\d+/, '"version":99'), 'nyere utgave'],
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

test('a backup that is given as games is sent on to be restored', async ({ page }) => {
  await page.goto('./#/import');
  await page.locator('[type=file]').setInputFiles(fixture('backup-v2.json'));
  await expect(page.getByText('Dette er en sikkerhetskopi')).toBeVisible();
  await expect(link(page, 'Gå til «Gjenopprett»')).toHaveAttribute('href', '#/data');
  expect(await storedMoves(page)).toEqual([]);
});

test('of a tournament, the own games are shown and offered for review', async ({ page }) => {
  const pairs = [['Anand', 'Kamsky'], ['Leko', 'Adams'], ['Réti, Richard', 'Anand'], ['Kamsky', 'Réti, Richard']];
  await page.goto('./#/import');
  await paste(page, pairs.map(([white, black]) => `[White "${white}"][Black "${black}"] 1. e4 {Best by test} e5 1-0`).join('\n'));
  await page.getByRole('searchbox').fill('reti');
  await page.getByRole('searchbox').press('Enter');
  await expect(page.getByText('4 partier er importert. 2 av dem er dine.')).toBeVisible();
  await expect(rows(page)).toContainText([/Seier\s*Anand/, /Tap\s*Kamsky/]);
  await expect(button(page, 'Gå raskt gjennom 2 partier')).toBeVisible();
  await shots(page, 'import-own');
  await rows(page).first().getByRole('link').click();
  await expect(button(page, 'Se trekkene')).toBeVisible({ timeout: 60_000 });
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('blockquote')).toHaveText('Best by test');
  await shots(page, 'review-comment');
});
