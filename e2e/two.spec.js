// Two of the device's people play each other.
import { expectDialogToFit, expectFit } from './layout/phones.js';
import { withQuota } from './support/device.js';
import { board, boardReady, button, expect, expectAccessible, plies, shots, tap, test } from './support/index.js';

test.use({ serviceWorkers: 'block' });

/** The first is the one who holds the device. Each one's mark is 100 more than their place. */
const FAMILY = [['Pappa', 'bear', 'plays_a_lot'], ['Ada', 'fox', 'new'], ['Anne-Margrethe Østby', 'frog', null]];

async function moveIn(page) {
  await page.goto('./manifest.json');
  await page.evaluate(family => family.forEach(([name, face, experience], id) => {
    const [hex, data] = [String(id).padStart(8, '0'), { id, name, face, known_as: [100 + id], added: id, changed: 0, deleted: null }];
    localStorage.setItem(`sjakk.person.${hex}`, JSON.stringify({ version: 1, data }));
    localStorage.setItem(id ? `sjakk-${hex}.settings` : 'sjakk.settings', JSON.stringify({ version: 3, experience }));
  }), FAMILY);
}

async function gamesOf(page, name) {
  await page.goto('./#/people');
  await page.locator('[data-person]', { hasText: name }).tap();
  await expect(page).toHaveURL(/#\/$/);
  await page.goto('./#/games');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Partier');
  return page.locator('[data-game]');
}

const seat = (page, side, name) => page.getByRole('radiogroup', { name: side }).getByRole('radio', { name });
const strip = (page, place) => page.locator(`.at-${place} .strip`);
const result = page => page.locator('[data-result]');

test('a parent gives odds, the child is cheered, and both have the game', async ({ page }) => {
  await moveIn(page);
  await page.goto('./#/two');
  await expect(seat(page, 'Svart', 'Ada')).toBeChecked();
  await page.getByRole('switch', { name: 'Spill med klokke' }).tap();
  await expect(page.locator('.suggested')).toContainText(/Pappa: Uten dronning · 5\smin.*Ada: Kandidater · 10\smin.*gjetter/);
  await button(page, 'Bruk').tap();
  await shots(page, 'two-suggested');
  await page.getByRole('switch', { name: 'Sitt overfor hverandre' }).tap();
  await expectAccessible(page);
  await button(page, 'Start partiet').tap();
  await expect(board(page)).toHaveAttribute('data-fen', /\/RNB1KBNR w/);
  await expect(strip(page, 'bottom')).toHaveText(/Pappa.*5:00/);
  await expect(strip(page, 'top')).toHaveText(/Ada.*🔍².*10:00/);
  await expect(page.locator('.at-top')).toHaveCSS('rotate', '180deg');
  await tap(page, 'e1d1 e7e6 a2a3 d8f6 a3a4 f6f2 a4a5 f2f1');
  await expect(result(page)).toContainText(/Ada vant!.*Sammenlagt: Pappa 0–1 Ada/);
  await expect(page.locator('.celebration:has(.face)')).toHaveText('Ada vant!');
  await expect(strip(page, 'top')).toContainText('Du vant!');
  await shots(page, 'two-won');

  await button(page, 'Omkamp').tap();
  await expect(board(page)).toHaveAttribute('data-fen', /^rnb1kbnr/);
  await expect(strip(page, 'bottom')).toHaveText(/Pappa.*5:00/);
  await tap(page, 'e2e4');
  await expect(await gamesOf(page, 'Pappa')).toHaveText([/Ada.*Pågår|Pågår.*Ada/, /Tap/]);
  await expect(await gamesOf(page, 'Ada')).toHaveText([/Pappa/, /Seier/]);
  await page.goto('./#/');
  await page.getByRole('link', { name: /Fortsett partiet/ }).tap();
  await expect(plies(page)).toHaveCount(1);
  await expect(strip(page, 'bottom')).toContainText('Ada');

  await page.goto('./#/two');
  await expect(page.locator('.running-score')).toHaveText('Sammenlagt: Ada 1–0 Pappa');
  await expect(page.locator('.terms')).toHaveText([/Hvit · Kandidater/, /Svart · Uten dronning/]);
  await seat(page, 'Hvit', 'Pappa').tap();
  await expect(page.locator('.terms')).toHaveText([/Hvit · Uten dronning/, /Svart · Kandidater/]);
  await expect(page.getByLabel('Minutter for hvit')).toHaveValue('5');
});

test('the other’s copy outlasts a full device and a kill, and whoever only sets up gets none', async ({ startBrowser, baseURL }) => {
  const [first, setQuota] = await withQuota(startBrowser, baseURL);
  await moveIn(first);
  await setQuota(1);
  await first.goto('./#/two');
  await seat(first, 'Hvit', 'Anne').tap();
  await button(first, 'Start partiet').tap();
  await tap(first, 'f2f3 e7e5 g2g4 d8h4');
  await expect(result(first)).toBeVisible();
  const page = await first.context().newPage();
  // The quota goes with the page that set it.
  await first.close();
  await expect(await gamesOf(page, 'Ada')).toHaveText([/Seier/]);
  await expect(await gamesOf(page, 'Anne')).toHaveText([/Tap/]);
  await gamesOf(page, 'Pappa');
  await expect(page.locator('.empty')).toBeVisible();
});

test('the terms, and a game face to face, fit every phone', async ({ page }) => {
  test.setTimeout(240_000);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./#/two');
  await page.getByRole('switch', { name: 'Sitt overfor hverandre' }).tap();
  await expect(page.getByRole('radio')).toHaveCount(0);
  await expectFit(page, 'two: alone');
  await moveIn(page);
  await page.goto('./#/new?local=1&white=101&black=102&help=2&clock=30&fen=7k/8/8/8/3p4/8/1p4P1/3Q3K%20w');
  await button(page, 'Meny').tap();
  await button(page, 'Sitt overfor hverandre').tap();
  await tap(page, 'h1h2');
  await expectDialogToFit(page, 'facing: promotion', () => tap(page, 'b2b1'));
  await page.goto('./#/new?local=1&white=101&black=102&help=2&clock=30&white_odds=rook');
  await tap(page, 'f2f3');
  await button(page, 'Vis kandidater').tap();
  await expect(page.locator('.assist-move').first()).toBeVisible();
  await expectFit(page, 'facing: candidates', { whole: '.at-panel' });
  await tap(page, 'e7e5 e2e4');
  await expectDialogToFit(page, 'facing: guard', () => tap(page, 'f8a3'));
  await boardReady(page);
  await button(page, 'Gi opp').tap();
  await page.getByRole('radio', { name: 'Ada' }).tap();
  await expectFit(page, 'facing: resign');
  await button(page.getByRole('dialog'), 'Gi opp').tap();
  await expect(result(page)).toContainText('Sammenlagt');
  await expect(page.locator('.celebration')).toHaveCount(0);
  await expectFit(page, 'facing: won', { whole: '.at-panel' });
  await page.goto('./#/two');
  await expect(page.locator('.suggested')).toBeVisible();
  await expectFit(page, 'two: a pair');
  await expectDialogToFit(page, 'two: one side', () => page.locator('.terms').last().tap());
});
