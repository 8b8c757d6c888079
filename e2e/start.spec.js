import { appStored, button, expect, shots, test } from './support/index.js';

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

test('Chromium finds the app installable', async ({ startBrowser }) => {
  const page = await startBrowser();
  await page.goto('./');
  await appStored(page);
  const devtools = await page.context().newCDPSession(page);
  expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);
  expect((await devtools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
});
