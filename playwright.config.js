import { defineConfig } from '@playwright/test';
import { launchOptions, phone } from './e2e/support/chromium.js';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.js',
  // A test mostly waits, but Stockfish takes what cores there are.
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { ...phone, launchOptions, actionTimeout: 15_000, screenshot: 'only-on-failure' },
});
