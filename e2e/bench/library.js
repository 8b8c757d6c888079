// Import, and a start that opens the list, with few games and with many; and an export beside a backup.
import { Host } from '../support/host.js';
import { pgnFile, timeToShow } from './games.js';
import { browserProfile, quantile, ratio } from './measuring.js';

const STARTS = 5;
const host = await new Host({}).start();

async function importInto(launch, games) {
  const browser = await launch();
  const [page] = browser.pages();
  await page.goto(`${host.url}#/import`);
  await page.waitForFunction(() => navigator.serviceWorker.controller && document.querySelector('[type=file]'));
  await page.evaluate(games => {
    let [began, longest] = [0, 0];
    const note = tasks => tasks.getEntries().forEach(task => (longest = Math.max(longest, task.duration)));
    new PerformanceObserver(note).observe({ type: 'longtask' });
    addEventListener('change', () => (began = performance.now()), true);
    window.imported = new Promise(resolve => {
      const isDone = () => document.body.textContent.includes(`${games} partier er importert`);
      const check = () => isDone() && resolve({ ms: Math.round(performance.now() - began), longest_task_ms: longest });
      new MutationObserver(check).observe(document.body, { childList: true, subtree: true });
    });
  }, games);
  await page.locator('[type=file]').setInputFiles(pgnFile(games));
  const result = await page.evaluate(() => window.imported);
  await browser.close();
  return result;
}

/** From the tap that asks for the file until it is handed over. */
async function exportAndBackup(launch) {
  const browser = await launch();
  const [page] = browser.pages();
  const tap = name => page.getByRole('button', { name, exact: true }).click();
  const timed = async (...taps) => {
    const [began, download] = [performance.now(), page.waitForEvent('download', { timeout: 120_000 })];
    for (const name of taps) await page.getByRole('button', { name, exact: true }).and(page.locator(':enabled')).dispatchEvent('click', {}, { timeout: 120_000 });
    await download;
    return performance.now() - began;
  };
  await page.goto(`${host.url}#/games`);
  await tap('Valg for alle partiene i listen');
  await page.getByRole('dialog').waitFor();
  const exporting = await timed('Eksporter', 'Last ned');
  await page.goto(`${host.url}#/data`);
  await page.locator('[type=file]').waitFor();
  const backup = await timed('Last ned sikkerhetskopi');
  await browser.close();
  return [exporting, backup];
}

const exported = browserProfile();
await importInto(exported, 5_000);
const pairs = [];
for (let round = 0; round < 3; round++) pairs.push(await exportAndBackup(exported));
const [exportMs, backupMs] = [0, 1].map(index => Math.round(quantile(pairs.map(pair => pair[index]), 0.5)));
console.log(JSON.stringify({ games: 5_000, export_ms: exportMs, backup_ms: backupMs, ratio: ratio(exportMs, backupMs) }));

const [few, some, many] = [browserProfile(), browserProfile(), browserProfile()];
await importInto(few, 10);
const [thousand, tenThousand] = [await importInto(some, 1_000), await importInto(many, 10_000)];
console.log(JSON.stringify({ import: { 1000: thousand, 10000: tenThousand }, ratio: ratio(tenThousand.ms, thousand.ms) }));

const starts = [[], []];
for (let round = 0; round < STARTS; round++) {
  for (const [index, launch] of [few, many].entries()) starts[index].push(await timeToShow(launch, `${host.url}#/games`, '[data-game]'));
}
const [withFew, withMany] = starts.map(times => quantile(times, 0.5));
console.log(JSON.stringify({ start_ms: { 10: withFew, 10000: withMany }, ratio: ratio(withMany, withFew) }));
await host.stop();
