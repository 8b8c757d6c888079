import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { root, write } from '../../tools/site/files.js';
import { stamp } from '../../tools/site/stamp.js';
import { FOR_SIZE, script, wasmModule } from '../../tools/site/wasm.js';
import { launchOptions, phone } from '../support/chromium.js';
import { Host } from '../support/host.js';

export const SLOWDOWN = 4;

export function quantile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  return Number(sorted[Math.floor(share * (sorted.length - 1))].toFixed(1));
}

export const ratio = (ours, peers) => Number((ours / peers).toFixed(2));

export async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return devtools;
}

/** Steps by key from the move that is shown to the last. Each time runs from the key until its frame is painted. */
export async function stepTimes(page) {
  await page.locator('[data-ply]').first().waitFor();
  return page.evaluate(async () => {
    const task = () => new Promise(resolve => setTimeout(resolve));
    const shown = () => Number(document.querySelector('[data-ply][aria-current=true]')?.dataset.ply ?? 0);
    const [last, times] = [document.querySelectorAll('[data-ply]').length, []];
    for (let left = last - shown(); left > 0; left--) {
      await task();
      const began = performance.now();
      document.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }));
      await new Promise(requestAnimationFrame).then(task);
      times.push(performance.now() - began);
    }
    if (shown() !== last) throw new Error('the steps fell behind');
    return times;
  });
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'sjakk-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Returns a function that starts a browser, on the same profile every time. */
export function browserProfile() {
  const profile = scratchFolder();
  return () => chromium.launchPersistentContext(profile, { ...launchOptions, ...phone });
}

export function hostFor(files) {
  const folder = scratchFolder();
  for (const [path, contents] of files) write(join(folder, path), contents);
  return new Host({ folder }).start();
}

/** One Dioxus button, compiled and optimised like the app, and behind the same service worker. */
export async function barePageHost() {
  const bindings = join(root, 'target/site/release/bare-page');
  const page = `<!doctype html><html><meta name="sjakk-build" content="">
    <link rel="preload" href="bare.wasm" as="fetch" crossorigin>
    <script type="module" src="bare.js"></script><div id="main"></div></html>`;
  const files = [
    ['index.html', Buffer.from(page)],
    ['bare.js', script('public/worker-loader.js', bindings, 'bare.wasm', true) + 'navigator.serviceWorker.register("sw.js");'],
    ['bare.wasm', await wasmModule(bindings, FOR_SIZE)],
  ];
  return hostFor(stamp(new Map(files)));
}
