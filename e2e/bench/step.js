// A step in the review, while it runs and when it is done, beside a step through the same game on the analysis board.
import { Host } from '../support/host.js';
import { button } from '../support/index.js';
import { samples } from './games.js';
import { SLOWDOWN, browserProfile, quantile, ratio, slowDown, stepTimes } from './measuring.js';

const ROUNDS = 5;
const game = samples.find(text => / 40\. /.test(text) && !/ 45\. /.test(text)).replace(/\{[^}]*\}|\([^)]*\)|[?!]/g, '');
const host = await new Host({}).start();
const browser = await browserProfile()();
const [page] = browser.pages();
await page.addInitScript(() => localStorage.setItem('sjakk.settings', '{"version":3,"engine_lines":false}'));
await page.goto(`${host.url}#/import`);
await page.getByRole('textbox').fill(game);
await button(page, 'Importer').click();
const id = await page.locator('[data-game]').getAttribute('data-game');
const [onBoard, inReview] = [`board?game=${id}`, `review/${id}?ply=1`];
const devtools = await slowDown(page);
const slow = rate => devtools.send('Emulation.setCPUThrottlingRate', { rate });

async function open(route) {
  await page.goto(`${host.url}#/help`);
  await page.goto(`${host.url}#/${route}`);
}

const stepThrough = route => open(route).then(() => stepTimes(page));
const times = { board: [], running: [], done: [] };

await stepThrough(onBoard);
await open(`review/${id}`);
await page.locator('.accuracy td', { hasText: /\d/ }).first().waitFor({ timeout: 120_000 });
for (let round = 0; round < 2; round++) times.running.push(...(await stepThrough(inReview)));
if (!(await page.locator('[data-review=running]').count())) throw new Error('the review ended before the steps did');
await slow(1);
await page.locator('[data-review=done]').waitFor({ timeout: 300_000 });
await slow(SLOWDOWN);
for (let round = 0; round < ROUNDS; round++) {
  times.board.push(...(await stepThrough(onBoard)));
  times.done.push(...(await stepThrough(inReview)));
}
const [board, running, done] = Object.values(times).map(all => quantile(all, 0.5));
const ratios = { done: ratio(done, board), running: ratio(running, board) };
console.log(JSON.stringify({ plies: times.board.length / ROUNDS, step_ms: { board, done, running }, ratio: ratios }));
await browser.close();
await host.stop();
