// Processor time of the page's process, workers included, while nobody touches it.
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { launchOptions, phone } from '../support/chromium.js';
import { Host } from '../support/host.js';
import { appStored, link, play, plies, resign } from '../support/index.js';
import { barePageHost } from './measuring.js';

const SETTLE_MS = 2000;
const IDLE_MS = 5000;

const [appHost, bareHost] = [await new Host().start(), await barePageHost()];
const browser = await chromium.launch(launchOptions);
const devtools = await browser.newBrowserCDPSession();
const page = await browser.newPage(phone);

async function rendererTimes() {
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  return new Map(processInfo.filter(({ type }) => type === 'renderer').map(({ id, cpuTime }) => [id, cpuTime * 1000]));
}

async function measure(screen) {
  await appStored(page);
  await sleep(SETTLE_MS);
  const before = await rendererTimes();
  await sleep(IDLE_MS);
  const used = [...(await rendererTimes())].reduce((sum, [id, time]) => sum + time - (before.get(id) ?? 0), 0);
  console.log(JSON.stringify({ screen, idle_ms: IDLE_MS, processor_ms: Math.round(used), workers: page.workers().length }));
}

await page.goto(bareHost.url);
await measure('bare Dioxus page');
await page.goto(appHost.url);
await measure('home');
await link(page, 'Spill').click();
await link(page, 'Spill mot Ole 3 år').click();
await play(page, 'e2e4');
await plies(page).nth(1).waitFor();
await measure('game against Ole');
await resign(page);
await link(page, 'Gå gjennom partiet').click();
await page.locator('[data-review="done"]').waitFor();
await measure('finished review');
// The browser collects its garbage once, some seconds after a page has gone quiet.
await sleep(2 * IDLE_MS);
await measure('finished review, later');
await Promise.all([browser.close(), appHost.stop(), bareHost.stop()]);
