import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { appStored, button, expect, expectAccessible, link, root, shots, test } from './support/index.js';

const percent = (part, whole) => `${(Math.round((1000 * part) / whole) / 10).toFixed(1).replace('.', ',')} %`;

test('the method sheet works offline, and quotes the result file', async ({ page, host }) => {
  const found = JSON.parse(readFileSync(join(root, 'measurements/guard.json'), 'utf8'));
  await page.goto('./#/help');
  await appStored(page);
  await host.stop();
  await page.reload();
  await page.getByRole('link', { name: 'Slik regner motoren' }).click();
  await expect(page.locator('.method-figures b')).toHaveText([
    percent(found.misses, found.moves),
    percent(found.false_alarms, found.warnings),
  ]);
  await expect(page.locator('#method-guard')).toContainText(`${found.positions} stillinger`);
  await expect(page.locator('#method-house')).toContainText('60 000 stillinger');
  await expect(page.locator('main')).not.toContainText(/[{}$]/);
  await shots(page, 'method', { fullPage: true });
  await expectAccessible(page);

  await button(page, 'Motiver').click();
  await expect(page.getByRole('heading', { name: 'Motiver' })).toBeFocused();
  await expect(page.getByRole('heading', { name: 'Motiver' })).toBeInViewport();
});

test('the footer gives the version, and leads to the caveats and the credits', async ({ page, host }) => {
  const [, version] = readFileSync(join(root, 'Cargo.toml'), 'utf8').match(/^version = "(.*)"/m);
  await page.goto('./#/method/no-such-section');
  await expect(page.locator('footer')).toContainText(`Utgave ${version}`);
  await page.getByRole('link', { name: 'Forbehold' }).click();
  await expect(page.getByRole('heading', { name: 'Hjelpen kan ta feil' })).toBeVisible();
  await shots(page, 'caveats', { fullPage: true });
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Lisenser og takk' }).click();
  const { stockfish } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).devDependencies;
  await expect(link(page, `Stockfish.js ${stockfish}`)).toHaveAttribute('href', /stockfish\.js\/tree\/\w{40}$/);
  const linked = async name => host.read(await link(page, name).getAttribute('href'));
  expect(String(await linked('Se alle, med lisenstekster.'))).toMatch(/^shakmaty \S+: GPL[^]*^From encoding_rs [^]*WHATWG/m);
  const packed = String(execFileSync('tar', ['-tzf', '-'], { input: await linked('Last ned kildekoden') })).split('\n');
  expect(packed).toEqual(expect.arrayContaining(['Cargo.lock', 'src/main.rs', 'tools/build', 'public/puzzles.csv']));
  await shots(page, 'credits', { fullPage: true });
  await expectAccessible(page);

  await appStored(page);
  await host.stop();
  await button(page, 'Les lisensen (engelsk)').click();
  await expect(page.getByRole('dialog')).toContainText('END OF TERMS AND CONDITIONS');
  await shots(page, 'licence');
  await expectAccessible(page);
});
