import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { appStored, dist, expect, test } from './support/index.js';

const BUDGET = 500_000;

test('a first visit fetches no Stockfish, and keeps to its budget', async ({ startBrowser, host }) => {
  const page = await startBrowser();
  await page.goto('./');
  await appStored(page);
  await page.waitForLoadState('networkidle');

  const fetched = [...new Set(host.requests)].filter(path => existsSync(join(dist, path)));
  expect(fetched.filter(path => path.startsWith('stockfish/'))).toEqual([]);
  expect(fetched.filter(path => path.endsWith('.wasm'))).toHaveLength(2);

  test.skip(!process.env.CI && !existsSync(join(dist, 'sw.js.br')), 'the size is that of the release build');
  const sizes = fetched.map(path => [path, statSync(join(dist, path.endsWith('.png') ? path : `${path}.br`)).size]);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  for (const [path, size] of sizes) console.log(`${String(size).padStart(9)}  ${path}`);
  console.log(`${String(total).padStart(9)}  bytes of brotli`);
  expect(total).toBeLessThanOrEqual(BUDGET);
});
