// Against stand-ins only: none of this has been tried on an iPhone.
import { IPHONE, holdDatabase, installedIphone } from './support/device.js';
import { boardReady, button, expect, expectAccessible, plies, shots, square, tap, test } from './support/index.js';
import { drag } from './support/touch.js';

const phone = page => page.evaluate(() => window.phone);
const lastBackup = page => page.evaluate(() => localStorage['sjakk.last-backup']);

test.use({ serviceWorkers: 'block', userAgent: IPHONE, permissions: ['clipboard-read', 'clipboard-write'] });
test.beforeEach(({ page }) => page.addInitScript(installedIphone));

test('a backup goes through the share sheet, and counts only once that has taken it', async ({ page }) => {
  await page.goto('./#/new?local=1');
  await tap(page, 'e2e4');
  await page.goto('./#/data');
  await expect(page.getByText('Du har ikke tatt noen kopi')).toBeVisible();

  // It takes so long to make that the tap no longer counts.
  const release = await holdDatabase(page);
  await button(page, 'Lagre sikkerhetskopi').tap();
  await expect.poll(() => page.evaluate(() => navigator.share({}).catch(error => error.name))).toBe('NotAllowedError');
  await release();
  await expect(page.getByText('klar, men ikke lagret')).toBeVisible();

  await page.evaluate(() => (window.phone.answer = 'cancel'));
  await button(page, 'Lagre sikkerhetskopi').tap();
  await expect(page.getByText('kopien er ikke lagret')).toBeVisible();
  await shots(page, 'backup-cancelled');
  expect(await lastBackup(page)).toBeUndefined();

  await page.evaluate(() => (window.phone.answer = 'save'));
  await button(page, 'Lagre sikkerhetskopi').tap();
  await expect(page.getByText('Kopien har 1 parti.')).toBeVisible();
  expect(await phone(page)).toMatchObject({ downloads: 0, shared: [{ name: expect.stringMatching(/\.json$/), text: expect.stringContaining('e2e4') }] });
  expect(await lastBackup(page)).toBeDefined();
});

test('an export goes through the share sheet, and stays open if that is closed', async ({ page }) => {
  await page.goto('./#/new?local=1');
  await tap(page, 'e2e4');
  await page.goto('./#/games');
  await page.getByRole('button', { name: /^Flere valg/ }).tap();
  await button(page, 'Eksporter').tap();
  for (const answer of ['cancel', 'save']) {
    await page.evaluate(answer => (window.phone.answer = answer), answer);
    await button(page, 'Lagre eller del').tap();
  }
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await phone(page)).toMatchObject({ downloads: 0, shared: [{ name: expect.stringMatching(/\.pgn$/), text: expect.stringContaining('1. e4') }] });
});

test('one tap gives sound and the wake lock to the drags that follow, and the edge files hold the touch', async ({ page }) => {
  await page.goto('./#/new?local=1');
  await boardReady(page);
  await page.evaluate(() => addEventListener('touchstart', event => (window.held ??= []).push(event.defaultPrevented), { passive: true }));
  await drag(square(page, 'a2'), square(page, 'a4'));
  await expect(plies(page)).toHaveCount(1);
  expect(await phone(page)).toMatchObject({ locks: 0 });
  await square(page, 'd5').tap();
  await expect.poll(async () => (await phone(page)).locks).toBe(1);
  await expect.poll(() => page.evaluate(() => navigator.share({}).catch(error => error.name))).toBe('NotAllowedError');
  const { audible } = await phone(page);
  await drag(square(page, 'h7'), square(page, 'h5'));
  await expect.poll(async () => (await phone(page)).audible).toBe(audible + 1);
  expect(await page.evaluate(() => window.held)).toEqual([true, false, true]);
});

test('«Om denne enheten» copies what a report needs, and sends nothing', async ({ page, host }) => {
  host.remove(/^stockfish\//);
  await page.goto('./#/new?ole=3');
  await expect(page.getByText('feil 404')).toBeVisible();
  await page.goto('./#/settings');
  const asked = host.requests.length;
  await button(page, 'Om denne enheten').tap();
  await expect(page.getByText('Varig lagring')).toBeVisible();
  await button(page, 'Kopier til feilrapport').tap();
  await expect(page.getByText('Kopiert.')).toBeVisible();
  await shots(page, 'device', { fullPage: true });
  await expectAccessible(page);
  const report = await page.evaluate(() => navigator.clipboard.readText());
  for (const fact of [IPHONE, 'installert app: Ja', 'Stockfish 18: Ikke lastet ned', 'Tilstand: Virker', 'the host answered 404']) expect(report).toContain(fact);
  expect(host.requests.slice(asked).filter(path => !path.startsWith('icons/'))).toEqual([]);
});
