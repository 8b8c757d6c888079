// Holds one state of a screen up against every phone.
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { faults } from './faults.js';

const upright = (top, bottom) => ({ top, bottom, left: 0, right: 0 });
const lying = (sides, bottom) => ({ top: 0, bottom, left: sides, right: sides });

/** Width, height, safe areas, and the text's size in percent. The last is the one that the tests play on. */
const PHONES = [
  [320, 568, upright(20, 0), 100],
  [375, 667, upright(20, 0), 100],
  [375, 812, upright(50, 34), 100],
  [360, 740, upright(24, 16), 100],
  // A tab in Safari, between the browser's bars.
  [390, 664, upright(0, 0), 100],
  [852, 393, lying(59, 21), 100],
  [667, 375, lying(0, 0), 100],
  [568, 320, lying(0, 0), 100],
  [360, 740, upright(24, 16), 130],
  [375, 667, upright(20, 0), 130],
  [852, 393, lying(59, 21), 130],
  [393, 852, upright(59, 34), 130],
  [393, 852, upright(59, 34), 100],
];

const PICTURED = ['320x568', '375x667', '393x852', '852x393', '360x740@130'];

const devices = new WeakMap();

async function become(page, [width, height, safe, text]) {
  if (!devices.has(page)) {
    devices.set(page, { devtools: await page.context().newCDPSession(page), boards: new Map() });
  }
  const { devtools } = devices.get(page);
  await Promise.all([
    page.setViewportSize({ width, height }),
    page.emulateMedia({ colorScheme: width === 375 ? 'dark' : 'light' }),
    devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: safe }),
    devtools.send('Page.setFontSizes', { fontSizes: { standard: Math.round(0.16 * text) } }),
  ]);
}

/**
 * `state` is 'screen: state'. A screen's board must have one size in all its states.
 * `whole` selects what must be read without scrolling, at the usual size of text.
 * `prepare` is run anew on each phone, for what depends on where the page has been scrolled to.
 */
export async function expectFit(page, state, { whole, prepare } = {}) {
  const found = new Map();
  for (const phone of PHONES) {
    const [width, height, safe, text] = phone;
    const name = `${width}x${height}${text === 100 ? '' : `@${text}`}`;
    await become(page, phone);
    await prepare?.();
    const here = await page.evaluate(faults, { safe, whole: prepare || text === 100 ? whole : undefined });

    const board = await page.evaluate(() => document.querySelector('.at-board .board')?.getBoundingClientRect().width);
    const [{ boards }, screen] = [devices.get(page), `${state.split(':')[0]} ${name}`];
    if (board && !boards.has(screen)) boards.set(screen, board);
    if (board && boards.get(screen) !== board) here.push('the board has changed its size');

    for (const fault of here) found.set(fault, [...(found.get(fault) ?? []), name]);
    if (process.env.SJAKK_SHOTS && PICTURED.includes(name)) {
      await page.screenshot({ path: join(process.env.SJAKK_SHOTS, `layout-${state.replace(/[^\p{L}\d]+/gu, '-')}-${name}.png`) });
    }
  }
  expect.soft([...found].map(([fault, phones]) => `${fault} on ${phones.join(', ')}`), state).toEqual([]);
}

/** A toast is gone in seconds, so a copy stands in for it while the phones are tried. */
export async function expectToastToFit(page, state) {
  const copy = await page.locator('.toast').evaluateHandle(toast => {
    toast.style.display = 'none';
    return toast.parentElement.appendChild(Object.assign(toast.cloneNode(true), { style: '' }));
  });
  await expectFit(page, state, { whole: '.toast' });
  await copy.evaluate(it => {
    it.previousElementSibling?.removeAttribute('style');
    it.remove();
  });
}

/** Opens a dialog, tries it, and closes it. */
export async function expectDialogToFit(page, state, open) {
  const before = await page.getByRole('dialog').count();
  await open();
  await expect(page.locator('dialog[open]').nth(before)).toBeVisible();
  await expectFit(page, state);
  await page.keyboard.press('Escape');
  await expect(page.locator('dialog[open]')).toHaveCount(before);
}
