// Follows Home's next step through all of «Lær sjakk»: without the host, and then with Stockfish for what needs it.
// Given a file, it notes there how far it has come, and goes on from there the next time.
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { browserProfile } from '../bench/measuring.js';
import { database } from '../database.js';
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

const [notes] = process.argv.slice(2);
const earlier = notes && existsSync(notes) ? JSON.parse(readFileSync(notes, 'utf8')) : undefined;
const taken = earlier?.taken ?? { offline: [], withStockfish: [] };
const began = Date.now() - 1000 * (earlier?.seconds ?? 0);
const seconds = () => Math.round((Date.now() - began) / 1000);
const host = await new Host().start();
const browser = await browserProfile()();
const [page] = browser.pages();
const learner = new Learner(page);
const crashes = [];
page.on('pageerror', error => crashes.push(String(error)));
learner.failed = earlier?.failed ?? [];

const walk = steps =>
  learner.walk(step => step === 'daily', async step => {
    steps.push(step);
    console.error(`${seconds()} s: ${step}`);
    if (!notes) return;
    const [entries, local] = [await database(page), await page.evaluate(() => ({ ...localStorage }))];
    writeFileSync(notes, JSON.stringify({ taken, failed: learner.failed, seconds: seconds(), entries, local }));
  });

try {
  await hurry(page);
  if (earlier) {
    await page.goto(`${host.url}manifest.json`);
    await database(page, earlier.entries);
    await page.evaluate(local => void Object.assign(localStorage, local), earlier.local);
  }
  await page.goto(host.url);
  await appStored(page);
  await host.stop();
  await browser.setOffline(true);
  await page.reload();
  if (!earlier) await button(page, 'Jeg er helt ny').click();
  await walk(taken.offline);

  await host.start();
  await browser.setOffline(false);
  await button(page, 'Gjør klar for bruk uten nett').click();
  await expect(page.locator('[data-offline]')).toHaveAttribute('data-offline', 'ready', { timeout: 60_000 });
  await walk(taken.withStockfish);

  const { offline, withStockfish } = taken;
  const [all, levels] = [[...offline, ...withStockfish], steps => steps.filter(step => !['new', 'no-stockfish'].includes(step))];
  expect([...new Set(levels(all))].toSorted()).toEqual([...written(), 'tournament-1'].toSorted());
  expect(all.indexOf('new'), 'the first full game').toBe(all.indexOf('mate-5') + 1);
  expect(crashes).toEqual([]);
  const games = all.filter(step => step === 'new').length;
  console.log(JSON.stringify({ offline: levels(offline).length, with_stockfish: levels(withStockfish).length, games, failed_tests: learner.failed, seconds: seconds() }));
} catch (error) {
  console.error(page.url(), await page.locator('main').innerText());
  throw error;
} finally {
  learner.close();
  await browser.close();
  await host.stop();
}
