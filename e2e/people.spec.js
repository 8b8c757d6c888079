import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { database } from './database.js';
import { expectDialogToFit, expectFit } from './layout/phones.js';
import { addPerson, nameFirst, switchTo } from './people-setup.js';
import { FORK, ID, WHITE_RESIGNS, review } from './review-setup.js';
import { createRoom, enter, resign, result, test } from './rooms/fixtures.js';
import { appUp, button, expect, expectAccessible, play, plies, root, shots } from './support/index.js';

test.use({ serviceWorkers: 'block' });

const fixture = name => join(root, 'tests/fixtures', name);
const rows = page => page.locator('[data-game]');
const visit = (page, route) => page.goto(new URL(`./#/${route}`, page.url()).href);
const databases = page => page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));

async function hasGames(page, count) {
  await visit(page, 'games');
  await expect(count > 0 ? rows(page).first() : page.getByText('Ingen partier ennå')).toBeVisible();
  await expect(rows(page)).toHaveCount(count);
}

async function everyoneHas(page, games) {
  await visit(page, 'people');
  await expect(page.locator('[data-person]')).toHaveText(Object.keys(games));
  for (const [name, count] of Object.entries(games)) {
    await switchTo(page, name);
    await hasGames(page, count);
  }
}

async function begin(page, move) {
  await visit(page, 'new?local=1');
  await play(page, move);
  await expect(plies(page)).toHaveCount(1);
}

async function backUp(page, label) {
  await visit(page, 'data');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, label).tap()]);
  return { name: download.suggestedFilename(), mimeType: 'application/json', buffer: readFileSync(await download.path()) };
}

async function restore(page, file) {
  await page.goto('./#/games');
  await appUp(page);
  await page.goto('./#/data');
  await page.locator('[type=file]').setInputFiles(file);
  await expect(page.getByText(/^Kopien er (flettet|hentet|lagt) inn/)).toBeVisible();
}

test('three people take turns through two tabs, a kill, a restart and a backup restored elsewhere', async ({ startBrowser, newDevice }) => {
  let page = await startBrowser({ serviceWorkers: 'block' });
  await nameFirst(page, 'Kari');
  await begin(page, 'e2e4');
  await addPerson(page, 'Ada');
  await hasGames(page, 0);
  await begin(page, 'd2d4');
  await begin(page, 'c2c4');
  const adasGame = page.url();
  await visit(page, 'settings');
  await page.getByRole('radio', { name: 'Mørkt' }).tap();
  await page.getByRole('switch', { name: /^Lyd/ }).tap();
  await page.goto(adasGame);

  const tab = await page.context().newPage();
  await addPerson(tab, '<b>Mia</b>');
  await visit(tab, 'settings');
  await expect(tab.getByRole('radio', { name: 'Mørkt' })).toBeChecked();
  await expect(tab.getByRole('switch', { name: /^Lyd/ })).toBeChecked();
  await page.reload();
  await play(page, 'e7e5');
  await hasGames(tab, 0);
  await tab.close();

  await button(page, 'Til forsiden').tap();
  const devtools = await page.context().newCDPSession(page);
  await page.locator('.people-bar').getByRole('button', { name: 'Kari' }).tap();
  await Promise.all([page.waitForEvent('crash'), void devtools.send('Page.crash').catch(() => {})]);
  page = await startBrowser({ serviceWorkers: 'block' });
  await page.goto('./');
  const games = { Kari: 1, Ada: 2, '<b>Mia</b>': 0 };
  await everyoneHas(page, games);
  await page.goto(adasGame);
  await expect(page.getByText('Fant ikke partiet')).toBeVisible();
  await switchTo(page, 'Ada');
  await page.goto(adasGame);
  await expect(plies(page)).toHaveCount(2);
  await switchTo(page, 'Kari');
  await page.goBack();
  await expect(page).toHaveURL(/#\/$/);

  const [all, ada] = [await backUp(page, 'Last ned sikkerhetskopi'), await backUp(page, 'Kopi av Ada')];
  expect(ada.name).toMatch(/^sjakk-kopi-ada-/);
  const phone = await newDevice({ serviceWorkers: 'block' });
  await restore(phone, ada);
  await everyoneHas(phone, { Ada: 2 });
  await begin(phone, 'g1f3');
  await restore(phone, all);
  await restore(phone, all);
  await everyoneHas(phone, { Ada: 3, Kari: 1, '<b>Mia</b>': 0 });
  await restore(phone, fixture('backup-v2.json'));
  await everyoneHas(phone, { Ada: 3, Kari: 1, '<b>Mia</b>': 8 });
});

for (const [format, open] of Object.entries({
  'a device': async page => {
    const { indexedDB, localStorage: keys } = JSON.parse(readFileSync(fixture('storage-v6.json'), 'utf8'));
    await page.goto('./manifest.json');
    for (const [name, entries] of Object.entries(indexedDB)) await database(page, entries, name);
    await page.evaluate(keys => Object.assign(localStorage, keys), keys);
    await page.goto('./');
  },
  'a backup': page => restore(page, fixture('backup-v6.json')),
})) {
  test(`${format} of format 6 opens whole, and «Slett alt» touches one person`, async ({ page }) => {
    await open(page);
    await everyoneHas(page, { Kari: 2, Ada: 2 });
    await visit(page, 'effort');
    await expect(page.locator('.effort-of')).toHaveText([/^Kari0 dager/, /^Ada1 dag .*1 leksjon /]);
    await visit(page, 'two');
    await expect(page.locator('.running-score')).toHaveText(/Kari 0–1 Ada|Ada 1–0 Kari/);
    await visit(page, 'ole');
    await button(page, 'Slett alt').tap();
    await expect(button(page, 'Angre')).toBeVisible();
    await everyoneHas(page, { Kari: 2, Ada: 1 });
    await switchTo(page, 'Kari');
    await visit(page, 'ole');
    await expect(button(page, 'Slett alt')).toBeEnabled();
  });
}

test('a room’s game lands with its person, though it ends while another has the device', async ({ page, newDevice, server }) => {
  const friend = await enter(await newDevice(), await createRoom(page, server.url));
  await play(page, 'e2e4');
  await play(friend, 'e7e5');
  await addPerson(page, 'Mia');
  await expect(page.locator('a[href^="#/room/"]')).toHaveCount(0);
  await resign(friend);
  await switchTo(page, 'Spiller 1');
  await page.locator('a[href^="#/room/"]').first().tap();
  await result(page, '1-0');
  await everyoneHas(page, { 'Spiller 1': 1, Mia: 0 });
});

test('a review waits for its person, and a game is moved with all that hangs on it', async ({ page }) => {
  await review(page, FORK, WHITE_RESIGNS);
  await expect(plies(page).first()).toHaveAttribute('data-mark', 'blunder');
  await addPerson(page, 'Mia');
  await hasGames(page, 0);
  await switchTo(page, 'Spiller 1');
  await expect.poll(async () => Object.keys(await database(page)).some(key => key.startsWith('card/')), { timeout: 40_000 }).toBe(true);

  await hasGames(page, 1);
  await page.getByRole('button', { name: /^Flere valg/ }).tap();
  await button(page, 'Flytt til en annen spiller').tap();
  await shots(page, 'people-move');
  await button(page, 'Mia').tap();
  await expect(page.getByText('1 parti er flyttet til Mia.')).toBeVisible();
  expect(Object.keys(await database(page)).filter(key => /^(game|review|card|list)\//.test(key))).toEqual([]);
  await switchTo(page, 'Mia');
  await expect(page.getByText('er flyttet')).toBeHidden();
  await visit(page, `review/${ID}`);
  await expect(page.locator('[data-review]')).toHaveAttribute('data-review', 'done');
});

test('a deleted person waits in the trash, and goes for good with it', async ({ page }) => {
  const remove = async name => {
    await visit(page, 'people');
    await button(page, `Endre ${name}`).tap();
    await button(page, 'Slett spiller').tap();
    await button(page.getByRole('dialog', { name: `Slette ${name}?` }), 'Slett spiller').tap();
  };
  await nameFirst(page, 'Kari');
  await begin(page, 'e2e4');
  for (const name of ['Ada', 'Mia', 'Per Kristian Wilhelm', 'Åse']) await addPerson(page, name);
  await shots(page, 'people-home');
  await begin(page, 'd2d4');
  await visit(page, 'people');
  await expectFit(page, 'people');
  await expectAccessible(page);
  await shots(page, 'people');
  await expectDialogToFit(page, 'people: a new one', () => button(page, 'Ny spiller').tap());
  await button(page, 'Ny spiller').tap();
  await page.getByLabel('Navn').fill(' ada');
  await page.keyboard.press('Enter');
  await expect(page.getByText('En annen spiller heter det samme')).toBeVisible();
  await expectAccessible(page);
  await shots(page, 'people-new');
  await visit(page, 'data');
  await expectFit(page, 'data: five people');
  await shots(page, 'people-data', { fullPage: true });

  await remove('Åse');
  await button(page, 'Angre').tap();
  await remove('Kari');
  await page.reload();
  await visit(page, 'deleted');
  await expect(page.locator('[data-deleted]')).toHaveText([/^Kari/]);
  await shots(page, 'people-trash');
  await page.locator('[data-deleted]').getByRole('button').tap();
  await everyoneHas(page, { Kari: 1, Ada: 0, Mia: 0, 'Per Kristian Wilhelm': 0, Åse: 1 });

  await remove('Kari');
  await remove('Ada');
  await visit(page, 'deleted');
  await page.getByRole('button', { name: /^Tøm/ }).tap();
  await expect(page.getByRole('dialog')).toContainText('Kari slettes også for godt');
  await page.getByRole('dialog').getByRole('button', { name: /^Tøm/ }).tap();
  await expect(page.locator('[data-deleted]')).toHaveCount(0);
  await page.reload();
  await everyoneHas(page, { Mia: 0, 'Per Kristian Wilhelm': 0, Åse: 1 });
  const left = await databases(page);
  expect([left.length, left.includes('sjakk')]).toEqual([3, false]);
});
