import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { stamp } from '../tools/site/stamp.js';
import { appStored, board, button, dist, expect, expectAccessible, link, play, playAnyMove, plies, shots, test } from './support/index.js';

const NEXT_STYLES = 'assets/app-next.css';
const NEXT_MARK = '/* next */';

/** The files of a later build: a renamed stylesheet, a changed file under its old name, and so a new stamp. */
function nextBuild(host) {
  const assets = readdirSync(join(dist, 'assets')).filter(name => !/\.(br|gz)$/.test(name));
  const paths = ['index.html', 'house-loader.js', 'file-loader.js', 'manifest.json', 'icons/icon.svg', ...assets.map(name => `assets/${name}`)];
  const files = new Map(paths.map(path => [path, host.read(path)]));
  const styles = paths.find(path => path.endsWith('.css'));
  files.set(NEXT_STYLES, files.get(styles)).delete(styles);
  files.set('index.html', Buffer.from(String(files.get('index.html')).replace(styles, NEXT_STYLES)));
  files.set('house-loader.js', Buffer.from(files.get('house-loader.js') + NEXT_MARK));
  return stamp(files);
}

function deploy(host, except) {
  host.mend();
  for (const [path, contents] of nextBuild(host)) if (path !== except) host.swap(path, contents);
}

/** Which build the page is of, and which one it gets when it asks for another file. */
const builds = page =>
  page.evaluate(
    async ([styles, mark]) => {
      const isNext = [document.querySelector(`link[href="${styles}"]`), (await (await fetch('house-loader.js')).text()).includes(mark)];
      return isNext.map(next => (next ? 'next' : 'first'));
    },
    [NEXT_STYLES, NEXT_MARK],
  );

/** Has the browser look for a new build, as it does by itself now and then. Returns how that build ended up. */
const lookForUpdate = page =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === 'installing') await new Promise(resolve => (worker.onstatechange = resolve));
    return worker?.state ?? 'redundant';
  });

const offer = page => page.getByText('En ny utgave er klar');
const goHome = page => button(page, 'Til forsiden').click();

test('a version deployed in mid-game waits to be asked for, and keeps the game and the engine', async ({ page, host }) => {
  await page.goto('./#/new?ole=3&side=white&help=0');
  await play(page, 'e2e3');
  await appStored(page);
  deploy(host);
  expect(await lookForUpdate(page)).toBe('installed');

  await play(page, 'a2a3');
  await expect(plies(page)).toHaveCount(4);
  await expect(offer(page)).toBeHidden();
  await page.reload();
  await expect(plies(page)).toHaveCount(4);
  expect(await builds(page)).toEqual(['first', 'first']);
  const position = await board(page).getAttribute('data-fen');

  await host.stop();
  await goHome(page);
  await expect(offer(page)).toBeVisible();
  await shots(page, 'update');
  await expectAccessible(page);
  await Promise.all([page.waitForEvent('load'), button(page, 'Oppdater').click()]);
  expect(await builds(page)).toEqual(['next', 'next']);
  await expect(page.locator('[data-offline]')).toHaveAttribute('data-offline', 'ready');
  await expect(offer(page)).toBeHidden();
  expect((await page.evaluate(() => caches.keys())).filter(name => name.startsWith('sjakk-app'))).toHaveLength(1);

  await page.getByRole('link', { name: 'Fortsett partiet' }).click();
  await expect(board(page)).toHaveAttribute('data-fen', position);
  await playAnyMove(page);
  await expect(plies(page)).toHaveCount(6);
});

test('a version deployed half-way is never used, and is offered once it is whole', async ({ page, host }) => {
  await page.goto('./#/new?local=1&help=0');
  await play(page, 'e2e4 e7e5');
  await appStored(page);

  const halfWays = {
    'a file is missing': () => deploy(host, NEXT_STYLES),
    'a file is still the old one': () => deploy(host, 'house-loader.js'),
    'the page is still the old one': () => deploy(host, 'index.html'),
    'a fallback page stands in for a file': () => (deploy(host), host.swap(NEXT_STYLES, '<!doctype html>')),
    'a file is cut short': () => (deploy(host), host.cut(/house-.*\.wasm/)),
  };
  for (const [fault, cause] of Object.entries(halfWays)) {
    cause();
    expect(await lookForUpdate(page), fault).toBe('redundant');
  }
  await page.reload();
  await expect(plies(page)).toHaveCount(2);
  expect(await builds(page)).toEqual(['first', 'first']);
  await goHome(page);
  await expect(link(page, 'Trening')).toBeVisible();
  await expect(offer(page)).toBeHidden();

  deploy(host);
  await expect(async () => {
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(offer(page)).toBeVisible({ timeout: 2000 });
  }).toPass({ timeout: 15_000 });
});

test('an update waits for a game in another tab', async ({ page, context, host }) => {
  await page.goto('./');
  await appStored(page);
  const other = await context.newPage();
  await other.goto('./#/new?local=1&help=0');
  await play(other, 'e2e4');
  deploy(host);
  await lookForUpdate(page);

  await button(page, 'Oppdater').click();
  await expect(page.getByText('åpen i en annen fane')).toBeVisible();
  await shots(page, 'update-blocked');
  await play(other, 'e7e5');
  expect(await builds(other)).toEqual(['first', 'first']);

  await other.close();
  // The browser takes a moment to forget a closed tab, and until then the answer is the same.
  let reloaded = false;
  page.once('load', () => (reloaded = true));
  await expect(async () => {
    if (!reloaded) await button(page, 'Oppdater').click({ timeout: 1000 });
    expect(reloaded).toBe(true);
  }).toPass({ timeout: 30_000, intervals: [1000] });
  expect(await builds(page)).toEqual(['next', 'next']);
});
