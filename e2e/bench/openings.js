// «Åpninger»: building the tree of 10,000 games beside 1,000, and a step in it beside one on the analysis board.
import { Host } from '../support/host.js';
import { pgnFile } from './games.js';
import { browserProfile, quantile, ratio, slowDown } from './measuring.js';

const [BUILDS, ROUNDS] = [3, 6];
/** Common moves, since a position costs more the more games have reached it. */
const LINE = 'e2e4,e7e5,g1f3,b8c6,f1c4,f8c5,c2c3,g8f6';
const host = await new Host({}).start();

async function libraryOf(games) {
  const browser = await browserProfile()();
  const [page] = browser.pages();
  await page.goto(`${host.url}#/import`);
  await page.locator('[type=file]').setInputFiles(pgnFile(games));
  await page.getByText(`${games} partier er importert`).waitFor({ timeout: 300_000 });
  return page;
}

/** In a page that has read no game, from the address until the first move is listed. */
async function build(page) {
  await page.goto(`${host.url}#/help`);
  await page.reload();
  await page.getByRole('heading', { level: 1 }).waitFor();
  return page.evaluate(() => new Promise(resolve => {
    const [began, tasks, shown] = [performance.now(), [0], new Set()];
    new PerformanceObserver(list => tasks.push(...list.getEntries().map(task => task.duration))).observe({ type: 'longtask' });
    new MutationObserver(() => {
      shown.add(document.querySelector('progress')?.value);
      const ms = performance.now() - began;
      if (document.querySelector('[data-played]')) setTimeout(() => resolve({ ms, longest: Math.max(...tasks), steps: shown.size }), 200);
    }).observe(document.body, { childList: true, subtree: true, attributes: true });
    location.hash = '#/openings';
  }));
}

/** Back to the start and forward again, each from the key until its frame is painted. */
async function steps(page, route, ready) {
  await page.goto(`${host.url}#/${route}?moves=${LINE}`);
  await page.locator(ready).first().waitFor({ timeout: 120_000 });
  return page.evaluate(async plies => {
    const task = () => new Promise(resolve => setTimeout(resolve));
    const fen = () => document.querySelector('[data-board]').dataset.fen;
    const times = [];
    await new Promise(resolve => setTimeout(resolve, 1_000));
    for (const key of [...Array(plies).fill('ArrowLeft'), ...Array(plies).fill('ArrowRight')]) {
      await task();
      const [began, before] = [performance.now(), fen()];
      document.dispatchEvent(new KeyboardEvent('keydown', { key }));
      await new Promise(requestAnimationFrame).then(task);
      times.push(performance.now() - began);
      if (fen() === before) throw new Error('the steps fell behind');
    }
    return times;
  }, LINE.split(',').length);
}

const pages = [await libraryOf(1_000), await libraryOf(10_000)];
const builds = [[], []];
for (let round = 0; round < BUILDS; round++) {
  for (const [index, page] of pages.entries()) builds[index].push(await build(page));
}
const [few, many] = builds.map(all => ({
  ms: Math.round(quantile(all.map(({ ms }) => ms), 0.5)),
  longest_task_ms: Math.max(...all.map(({ longest }) => longest)),
  progress_steps: all[0].steps,
}));
console.log(JSON.stringify({ build: { 1000: few, 10000: many }, ratio: ratio(many.ms, few.ms) }));

const page = pages[1];
await slowDown(page);
const times = [[], []];
for (let round = 0; round < ROUNDS; round++) {
  times[0].push(...(await steps(page, 'openings', '.played-here:not(.late)')));
  times[1].push(...(await steps(page, 'board', '[data-ply]')));
}
const [tree, board] = times.map(all => quantile(all, 0.5));
console.log(JSON.stringify({ games: 10_000, step_ms: { openings: tree, board }, ratio: ratio(tree, board) }));
for (const page of pages) await page.context().close();
await host.stop();
