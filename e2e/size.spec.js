import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { appStored, dist, expect, test } from './support/index.js';

const BUDGET = 500_000;

test('a first visit fits 500 KB of brotli, and fetches no Stockfish', async ({ startBrowser, host }) => {
  const page = await startBrowser();
  await page.goto('./');
  await appStored(page);
  await page.waitForLoadState('networkidle');

  const fetched = [...new Set(host.requests)].filter(path => existsSync(join(dist, path)));
  expect(fetched.filter(path => path.startsWith('stockfish/'))).toEqual([]);
  expect(fetched.filter(path => path.endsWith('.wasm'))).toHaveLength(2);

  test.skip(!process.env.CI && !existsSync(join(dist, 'sw.js.br')), 'the budget is for the release build');
  const sizes = fetched.map(path => [path, statSync(join(dist, path.endsWith('.png') ? path : `${path}.br`)).size]);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  console.log([...sizes, ['total', total]].map(([path, size]) => `${String(size).padStart(9)}  ${path}`).join('\n'));
  expect(total).toBeLessThanOrEqual(BUDGET);
});
