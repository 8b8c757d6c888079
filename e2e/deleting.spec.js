import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { database, relisted, storedMoves } from './database.js';
import { withQuota } from './support/device.js';
import { button, expect, expectAccessible, link, plies, root, shots, tap, test } from './support/index.js';
import { doubleTap } from './support/touch.js';

const SAMPLE = JSON.parse(readFileSync(join(root, 'tests/fixtures/storage-v2.json'), 'utf8')).indexedDB;
const STORED = Object.fromEntries(Object.entries(SAMPLE).filter(([, value]) => !value.includes('"friend"')));
const DAY = 24 * 3_600_000;

const rows = page => page.locator('[data-game]');
const deleted = page => page.locator('[data-deleted]');
const confirm = (page, name) => button(page.getByRole('dialog'), name).tap();

test.use({ serviceWorkers: 'block' });

async function open(page, route, entries = STORED) {
  await page.goto('./manifest.json');
  await database(page, entries);
  await page.goto(`./#/${route}`);
}

async function deleteFirstGame(page) {
  const count = await rows(page).count();
  await rows(page).first().getByRole('button').tap();
  await doubleTap(button(page, 'Slett partiet'));
  await expect(rows(page)).toHaveCount(count - 1);
}

test('games, a review and the statistics all come back after a restart', async ({ page }) => {
  await open(page, 'games');
  const before = await relisted(page);
  await page.goto('./#/review/5eb4fd194882f78f');
  await doubleTap(button(page, 'Slett gjennomgangen'));
  await expect(rows(page)).toHaveCount(7);
  await deleteFirstGame(page);
  await deleteFirstGame(page);

  await page.goto('./#/ole');
  await expect(button(page, 'Slett alt')).toHaveAccessibleDescription(/statistikken, og 2 partier mot Ole/);
  await doubleTap(button(page, 'Slett alt'), 300);
  await expect(button(page, 'Slett alt')).toBeDisabled();
  await button(page, 'Angre').tap();
  await button(page, 'Slett alt').tap();

  await page.goto('./#/games');
  await button(page, 'Valg for alle partiene i listen').tap();
  await doubleTap(button(page, 'Slett 3 partier'));
  await expect(page.getByRole('dialog', { name: 'Slette 3 partier?' })).toBeVisible();
  await shots(page, 'delete-many');
  await confirm(page, 'Slett 3 partier');
  await expect.poll(() => storedMoves(page)).toEqual([]);

  await page.reload();
  await link(page, 'Nylig slettet').tap();
  await expect(deleted(page)).toContainText(['3 partier', 'Statistikken og 2 partier', 'Kåre', 'Kåre', 'Gjennomgang']);
  await shots(page, 'trash');
  await expectAccessible(page);
  await button(deleted(page).last(), 'Hent tilbake').tap();
  await expect(page.getByText('Partiet er også slettet.')).toBeVisible();
  for (const left of [4, 3, 2, 1, 0]) {
    await doubleTap(button(deleted(page).first(), 'Hent tilbake'));
    await expect(deleted(page)).toHaveCount(left);
  }
  await shots(page, 'trash-empty');
  // A record that is written again gets today's version.
  const data = entries => Object.entries(entries).map(([key, value]) => [key, JSON.parse(value).data]);
  expect(data(await database(page))).toEqual(data(before));
});

test('in practice «Neste» and the bin act once, and a card comes back', async ({ page }) => {
  const [, card] = Object.entries(STORED).find(([key]) => key.startsWith('card/'));
  const unanswered = { ...JSON.parse(card).data, streak: 0, answered: null };
  const cards = ['8/7p', '8/6p1', '8/5p2', '8/4p3'].map(ranks => {
    const moment = { game: { fen: `k7/${ranks}/8/8/8/P7/K7 w - - 0 1`, moves: '' }, best: '0 a2a3', played: '-300 a2a4' };
    return { ...unanswered, moment };
  });
  await open(page, 'practice', { practice: JSON.stringify({ version: 1, data: { cards } }) });
  await button(page, 'Start treningen').tap();
  await tap(page, 'a2a3');
  await doubleTap(button(page, 'Neste'));
  await expect(page.getByText('2 av 4')).toBeVisible();
  await doubleTap(button(page, 'Fjern stillingen fra treningen'));
  await expect(page.getByText('3 av 4')).toBeVisible();
  await page.goto('./#/deleted');
  await page.reload();
  await button(page, 'Hent tilbake').tap();
  await expect(deleted(page)).toHaveCount(0);
  expect(Object.keys(await database(page)).map(key => key.split('/')[0])).toEqual([...Array(4).fill('card'), 'day', 'round']);
});

test('what is deleted stays seven days, and can be emptied at once', async ({ page }) => {
  await open(page, 'games');
  await expect(rows(page)).toHaveCount(7);
  await deleteFirstGame(page);
  await page.clock.setSystemTime(Date.now() + 6.9 * DAY);
  await deleteFirstGame(page);
  await link(page, 'Nylig slettet').tap();
  await expect(deleted(page)).toContainText(['7 dager igjen', 'Siste dag']);
  await page.clock.setSystemTime(Date.now() + 7.1 * DAY);
  await page.reload();
  const inTrash = async () => Object.keys(await database(page)).filter(key => key.startsWith('trash')).length;
  await expect.poll(inTrash).toBe(3);
  await doubleTap(button(page, 'Tøm nå'));
  await confirm(page, 'Tøm nå');
  await expect(page.getByText('Her er det tomt')).toBeVisible();
  expect([await inTrash(), (await storedMoves(page)).length]).toEqual([0, 5]);
});

test('what is deleted stays seven days though the clock has been a year wrong', async ({ page }) => {
  await page.clock.setSystemTime(Date.now() - 365 * DAY);
  await open(page, 'games');
  await expect(rows(page)).toHaveCount(7);
  await deleteFirstGame(page);
  await link(page, 'Nylig slettet').tap();
  const dated = async () => JSON.parse(Object.entries(await database(page)).find(([key]) => key.startsWith('trash/'))[1]).data.when;
  for (const now of [Date.now(), Date.now() + 365 * DAY, Date.now()]) {
    await page.clock.setSystemTime(now);
    await page.reload();
    await expect(deleted(page)).toContainText('7 dager igjen');
    await expect.poll(async () => Math.abs((await dated()) - now)).toBeLessThan(DAY);
  }
});

test('an entry that localStorage will not take back stays in the trash', async ({ page }) => {
  await page.goto('./#/enter');
  await tap(page, 'e2e4');
  await button(page, 'Begynn på nytt').tap();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await button(page, 'Angre').tap();
  await expect(page.getByText('Hentet tilbake, men ikke lagret')).toBeVisible();
  await page.goto('./#/deleted');
  await page.reload();
  await expect(deleted(page)).toContainText('Parti du holdt på å føre inn');
});

test('a discarded entry comes back, and two tabs lose none', async ({ page, context }) => {
  await page.goto('./#/enter');
  const other = await context.newPage();
  await other.goto('./#/enter');
  await tap(page, 'e2e4 e7e5');
  await expect(plies(other)).toHaveCount(2);
  await doubleTap(button(other, 'Begynn på nytt'));
  await expect(plies(page)).toHaveCount(0);

  // A tab that is frozen in the background hears nothing.
  await other.addInitScript(() => addEventListener('storage', event => event.stopImmediatePropagation(), true));
  await other.reload();
  await expect(button(other, 'Ferdig')).toBeVisible();
  await tap(page, 'd2d4');
  await expect.poll(() => other.evaluate(() => localStorage['sjakk.draft.entry'])).toContain('d2d4');
  await tap(other, 'c2c4');
  await page.goto('./#/deleted');
  await expect(deleted(page)).toHaveCount(2);
  await button(deleted(page).last(), 'Hent tilbake').tap();
  await expect(plies(page)).toHaveText(['e4', 'e5']);
  const trashed = async () => Object.entries(await database(page)).filter(([key]) => key.startsWith('trashed/'));
  await expect.poll(async () => (await trashed()).map(([, text]) => JSON.parse(text).data.record.sheet.game.moves).sort()).toEqual(['c2c4', 'd2d4']);
});

test('on a full device a deleted game stays deleted, can be had back, and is emptied for good', async ({ startBrowser, baseURL }) => {
  const [page, setQuota] = await withQuota(startBrowser, baseURL, STORED);
  await setQuota(1);
  await page.goto('./#/new?local=1');
  await tap(page, 'a2a3');
  await expect(button(page, 'Kan ikke lagre')).toBeVisible();
  await page.goto('./#/games');
  await expect(rows(page)).toHaveCount(8);
  await deleteFirstGame(page);
  await deleteFirstGame(page);
  await deleteFirstGame(page);
  await page.reload();
  await expect(rows(page)).toHaveCount(5);
  expect(await database(page)).toEqual(STORED);

  await link(page, 'Nylig slettet').tap();
  await button(deleted(page).first(), 'Hent tilbake').tap();
  await expect(page.getByText('Hentet tilbake.')).toBeVisible();
  await button(page, 'Tøm nå').tap();
  await confirm(page, 'Tøm nå');
  await expect(page.getByText('«Nylig slettet» er tømt.')).toBeVisible();
  expect(await storedMoves(page)).toHaveLength(6);
  await setQuota(undefined);
  await page.goto('./#/games');
  await page.reload();
  await expect(rows(page)).toHaveCount(6);
  await expect(link(page, 'Nylig slettet')).toBeHidden();
});
