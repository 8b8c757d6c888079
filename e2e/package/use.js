// Starts the server in an unpacked archive, from another folder, and uses the app that it serves.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium } from '@playwright/test';
import { createRoom, enter } from '../rooms/fixtures.js';
import { launchOptions, phone } from '../support/chromium.js';
import { expect, link, play, plies, resign } from '../support/index.js';

const unpacked = resolve(process.argv[2]);
const elsewhere = mkdtempSync(join(tmpdir(), 'sjakk-package-'));
const server = spawn(join(unpacked, 'sjakk-server'), ['--port', '0', '--data', 'data'], { cwd: elsewhere, env: {} });
const stopped = once(server, 'exit');
const browser = await chromium.launch(launchOptions);
try {
  let log = '';
  server.stderr.on('data', text => (log += text));
  await expect.poll(() => log).toMatch(/listening on \S+\n/);
  const url = log.match(/listening on (\S+)/)[1];

  const page = await browser.newPage(phone);
  await page.goto(`${url}#/new?ole=3&side=white&help=0`);
  await play(page, 'e2e4');
  await plies(page).nth(1).waitFor();
  await resign(page);
  await link(page, 'Gå gjennom partiet').click();
  await page.locator('[data-review="done"]').waitFor();

  const guest = await enter(await browser.newPage(phone), await createRoom(page, url));
  await play(page, 'e2e4');
  await play(guest, 'e7e5');
  await expect(plies(page)).toHaveText(['e4', 'e5']);
  console.log(`${unpacked}: played, reviewed and shared a room`);
} finally {
  await browser.close();
  server.kill();
  await stopped;
  rmSync(elsewhere, { recursive: true });
}
