import { appStored, button, expect, play, plies, shots, test } from './support/index.js';

test('the page says what is coming before the app arrives', async ({ page, host }) => {
  host.stall(/app-.*\.wasm/);
  await page.goto('./', { waitUntil: 'domcontentloaded' });
  await expect(page.getByText('Setter opp brikkene')).toBeVisible();
  await expect(page.getByText('Setting up the pieces')).toBeHidden();
  await expect(page.getByText('lengre tid enn vanlig')).toBeHidden();
  await shots(page, 'splash');
});

test('a load that fails says so, and can be tried again', async ({ page, host }) => {
  host.cut(/app-.*\.wasm/);
  await page.goto('./');
  await expect(page.getByText('Appen ble ikke lastet helt inn')).toBeVisible();
  await shots(page, 'splash-failed');
  host.mend();
  await button(page, 'Prøv igjen').click();
  await appStored(page);
  await expect(page.getByText('Appen ble ikke lastet helt inn')).toBeHidden();
});

test('a browser without wasm SIMD is told what it takes, in its own language', async ({ newDevice }) => {
  const page = await newDevice({ locale: 'de-DE' });
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.goto('./');
  await expect(page.getByText('This browser cannot run the app')).toBeVisible();
});

test('a crash says so, and the game is there afterwards', async ({ page, crashes }) => {
  await page.goto('./#/new?local=1&help=0');
  await play(page, 'e2e4 e7e5');
  await appStored(page);
  await page.evaluate(() => reportError(new WebAssembly.RuntimeError('unreachable')));
  await expect(page.getByText('Appen stoppet på grunn av en feil')).toBeVisible();
  await button(page, 'Prøv igjen').click();
  await expect(plies(page)).toHaveCount(2);
  crashes.length = 0;
});

test('a panic shows its message', async ({ page, crashes }) => {
  await page.addInitScript(() => (window.Worker = undefined));
  await page.goto('./#/new?local=1&help=1');
  await expect(page.getByText('Appen stoppet på grunn av en feil')).toBeVisible();
  await expect(page.getByText(/panicked at .*failed to spawn worker/s)).toBeVisible();
  await shots(page, 'splash-crashed');
  crashes.length = 0;
});

test('a start from the device shows the splash only if it is slow', async ({ page }) => {
  await page.goto('./');
  await appStored(page);
  await page.addInitScript(() => (WebAssembly.instantiate = () => new Promise(() => {})));
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.reload();
  await expect(page.getByText('Setter opp brikkene')).toBeHidden();
  await page.clock.runFor(1000);
  await expect(page.getByText('Setter opp brikkene')).toBeVisible();
});

test('home offers a game without moves only while it is the latest', async ({ page }) => {
  const offered = page.getByRole('link', { name: 'Fortsett partiet' });
  await page.goto('./#/new?local=1&help=0');
  await button(page, 'Til forsiden').click();
  await expect(page.locator('.invitation')).toContainText('ingen trekk');
  await page.goto('./#/new?local=1&help=0');
  await play(page, 'e2e4');
  await button(page, 'Til forsiden').click();
  await expect(page.locator('.invitation')).toContainText('1 trekk');
  await expect(offered).toHaveCount(1);
});
