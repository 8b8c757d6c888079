// Follows Home's next step through all of «Lær sjakk»: without the host, and then with Stockfish for what needs it.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { browserProfile } from '../bench/measuring.js';
import { Host } from '../support/host.js';
import { appStored, button, expect, root } from '../support/index.js';
import { Learner, hurry } from './walk.js';

/** Every level and test that the course's files have. */
function written() {
  const folder = join(root, 'src/learn');
  const texts = readdirSync(folder).filter(name => name.endsWith('.txt')).map(name => readFileSync(join(folder, name), 'utf8'));
  return texts.flatMap(text => text.trim().split('\n\n')).filter(unit => unit.startsWith('== ')).flatMap(unit => {
    const [head, ...lines] = unit.split('\n');
    const levels = lines.filter(line => !line.startsWith('? '));
    const hasTest = head.includes('fresh:') || levels.length < lines.length;
    return [...levels.map((_, place) => place + 1), ...(hasTest ? ['test'] : [])].map(it => `${head.split(' ')[1]}-${it}`);
  });
}

const began = Date.now();
const seconds = () => Math.round((Date.now() - began) / 1000);
const host = await new Host().start();
const browser = await browserProfile()();
const [page] = browser.pages();
const learner = new Learner(page);
const crashes = [];
page.on('pageerror', error => crashes.push(String(error)));
const walk = () => learner.walk(step => step === 'daily', step => console.error(`${seconds()} s: ${step}`));

try {
  await hurry(page);
  await page.goto(host.url);
  await appStored(page);
  await host.stop();
  await browser.setOffline(true);
  await page.reload();
  await button(page, 'Jeg er helt ny').click();
  const offline = await walk();

  await host.start();
  await browser.setOffline(false);
  await button(page, 'Gjør klar for bruk uten nett').click();
  await expect(page.locator('[data-offline]')).toHaveAttribute('data-offline', 'ready', { timeout: 60_000 });
  const withStockfish = await walk();

  const [all, levels] = [[...offline, ...withStockfish], steps => steps.filter(step => step !== 'new')];
  expect(levels(all).toSorted()).toEqual([...written(), 'tournament-1'].toSorted());
  expect(all.indexOf('new'), 'the first full game').toBe(all.indexOf('mate-5') + 1);
  expect(crashes).toEqual([]);
  const games = all.length - levels(all).length;
  console.log(JSON.stringify({ offline: levels(offline).length, with_stockfish: levels(withStockfish).length, games, seconds: seconds() }));
} catch (error) {
  console.error(page.url(), await page.locator('main').innerText());
  throw error;
} finally {
  learner.close();
  await browser.close();
  await host.stop();
}
