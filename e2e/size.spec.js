import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { appStored, dist, expect, link, test } from './support/index.js';

// Alarms, not budgets. If a plain build passes one, raise it, and say in the commit what the growth bought.
const BEFORE_HOME = 1_500_000;
const FIRST_VISIT = 2_600_000;

test.skip(!process.env.CI && !existsSync(join(dist, 'sw.js.br')), 'the sizes are those of the release build');

/** Prints what the host has been asked for, and gives its bytes of brotli. */
function weigh(host) {
  const fetched = [...new Set(host.requests)].filter(path => existsSync(join(dist, path)));
  const sizes = fetched.map(path => [path, statSync(join(dist, path.endsWith('.png') ? path : `${path}.br`)).size]);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  for (const [path, size] of [...sizes, ['bytes of brotli', total]]) console.log(`${String(size).padStart(9)}  ${path}`);
  return total;
}

test('the home screen has not grown unnoticed', async ({ startBrowser, host }) => {
  const page = await startBrowser({ serviceWorkers: 'block' });
  await page.goto('./');
  await expect(link(page, 'Trening')).toBeVisible();
  await page.waitForLoadState('networkidle');
  expect(weigh(host)).toBeLessThanOrEqual(BEFORE_HOME);
});

test('a first visit fetches no Stockfish, and has not grown unnoticed', async ({ startBrowser, host }) => {
  const page = await startBrowser();
  await page.goto('./');
  await appStored(page);
  await page.waitForLoadState('networkidle');
  expect(host.requests.filter(path => path.startsWith('stockfish/'))).toEqual([]);
  expect(new Set(host.requests.filter(path => path.endsWith('.wasm'))).size).toBe(3);
  expect(weigh(host)).toBeLessThanOrEqual(FIRST_VISIT);
});
