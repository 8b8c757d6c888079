// The pictures in docs/images/, from the site in dist/.
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { addPerson, nameFirst } from '../people-setup.js';
import { launchOptions, phone } from '../support/chromium.js';
import { Host } from '../support/host.js';
import { boardReady, button, link, root, square, tap } from '../support/index.js';

const GAME = '[White "Hvit"]\n[Black "Svart"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5 Bc5 5. d3 d6 6. Nxf7 Qe7 7. Nxh8 Bg4 8. f3 Be6 9. Bxe6 Qxe6 10. Nc3 O-O-O 1-0';
const OPERA = 'e2e4,e7e5,g1f3,d7d6,d2d4,c8g4,d4e5,g4f3,d1f3,d6e5,f1c4,g8f6,f3b3,d8e7,b1c3,c7c6,c1g5,b7b5';

const host = await new Host().start();
const browser = await chromium.launch(launchOptions);

async function take(name, options, route, prepare) {
  const page = await browser.newPage({ ...phone, viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, ...options });
  await page.goto(`${host.url}#/${route}`);
  await prepare(page);
  await page.waitForTimeout(1_000);
  await page.screenshot({ path: join(root, 'docs/images', `${name}.png`), animations: 'disabled' });
  await page.close();
}

try {
  await take('home', {}, '', async page => {
    await nameFirst(page, 'Mamma');
    await addPerson(page, 'Storebror');
    await addPerson(page, 'Minsten');
    await button(page, 'Jeg er helt ny').tap();
    await page.goto(host.url);
    await link(page, 'Begynn her').waitFor();
  });
  await take('lesson', {}, 'learn/knight-3', boardReady);
  await take('game', {}, 'new?friend=3&side=white&help=1', async page => {
    await tap(page, 'e2e3 d2d4');
    await boardReady(page);
    await square(page, 'g1').tap();
  });
  await take('review', { colorScheme: 'dark' }, 'import', async page => {
    await page.getByRole('textbox', { name: /^Lim inn/ }).fill(GAME);
    await button(page, 'Importer').tap();
    await link(page, 'Gå gjennom partiet').tap();
    await page.locator('[data-review="done"]').waitFor({ timeout: 120_000 });
    await page.locator('.moments button').first().tap();
    await button(page, 'Vis svaret').tap();
  });
  await take('board', { viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1 }, `board?moves=${OPERA}`, async page => {
    await page.getByRole('button', { name: /^Last ned Stockfish/ }).click();
    await page.locator('.explore-lines button').nth(2).waitFor();
    await page.waitForTimeout(3_000);
  });
} finally {
  await Promise.all([browser.close(), host.stop()]);
}
