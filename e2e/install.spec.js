import { IPHONE } from './support/device.js';
import { launchOptions } from './support/chromium.js';
import { appStored, button, expect, expectAccessible, link, play, plies, shots, test } from './support/index.js';

test('Chromium finds the app installable', async ({ startBrowser }) => {
  const page = await startBrowser();
  await page.goto('./');
  await appStored(page);
  const devtools = await page.context().newCDPSession(page);
  expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);
  expect((await devtools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
});

test('the manifest’s pictures have their sizes, and each shortcut opens the screen of its name', async ({ page, host }) => {
  const { screenshots, shortcuts } = JSON.parse(host.read('manifest.json'));
  const size = png => `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
  expect(screenshots.map(({ src }) => size(host.read(src)))).toEqual(screenshots.map(({ sizes }) => sizes));
  for (const { name, url } of shortcuts) {
    await page.goto(url);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  }
});

test('the browser’s own prompt is offered, also when it came before the app', async ({ page }) => {
  // No test can answer the real prompt, so this one only counts.
  await page.addInitScript(() => {
    window.prompts = 0;
    const offer = Object.assign(new Event('beforeinstallprompt'), { prompt: () => window.prompts++ });
    addEventListener('DOMContentLoaded', () => dispatchEvent(offer));
  });
  await page.goto('./');
  await button(page, 'Installer').scrollIntoViewIfNeeded();
  await shots(page, 'install');
  await button(page, 'Installer').click();
  await expect(button(page, 'Installer')).toBeHidden();
  expect(await page.evaluate(() => window.prompts)).toBe(1);
});

test('an iPhone gets the steps, until the app is installed', async ({ newDevice }) => {
  const page = await newDevice({ userAgent: IPHONE });
  await page.goto('./');
  await button(page, 'Vis meg').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/Del-knappen/, /Legg til på Hjem-skjerm/, /sjakkmotoren der/]);
  await shots(page, 'install-ios');
  await expectAccessible(page);

  await page.addInitScript(() => (navigator.standalone = true));
  await page.reload();
  await expect(link(page, 'Trening')).toBeVisible();
  await expect(button(page, 'Vis meg')).toBeHidden();
});

test('an insecure address says what it cannot do, and still plays', async ({ startBrowser, host }) => {
  const page = await startBrowser({ args: [...launchOptions.args, '--no-proxy-server', '--host-resolver-rules=MAP sjakk.test 127.0.0.1'] });
  await page.goto(host.url.replace('localhost', 'sjakk.test'));
  await expect(page.getByText('ikke installeres fra denne adressen')).toBeVisible();
  await shots(page, 'install-insecure', { fullPage: true });
  await link(page, 'Spill').click();
  await link(page, 'Spill mot Ole 3 år').click();
  await play(page, 'e2e4');
  await expect(plies(page)).toHaveCount(2);
});

test.describe('games from other apps', () => {
  const PGN = '[White "Åse"]\n[Black "Bjørn"]\n\n1. e4 e5 2. Nf3 *';

  /** Posts a form as the manifest describes it, which is what the share sheet does. */
  async function share(page, host, { text, fileName }) {
    await page.goto('./');
    await appStored(page);
    await host.stop();
    await page.evaluate(
      async shared => {
        const { action, method, enctype, params } = (await (await fetch('manifest.json')).json()).share_target;
        const form = Object.assign(document.createElement('form'), { action, method, enctype });
        const field = form.appendChild(document.createElement(shared.fileName ? 'input' : 'textarea'));
        if (shared.fileName) {
          const transfer = new DataTransfer();
          transfer.items.add(new File([shared.text], shared.fileName));
          Object.assign(field, { type: 'file', name: params.files[0].name, files: transfer.files });
        } else {
          Object.assign(field, { name: params.text, value: shared.text });
        }
        document.body.appendChild(form).submit();
      },
      { text, fileName },
    );
    await page.waitForURL(/#\//);
  }

  async function expectImported(page) {
    await expect(page.getByText(/1 parti/).first()).toBeVisible();
    await page.goto('./#/games');
    await expect(page.locator('[data-game]')).toHaveText([/Åse.*Bjørn/]);
  }

  test('shared text is imported, offline too', async ({ page, host }) => {
    await share(page, host, { text: PGN });
    await expectImported(page);
  });

  test('a shared file is imported, and is not kept lying about', async ({ page, host }) => {
    await share(page, host, { text: PGN, fileName: 'Åses parti.pgn' });
    await expectImported(page);
    expect(await page.evaluate(() => caches.has('sjakk-shared'))).toBe(false);
  });

  test('a file opened with the app is imported', async ({ page, host }) => {
    // Only an installed app gets a real launch.
    await page.addInitScript(text => {
      const files = [{ getFile: async () => new File([text], 'parti.pgn') }];
      Object.defineProperty(window, 'launchQueue', { value: { setConsumer: consume => consume({ files }) } });
    }, PGN);
    await page.goto(JSON.parse(host.read('manifest.json')).file_handlers[0].action);
    await expectImported(page);
  });
});
