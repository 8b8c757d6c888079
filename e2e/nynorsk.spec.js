import { expectFit } from './layout/phones.js';
import { boardReady, button, expect, play, test } from './support/index.js';

test.use({ locale: 'nn-NO', serviceWorkers: 'block', reducedMotion: 'reduce' });

test('Nynorsk is chosen in the settings, outlasts a reload, and fits', async ({ page }) => {
  await page.goto('./#/settings');
  await expect(page.getByRole('heading', { name: 'Innstillinger' })).toBeVisible();
  await page.getByRole('radio', { name: 'Norsk nynorsk' }).check();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Innstillingar' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'nn');
  await expect(page.locator('#splash')).toHaveAttribute('lang', 'nn');
  await expectFit(page, 'nynorsk: settings');

  await page.goto('./#/');
  await button(page, 'Eg kan reglane').click();
  await expect(page.getByText('Lær sjakk og løys oppgåver')).toBeVisible();
  await expectFit(page, 'nynorsk: home');

  await page.goto('./#/new?local=1&help=2&clock=30');
  await boardReady(page);
  await play(page, 'g1f3');
  await expect(page.locator('[data-ply]')).toHaveText(['Sf3']);
  await expect(button(page, 'Vis kandidatar')).toBeVisible();
  await expectFit(page, 'nynorsk: game');
});
