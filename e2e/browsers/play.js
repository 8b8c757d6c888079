// Plays, reviews, learns and solves in a browser that Playwright cannot drive: first from a plain host, then without it.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Host } from '../support/host.js';
import { bishopCanBeGivenAway } from '../support/index.js';
import { startFirefox, startWebKit } from './drivers.js';

const name = process.argv[2];
const host = await new Host().start();
const browser = await { firefox: startFirefox, webkit: startWebKit }[name]();

/** Runs in the page: the middle of the last visible match, which is the one in a dialog if there is one, once it takes a tap. */
function middleOf([selector, text]) {
  const matches = [...document.querySelectorAll(selector)].filter(found => !text || found.textContent.trim() === text);
  const element = matches.findLast(found => found.getClientRects().length > 0);
  if (!element || document.getAnimations().some(animation => animation.effect.target?.contains(element))) return null;
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
  return document.elementFromPoint(...middle)?.matches('.tap-cover') ? null : middle;
}

async function see(selector, text) {
  let middle;
  const look = async () => (middle = await browser.evaluate(middleOf, [selector, text]));
  await expect.poll(look, { message: `${selector} ${text ?? ''}`, timeout: 60_000, intervals: [200] }).toBeTruthy();
  return middle;
}

const click = async (selector, text) => browser.click(...(await see(selector, text)));
const press = label => click('a, button', label);

async function play(move) {
  for (const square of [move.slice(0, 2), move.slice(2)]) await click(`[data-board="ready"] [data-square="${square}"]`);
}

async function shot(label) {
  if (process.env.SJAKK_SHOTS) writeFileSync(join(process.env.SJAKK_SHOTS, `${name}-${label}.png`), await browser.screenshot());
}

async function load(route) {
  await browser.open('about:blank');
  await browser.open(host.url + route);
}

async function playAndReview() {
  do {
    await load('#/new?ole=3&side=white&help=1');
    await play('e2e3');
    await see('[data-ply="2"]');
  } while (!bishopCanBeGivenAway(await browser.evaluate(() => document.querySelector('[data-board]').dataset.fen)));
  await play('f1a6');
  await see('dialog');
  await shot('guard');
  await press('Spill likevel');
  await see('[data-ply="4"]');
  await shot('game');
  await press('Gi opp');
  await click('dialog button', 'Gi opp');
  await press('Gå gjennom partiet');
  await see('[data-review="done"]');
  expect(await browser.evaluate(() => document.querySelector('[data-ply="3"]').dataset.mark)).toMatch(/mistake|blunder/);
  await shot('review');
}

async function meetAFriend() {
  await load('#/new?friend=1&side=white&help=0');
  await play('e2e4');
  await see('[data-ply="2"]');
}

async function takeALesson() {
  await load('#/learn/rook-1');
  await play('d2d6');
  await see('.won');
  await shot('lesson');
}

async function solveAPuzzle() {
  await load('#/puzzles/mate_in_one');
  await see('[data-board="ready"]');
  for (const label of ['Hint', 'Hint', 'Vis trekket']) await press(label);
  await see('[data-arrow]');
  await play(await browser.evaluate(() => document.querySelector('[data-arrow]').dataset.arrow));
  if (await browser.evaluate(() => Boolean(document.querySelector('dialog[open]')))) await click('dialog button', 'Dronning');
  await see('button', 'Vis hvorfor');
  await shot('puzzle');
}

async function useIt() {
  for (const part of [meetAFriend, takeALesson, solveAPuzzle, playAndReview]) await part();
}

try {
  await load('');
  await expect.poll(() => browser.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 30_000 }).toBe('activated');
  await browser.evaluate(() => localStorage.setItem('sjakk.settings', '{"version":1,"language":"nb"}'));
  await useIt();
  await host.stop();
  await useIt();
  await load('');
  await see('[data-offline="ready"]');
  await shot('home');
  const engine = host.requests.filter(path => /^stockfish.*wasm$/.test(path));
  console.log(JSON.stringify({ browser: name, version: browser.version, engine, passed: true }));
} catch (error) {
  console.error(`${name} shows:\n${await browser.evaluate(() => document.body.innerText)}`);
  await shot('failed');
  throw error;
} finally {
  await Promise.all([browser.close(), host.stop()]);
}
