import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { launchOptions, phone } from './chromium.js';
import { Host } from './host.js';

function watch(context, crashes) {
  context.on('weberror', error => crashes.push(error.error().stack || String(error.error())));
  context.on('console', message => {
    if (/panicked at|Content Security Policy/.test(message.text())) crashes.push(message.text());
  });
  return context;
}

export const test = base.extend({
  /** `test.use({ isolated: true })` makes the host send the headers that threads need. */
  isolated: [false, { option: true }],

  host: async ({ isolated }, use) => {
    const host = await new Host({ isolated }).start();
    await use(host);
    await host.stop();
  },

  baseURL: ({ host }, use) => use(host.url),

  /** Uncaught errors and panics, which fail the test. A test that causes one on purpose empties the list. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  crashes: async ({}, use) => {
    const crashes = [];
    await use(crashes);
    expect(crashes, 'uncaught errors and panics').toEqual([]);
  },

  context: ({ context, crashes }, use) => use(watch(context, crashes)),

  /** `await newDevice(options)` is a page with storage of its own. */
  newDevice: async ({ browser, baseURL, crashes }, use) => {
    const contexts = [];
    await use(async options => {
      const context = watch(await browser.newContext({ ...phone, baseURL, ...options }), crashes);
      contexts.push(context);
      return context.newPage();
    });
    await Promise.all(contexts.map(context => context.close()));
  },

  /** `await startBrowser()` is a page in a browser with a profile on disk. Each further call restarts that browser. */
  startBrowser: async ({ playwright, baseURL, crashes }, use) => {
    const profile = mkdtempSync(join(tmpdir(), 'sjakk-profile-'));
    let context;
    await use(async options => {
      await context?.close();
      context = await playwright.chromium.launchPersistentContext(profile, { ...launchOptions, ...phone, baseURL, ...options });
      return watch(context, crashes).pages()[0];
    });
    await context?.close();
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  },
});
