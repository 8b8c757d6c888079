import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { database, storedMoves } from './database.js';
import { ID, WHITE_RESIGNS, entry, review } from './review-setup.js';
import { holdDatabase, withQuota } from './support/device.js';
import { boardReady, button, expect, link, plies, root, shots, tap, test } from './support/index.js';

const fixture = name => join(root, 'tests/fixtures', name);
const V1 = JSON.parse(readFileSync(fixture('storage-v1.json'), 'utf8')).indexedDB;

const rows = page => page.locator('[data-game]');
const banner = page => page.locator('.banner');
const jobs = page => page.evaluate(() => JSON.parse(localStorage['sjakk.jobs']).data);
const pick = (page, text) => page.locator('[type=file]').setInputFiles({ name: 'fil', mimeType: '', buffer: Buffer.from(text) });
const games = (count, comment = () => '') =>
  Array.from({ length: count }, (_, round) => `[White "Liv"][Black "Per"][Round "${round}"] 1. e4 {${comment()}} *\n`).join('');

test.use({ serviceWorkers: 'block' });

test('a restore that a full device refuses says so', async ({ startBrowser, baseURL }) => {
  const [page, setQuota] = await withQuota(startBrowser, baseURL);
  await setQuota(1);
  await page.goto('./#/data');
  await page.locator('[type=file]').setInputFiles(fixture('backup-v1.json'));
  await expect(page.getByText('Enheten er full. Ingen nye partier ble lagret.')).toBeVisible();
  await expect(banner(page)).toContainText('Enheten er full');
  await shots(page, 'restore-full');
  await page.goto('./#/games');
  await expect(page.getByText('Ingen partier ennå')).toBeVisible();
});

test('an import that fills the device counts what was stored', async ({ startBrowser, baseURL }) => {
  const [page, setQuota] = await withQuota(startBrowser, baseURL);
  await setQuota(1_500_000);
  await page.goto('./#/import');
  // Random, or the database would compress it.
  await pick(page, games(400, () => Buffer.from(crypto.getRandomValues(new Uint8Array(6000))).toString('base64')));
  const report = page.getByText('Enheten er full, så resten ble ikke lagret');
  await expect(report).toBeVisible();
  const stored = (await storedMoves(page)).length;
  expect(stored).toBeGreaterThan(0);
  await expect(report).toContainText(new RegExp(`^${stored} partier er importert`));
});

test('format 1 opens whole on a full device, and is upgraded once there is room', async ({ startBrowser, baseURL }) => {
  const [page, setQuota] = await withQuota(startBrowser, baseURL, V1);
  await setQuota(1);
  await page.goto('./#/practice');
  await expect(page.getByText('Én stilling venter')).toBeVisible();
  expect(await database(page)).toEqual(V1);
  await setQuota(undefined);
  await page.reload();
  const isDerived = ([key]) => /^(list|open|digest|day)\//.test(key);
  const sources = entries => Object.fromEntries(Object.entries(entries).filter(entry => !isDerived(entry)));
  const summaries = entries => Object.entries(entries).filter(([key]) => /^(list|open)\//.test(key)).map(([, value]) => JSON.parse(value));
  const kept = Object.entries(V1).filter(([key]) => key.includes('/'));
  const v2 = Object.entries(JSON.parse(readFileSync(fixture('storage-v2.json'), 'utf8')).indexedDB);
  const takenApart = v2.filter(([key, value]) => /^(result|card)\//.test(key) && !value.includes('"friend"'))
    .map(([key, value]) => [key, key.startsWith('card/') ? value.replace('"version":2', '"version":3') : value]);
  await expect.poll(async () => sources(await database(page))).toEqual(sources(Object.fromEntries([...kept, ...takenApart])));
  await expect.poll(async () => summaries(await database(page))).toMatchObject(summaries(V1).map(({ data }) => ({ version: 6, data })));
});

test('a database that cannot be opened again is not taken for an empty one', async ({ page }) => {
  await page.addInitScript(() => {
    window.loseDatabase = () => {
      const fail = () => {
        throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
      };
      IDBDatabase.prototype.transaction = IDBFactory.prototype.open = fail;
    };
  });
  await page.goto('./#/new?local=1');
  await tap(page, 'e2e4');
  await expect.poll(() => storedMoves(page)).toEqual(['e2e4']);
  await page.evaluate(() => window.loseDatabase());
  await page.goto('./#/games');
  await expect(page.getByRole('main').getByRole('alert').filter({ hasText: 'Får ikke åpnet lagringen' })).toContainText('ligger trygt');
  await expect(page.getByText('Ingen partier ennå')).toBeHidden();
  await shots(page, 'storage-lost');
  await button(page.getByRole('main'), 'Last inn på nytt').last().tap();
  await expect(rows(page)).toHaveCount(1);
  await page.goto('./#/device');
  await expect(page.getByText('the database was open, and cannot be opened again')).toBeVisible();
});

test('quick reviews go on after a restart, on any screen, and opening one finishes it', async ({ startBrowser }) => {
  let page = await startBrowser({ serviceWorkers: 'block' });
  const waiting = async () => (await jobs(page)).quick.waiting;
  await page.goto('./#/import');
  const long = 'Nf3 Nf6 Nc3 Nc6 Ng1 Ng8 Nb1 Nb8 '.repeat(3);
  const games = ['f3 e5 g4 Qh4#', ...['a3', 'b3', 'c3', 'd3'].map(last => long + last)];
  await pick(page, games.map((moves, index) => `[Date "2025.01.0${9 - index}"] 1. ${moves} 0-1`).join('\n'));
  await button(page, 'Gå raskt gjennom 5 partier').tap();
  await expect(page.getByText('Under ett minutt igjen')).toBeVisible({ timeout: 60_000 });
  await button(page, 'Stopp').tap();
  expect(await waiting()).toEqual([]);
  await button(page, /Gå raskt gjennom [2-4] partier/).tap();
  page = await startBrowser({ serviceWorkers: 'block' });
  await page.goto('./');
  await expect.poll(waiting, { timeout: 60_000 }).toEqual([]);
  await link(page, 'Partier').tap();
  await expect(rows(page)).toContainText(Array(5).fill(/nøyaktighetrask/));
  await shots(page, 'quick-list');
  await rows(page).first().getByRole('link').tap();
  await expect(page.locator('[data-review=done]')).toBeVisible({ timeout: 60_000 });
  await page.goBack();
  await expect(rows(page).first()).toContainText(/nøyaktighet(?!rask)/);
});

test('a finished review opens without the engine, and gets its checks and its card when the engine comes', async ({ page }) => {
  const game = { fen: '4k3/8/3p4/8/8/1N6/P7/4K3 w - - 0 1', moves: 'b3c5' };
  const searches = ['400 e1d2', '0 d6c5 e1d2'].map(line => Array(3).fill(line).join(';'));
  const downloads = [];
  page.context().on('request', request => request.url().includes('stockfish-') && downloads.push(request.url()));
  await page.goto('./');
  await entry(page, `review/${ID}`, JSON.stringify({ version: 1, data: { game, searches } }));
  await review(page, game, WHITE_RESIGNS);
  await expect(page.locator('[data-review=done]')).toBeVisible();
  await page.goto('./#/games');
  await expect(button(page, 'Stopp')).toBeHidden();
  expect(downloads).toEqual([]);

  await page.goto('./#/new?ole=3&side=white&help=0');
  const cards = async () => Object.entries(await database(page)).filter(([key]) => key.startsWith('card/'));
  await expect.poll(async () => JSON.stringify(await cards()), { timeout: 60_000 }).toContain('checks');
  expect(downloads).not.toEqual([]);
  const { data } = JSON.parse(await entry(page, `review/${ID}`));
  expect([data.searches, Object.keys(data.checks)]).toEqual([searches, ['0']]);
});

test('a review that has ended stays in the queue until it is stored', async ({ page }) => {
  await page.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
      if (key.startsWith('review/') && !sessionStorage.hasRoom) throw new DOMException('', 'QuotaExceededError');
      return put.call(this, value, key);
    };
  });
  await page.goto('./#/import');
  await pick(page, '1. e4 e5 1/2-1/2');
  await rows(page).getByRole('link').tap();
  await expect(page.locator('[data-review=done]')).toBeVisible({ timeout: 60_000 });
  await page.goto('./#/games');
  await expect(rows(page)).toContainText('nøyaktighet');
  expect((await jobs(page)).reviews).toHaveLength(1);
  await page.evaluate(() => (sessionStorage.hasRoom = true));
  await page.reload();
  await expect.poll(async () => (await jobs(page)).reviews, { timeout: 60_000 }).toEqual([]);
  expect(Object.keys(await database(page)).filter(key => key.startsWith('review/'))).toHaveLength(1);
});

test('a worker that cannot be loaded is reported before any deadline, and is tried anew', async ({ page, host }) => {
  // No deadline passes.
  await page.addInitScript(() => {
    const wait = setTimeout;
    window.setTimeout = (then, delay) => (delay < 2500 ? wait(then, delay) : 0);
  });
  await page.goto('./#/import');
  for (const fail of [() => host.remove(/file-.*wasm/), () => host.cut(/file-.*wasm/), () => host.remove('file-loader.js')]) {
    fail();
    await page.reload();
    await pick(page, games(1));
    await expect(page.getByText('Appen fikk ikke lest filen')).toBeVisible();
  }
  host.remove(/house-.*wasm/);
  await page.goto('./#/new?friend=1&side=black');
  await expect(page.getByRole('alert')).toHaveText('Mia svarer ikke. Partiet er lagret.');
  await shots(page, 'friend-failed');
  host.mend();
  await button(page, 'Prøv igjen').tap();
  await expect(plies(page)).toHaveCount(1);
});

test('an own name, a backup and an import that a reload cuts off are finished or owned up to', async ({ page }) => {
  await page.goto('./#/import');
  await pick(page, games(250));
  await expect(page.getByText('250 partier er importert')).toBeVisible();
  const release = await holdDatabase(page);
  await button(page, 'Liv').tap();
  await pick(page, '1. d4 *');
  await expect(button(page, 'Stopp')).toBeVisible();
  await page.goto('./#/data');
  await button(page, 'Last ned sikkerhetskopi').tap();
  await expect(button(page, 'Lager kopien …')).toBeVisible();
  await page.goto('./#/');
  await page.reload();
  await release();

  const ownSides = async () => Object.entries(await database(page)).filter(([key, text]) => key.startsWith('list/') && text.includes('"own_side":"white"'));
  await expect.poll(async () => (await ownSides()).length).toBe(250);
  await expect(banner(page)).toContainText('lukket midt i en import');
  await shots(page, 'import-interrupted');
  await button(banner(page), 'Lukk').tap();
  await link(banner(page), 'Sikkerhetskopi').tap();
  await expect(page.getByText('Sikkerhetskopien er klar')).toBeVisible();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Last ned sikkerhetskopi').tap()]);
  expect(readFileSync(await file.path(), 'utf8').match(/^"game\//gm)).toHaveLength(250);
  await expect.poll(() => jobs(page)).toEqual({ reviews: [], quick: { waiting: [], done: 0, millis: 0 }, own_names: [], backup: false, import: false, restore: false });
});

test('a backup is made though its screen is left', async ({ page }) => {
  await page.goto('./#/new?local=1');
  await tap(page, 'e2e4');
  await page.goto('./#/data');
  await expect.poll(() => storedMoves(page)).toEqual(['e2e4']);
  const release = await holdDatabase(page);
  await button(page, 'Last ned sikkerhetskopi').tap();
  await button(page, 'Tilbake').tap();
  const [file] = await Promise.all([page.waitForEvent('download'), release()]);
  expect(readFileSync(await file.path(), 'utf8')).toContain('e2e4');
  await expect(plies(page)).toHaveCount(1);
});

test('fetch names, an unfinished entry and a correction move to another device, and replace nothing there', async ({ page, newDevice }) => {
  await page.goto('./#/data');
  await page.locator('[type=file]').setInputFiles(fixture('backup-v4.json'));
  await expect(page.getByText('venter under «Før inn parti». Rettingene du holdt på med')).toBeVisible();
  await shots(page, 'restore-unfinished', { fullPage: true });
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Last ned sikkerhetskopi').tap()]);

  const other = await newDevice({ serviceWorkers: 'block' });
  await other.goto('./#/enter');
  await tap(other, 'c2c4');
  await other.goto('./#/data');
  for (const told of ['med 1 nytt parti', 'Du hadde alle partiene']) {
    await pick(other, readFileSync(await file.path()));
    await expect(other.getByText(told)).toContainText('ligger i «Nylig slettet»');
    await other.reload();
  }
  const accounts = device => device.evaluate(() => JSON.parse(localStorage['sjakk.accounts']).data.known);
  expect(await accounts(other)).toMatchObject([{ name: 'KariN', fetched: { newest: 1707490800000 } }]);
  for (const [route, moves] of [['correct/bb3fb75f2d7a3353', ['d4', /f6/]], ['enter', ['c4']]]) {
    await other.goto(`./#/${route}`);
    await expect(plies(other)).toHaveText(moves);
  }
  await other.goto('./#/deleted');
  await button(other, 'Hent tilbake').tap();
  await expect(plies(other)).toHaveText(['e4', 'c6', 'd4']);
});

test('a restore tells of two branches, and brings the own side to games that are here', async ({ page }) => {
  const key = 'game/b9e464752a8fd655';
  await page.goto('./manifest.json');
  await database(page, { [key]: V1[key].replace('e2e4 e7e5 g1f3', 'd2d4 d7d5 c2c4').replace('"writer":77', '"writer":9') });
  await page.goto('./#/import');
  await page.locator('[type=file]').setInputFiles(fixture('club-evening.pgn'));
  await expect(rows(page)).toContainText(['Bjørn – Åse', 'Åse – Kåre', 'Kåre – Åse']);
  await page.goto('./#/data');
  await page.locator('[type=file]').setInputFiles(fixture('backup-v1.json'));
  await expect(page.getByText('med 3 nye partier. 1 parti var spilt videre på to måter, og du har nå begge. 3 partier du hadde, er oppdatert.')).toBeVisible();
  await page.goto('./#/games');
  await expect(rows(page)).toContainText([/SeierKåre/, /RemisKåre/, /TapBjørn/]);
});

test('a download of the engine goes on from where it broke, also after a reload', async ({ page, host }) => {
  const wasm = /^stockfish\/.*\.wasm$/;
  host.cut(wasm);
  await page.goto('./#/new?ole=3&side=black&help=1');
  await expect(page.getByText('Forbindelsen ble brutt')).toBeVisible();
  await expect(link(page, 'Spill mot husmotoren')).toHaveAttribute('href', '#/new?house=1&side=black&help=1');
  const starts = [];
  host.handle(wasm, (response, contents) => {
    const start = Number(/bytes=(\d+)-/.exec(response.req.headers.range)?.[1] ?? 0);
    starts.push(start);
    response.writeHead(206, { 'Content-Range': `bytes ${start}-${contents.length - 1}/${contents.length}` }).end(contents.subarray(start));
  });
  await page.reload();
  await expect(plies(page)).toHaveCount(1, { timeout: 60_000 });
  await boardReady(page);
  expect(starts).toHaveLength(1);
  expect(starts[0]).toBeGreaterThan(0);
});

for (const [what, answer] of Object.entries({
  'is of the compressed file': response => response.writeHead(206, { 'Content-Encoding': 'gzip' }).write(gzipSync('not the rest')),
  'cannot be decoded': response => response.writeHead(206, { 'Content-Encoding': 'gzip' }).end('the middle of a stream'),
  'fails the request': response => response.destroy(),
})) {
  test(`a download of the engine starts anew if the range ${what}`, async ({ page, host }) => {
    const wasm = /^stockfish\/.*\.wasm$/;
    host.cut(wasm);
    await page.goto('./#/new?ole=3&side=black');
    await expect(page.getByText('Forbindelsen ble brutt')).toBeVisible();
    host.handle(wasm, (response, contents) => (response.req.headers.range ? answer(response) : response.end(contents)));
    await button(page, 'Prøv igjen').tap();
    await expect(plies(page)).toHaveCount(1);
  });
}
