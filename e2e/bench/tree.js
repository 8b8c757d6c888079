// Stepping through the longest annotated public game on the analysis board, beside the same moves with no notes.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Host } from '../support/host.js';
import { root } from '../support/paths.js';
import { browserProfile, quantile, ratio, slowDown, stepTimes } from './measuring.js';

const ROUNDS = 8;
const folder = join(process.env.SJAKK_CORPUS ?? join(root, '../shared/data'), 'pgn');
const files = readdirSync(folder).filter(name => name.endsWith('.pgn'));
const games = files.flatMap(file => readFileSync(join(folder, file), 'utf8').split(/\n\s*(?=\[Event )/).map(text => ({ file, text })));
const standard = games.filter(({ text }) => !text.includes('[Variant') && text.match(/\[Event /g)?.length === 1);
const { file, text } = standard.reduce((longest, game) => (game.text.length > longest.text.length ? game : longest));
const host = await new Host({}).start();
const browser = await browserProfile()();
const [page] = browser.pages();

/** Gives the address of the game on the board. */
async function open(text) {
  await page.goto(`${host.url}#/import`);
  await page.reload();
  await page.getByRole('textbox').fill(text);
  await page.getByRole('button', { name: 'Importer' }).click();
  return `${host.url}#/board?game=${await page.locator('[data-game]').getAttribute('data-game')}`;
}

async function stepThrough(address) {
  await page.goto(`${host.url}#/help`);
  await page.goto(address);
  return stepTimes(page);
}

const annotated = await open(text);
await page.goto(annotated);
await page.locator('[data-ply]').first().waitFor();
const [moves, nodes] = [await page.locator('[data-ply]').allTextContents(), await page.locator('.tree button').count()];
const plain = await open(`${text.match(/\[FEN .*\]/)?.[0] ?? ''} ${moves.join(' ')} *`);
const devtools = await slowDown(page);
const times = [[], []];
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, address] of [annotated, plain].entries()) times[index].push(...(await stepThrough(address)));
}
await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
const [withNotes, without] = times.map(all => quantile(all, 0.5));
console.log(JSON.stringify({ file, plies: moves.length, nodes, step_ms: { annotated: withNotes, plain: without }, ratio: ratio(withNotes, without) }));
await browser.close();
await host.stop();
