// Home's next step, its three places, the level, and the trace of effort.
import { join } from 'node:path';
import { database } from './database.js';
import { expectFit } from './layout/phones.js';
import { addPerson, nameFirst } from './people-setup.js';
import { Sites } from './support/sites.js';
import { button, expect, expectAccessible, link, shots, tap, test } from './support/index.js';

test.use({ serviceWorkers: 'block', reducedMotion: 'reduce', viewport: { width: 375, height: 667 } });

const step = page => page.locator('.invitation');
const row = (page, name) => page.getByRole('link', { name: new RegExp(`^${name}`) });
const stored = (version, data) => JSON.stringify({ version, data });
const win = (id, age) => [`result/${id}`, stored(2, { game: id, opponent: { ole: { age, odds: null } }, outcome: 'won', ended: 1000 })];

/** Ends on the Home of the last. */
async function family(page, ...names) {
  await nameFirst(page, names[0]);
  for (const name of names.slice(1)) await addPerson(page, name);
}

/** On an iPhone SE, under its status bar. */
async function expectInView(page, name) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 20, bottom: 0, left: 0, right: 0 } });
  for (const part of [page.locator('.people-bar'), step(page), page.locator('.places')]) await expect(part).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await picture(page, name);
}

async function picture(page, name) {
  if (process.env.SJAKK_SHOTS) await page.screenshot({ path: join(process.env.SJAKK_SHOTS, `375x667-${name}.png`), animations: 'disabled' });
  await shots(page, name, { fullPage: true });
}

test('a new child is asked once, follows the green button, and leaves a trace', async ({ page }) => {
  await family(page, 'Kari', 'Per', 'Ida');
  await expectInView(page, 'home-new-child-asked');
  await button(page, 'Jeg er helt ny').tap();
  await expect(link(page, 'Begynn her')).toBeVisible();
  await expectInView(page, 'home-new-child-answered');
  await link(page, 'Begynn her').tap();
  await tap(page, 'd2d6');
  await expect(page.locator('.won')).toBeVisible();
  await page.goto('./#/');
  await expect(link(page, 'Neste leksjon')).toHaveAttribute('href', '#/learn/rook-2');
  await expectInView(page, 'home-returning-child');

  await link(page, 'Trening').tap();
  await expect(page.locator('.effort li')).toHaveText([/^1 dag /, /^0 oppgaver/, /^1 leksjon /, /^0 seire/]);
  await picture(page, 'place-train');
  await link(page, 'Se hva alle har gjort').tap();
  await expect(page.locator('.effort-of')).toHaveText([/^Kari0 dager/, /^Per0 dager/, /^Ida1 dag .*1 leksjon .*i dag/]);
  await picture(page, 'effort');
  await page.goto('./#/play');
  await expect(link(page, 'Spill mot Mia')).toBeVisible();
  await picture(page, 'place-play');
  await link(page, 'Spill mot Mia').tap();
  await tap(page, 'e2e4');
  await button(page, 'Til forsiden').tap();
  await expect(step(page)).toContainText(/Mia.*Fortsett partiet/);
  await expectInView(page, 'home-returning-child-game');
});

test('someone who plays a lot is led from fetching to «Fremgang»', async ({ page, host }) => {
  (await Sites.for(page, host)).play(5);
  await family(page, 'Ida', 'Per', 'Kari');
  await button(page, 'Jeg spiller mye').tap();
  await expect(step(page)).toContainText('lichess');
  await expectInView(page, 'home-adult');
  await expectAccessible(page);
  await link(page, 'Hent partiene mine').tap();
  await button(page, 'lichess').tap();
  await page.getByLabel('Brukernavn på lichess').fill('karin');
  await button(page, 'Hent partier').tap();
  await expect(page.getByText('5 partier er importert.')).toBeVisible();
  await page.goto('./#/');
  await expect(link(page, 'Gå gjennom partiene')).toHaveAttribute('href', '#/progress');
  await expectInView(page, 'home-adult-fetched');
  await link(page, 'Partier').tap();
  await expect(page.locator('[data-game]')).toHaveCount(5);
  await picture(page, 'place-games');
  await page.goBack();
  await expectFit(page, 'home: fetched');
});

test('earlier results are asked nothing, and give way to a new level; a choice is remembered', async ({ page }) => {
  await page.goto('./manifest.json');
  await database(page, Object.fromEntries([win('00000000000000a1', 12)]));
  await page.goto('./');
  await expect(link(page, 'Ta dagens runde')).toBeVisible();
  await expectInView(page, 'home-round');
  await link(page, 'Spill').tap();
  await expect(link(page, 'Spill mot Emil'), 'one rung above Ole 3').toBeVisible();
  await row(page, 'Mot maskinen').tap();
  await page.getByRole('radio', { name: 'Helt ny' }).tap();
  await expect(link(page, 'Spill mot Mia')).toBeVisible();
  await picture(page, 'chooser');

  await page.getByRole('button', { name: /^Ole 5 år/ }).tap();
  await page.reload();
  await expect(link(page, 'Spill mot Ole 5 år')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Ole 5 år/ })).toBeInViewport();
  await picture(page, 'chooser-ole');
  await page.goBack();
  await expect(row(page, 'Spill mot')).toHaveText([/Mia/, /Ole 5 år/]);
  await expectFit(page, 'play: a choice and a trophy');
});

test('the download that an installed app leads with leaves the question and the places in view', async ({ newDevice }) => {
  const page = await newDevice({ viewport: { width: 375, height: 667 }, serviceWorkers: 'allow' });
  await page.addInitScript(() => (navigator.standalone = true));
  await family(page, 'Kari', 'Ida');
  await expect(button(page, 'Gjør klar for bruk uten nett')).toBeInViewport({ ratio: 1 });
  await expectInView(page, 'home-installed');
  await button(page, 'Jeg kan reglene').tap();
  await expect(link(page, 'Spill mot Noah')).toBeVisible();
  await expectInView(page, 'home-installed-answered');
});
