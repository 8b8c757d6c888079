import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { database, relisted, storedMoves } from './database.js';
import { holdDatabase, withQuota } from './support/device.js';
import { boardReady, button, expect, expectAccessible, play, root, shots, test } from './support/index.js';

const V1 = JSON.parse(readFileSync(join(root, 'tests/fixtures/storage-v1.json'), 'utf8'));

const plies = (page, count) => expect(page.locator('[data-ply]')).toHaveCount(count);
const rows = page => page.locator('[data-game]');
const warning = page => page.locator('.banner');
const stores = (page, ...games) => expect.poll(() => storedMoves(page)).toEqual(games);

test.use({ serviceWorkers: 'block' });

async function newGame(page, moves) {
  await page.goto('./#/new?local=1');
  await play(page, moves);
  await plies(page, moves.split(' ').length);
}

/** A page of the same origin on which the app does not run. */
async function bystander(context) {
  const page = await context.newPage();
  await page.goto('./manifest.json');
  return page;
}

test('a page killed just after a move keeps the move', async ({ page, context }) => {
  await newGame(page, 'e2e4');
  await stores(page, 'e2e4');
  const address = page.url();
  // While this transaction runs, the app's save cannot have reached the database.
  const release = await holdDatabase(page);
  await play(page, 'e7e5');
  await plies(page, 2);
  const devtools = await context.newCDPSession(page);
  await Promise.all([page.waitForEvent('crash'), void devtools.send('Page.crash').catch(() => {})]);
  await release();

  const reopened = await bystander(context);
  expect(await storedMoves(reopened)).toEqual(['e2e4']);
  await reopened.goto(address);
  await plies(reopened, 2);
  await stores(reopened, 'e2e4 e7e5');
  await expect.poll(() => reopened.evaluate(() => Object.keys(localStorage).filter(key => key.includes('draft')))).toEqual([]);
});

test('work that is cut off as the page is left is no error, and is done when it is back', async ({ page }) => {
  /** Holds up the transaction that `act` begins until the page has been left. */
  const cutOff = async (act, leave) => {
    const release = await holdDatabase(page);
    await page.evaluate(() => {
      const begin = IDBDatabase.prototype.transaction;
      window.hasBegun = false;
      IDBDatabase.prototype.transaction = function (...given) {
        window.hasBegun = true;
        return begin.apply(this, given);
      };
    });
    await act();
    await expect.poll(() => page.evaluate(() => window.hasBegun)).toBe(true);
    await leave();
    await release();
  };
  const leaveAndReturn = async () => {
    for (const name of ['pagehide', 'pageshow']) await page.evaluate(name => dispatchEvent(new Event(name)), name);
  };
  await newGame(page, 'e2e4');
  await stores(page, 'e2e4');
  await cutOff(() => play(page, 'e7e5'), leaveAndReturn);
  await stores(page, 'e2e4 e7e5');
  await cutOff(() => page.goto('./#/games'), () => page.reload());
  await expect(rows(page)).toHaveCount(1);
  expect(await page.evaluate(() => localStorage['sjakk.errors'])).toBeUndefined();
});

test('with storage full, play goes on with a warning, and is saved once there is room', async ({ startBrowser, baseURL }) => {
  const [page, setQuota] = await withQuota(startBrowser, baseURL);
  await setQuota(1);
  await newGame(page, 'e2e4 e7e5');
  await expect(warning(page)).toContainText('Enheten er full');
  await shots(page, 'storage-full');
  await expectAccessible(page);
  expect(await storedMoves(page)).toEqual([]);
  await page.reload();
  await plies(page, 2);

  await setQuota(undefined);
  await play(page, 'g1f3');
  await expect(warning(page)).toBeHidden();
  await stores(page, 'e2e4 e7e5 g1f3');
});

test('with no storage at all, play goes on with a warning, and the game can be taken out', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get });
  });
  await newGame(page, 'e2e4 e7e5');
  await expect(warning(page)).toContainText('Nettleseren lar ikke appen lagre');
  await button(warning(page), 'Lukk').click();
  await page.goto('./#/games');
  await rows(page).getByRole('link').click();
  await play(page, 'g1f3');
  await page.goto('./#/data');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Last ned sikkerhetskopi').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('e2e4 e7e5 g1f3');
});

test('the same game in two tabs stays in step, and loses nothing when it cannot', async ({ page, context }) => {
  await newGame(page, 'e2e4');
  const other = await context.newPage();
  await other.goto(page.url());
  await play(other, 'e7e5');
  await plies(page, 2);
  await play(page, 'g1f3');
  await plies(other, 3);

  // A tab that is frozen in the background hears nothing.
  await other.addInitScript(() => delete window.BroadcastChannel);
  await other.reload();
  await boardReady(other);
  await play(page, 'b8c6 f1b5');
  await stores(page, 'e2e4 e7e5 g1f3 b8c6 f1b5');
  await play(other, 'g8f6');
  await expect(warning(other)).toContainText('to faner');
  await plies(other, 5);
  await stores(page, 'e2e4 e7e5 g1f3 b8c6 f1b5', 'e2e4 e7e5 g1f3 g8f6');
});

test('version 1 opens whole, and a damaged or newer record harms no other', async ({ page }) => {
  await page.goto('./manifest.json');
  await database(page, V1.indexedDB);
  await page.evaluate(entries => Object.assign(localStorage, entries), V1.localStorage);
  await page.goto('./#/games');
  await expect(rows(page)).toHaveCount(7);
  expect(await storedMoves(page)).toContain('e2e4 e7e5 g1f3 b8c6');

  const [damaged, newer, unlisted] = Object.keys(await relisted(page)).filter(key => key.startsWith('list/'));
  const record = listed => `game/${listed.split('/')[2]}`;
  const future = '{"version":99,"game":"something else"}';
  await database(page, { [damaged]: 7, [record(damaged)]: '{"version":1,"da', [newer]: future, [record(newer)]: future, [unlisted]: '' });
  await page.reload();
  await expect(rows(page)).toContainText(['Partiet er skadet', 'krever en nyere utgave', 'Bjørn']);
  await expect(rows(page)).toHaveCount(7);
  for (const [index, message] of ['Appen klarer ikke å lese det', 'ligger urørt'].entries()) {
    await rows(page).nth(index).getByRole('link').click();
    await expect(page.getByRole('alert')).toContainText(message);
    await page.goBack();
  }
  await rows(page).first().getByRole('button').click();
  await button(page, 'Slett partiet').click();
  await expect(rows(page)).toHaveCount(6);
  expect((await database(page))[record(newer)]).toBe(future);
});

test('a database that a newer version has upgraded is left alone', async ({ page, context }) => {
  await newGame(page, 'e2e4');
  await stores(page, 'e2e4');
  const newer = await bystander(context);
  await newer.evaluate(() => new Promise(resolve => indexedDB.open('sjakk', 2).addEventListener('success', resolve)));
  await play(page, 'e7e5 g1f3');
  await expect(warning(page)).toContainText('nyere utgave');
  await page.reload();
  await plies(page, 3);
  expect(await storedMoves(newer)).toEqual(['e2e4']);
});
