// A seeded monkey. It double-taps, goes back, reloads and switches person on every screen, and no game may be lost by it.
// The seed fixes its choices, but not the engines' or the timing, so a failure prints the last steps.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { database } from './database.js';
import { addPerson, switchTo } from './people-setup.js';
import { createRoom, enter, test } from './rooms/fixtures.js';
import { expect, root } from './support/index.js';
import { tapAt } from './support/touch.js';

const FIRST_SEED = Number(process.env.SJAKK_MONKEY_SEED ?? 1);
const SEEDS = Number(process.env.SJAKK_MONKEY_SEEDS ?? 1);
const STEPS = Number(process.env.SJAKK_MONKEY_STEPS ?? 250);
const STORED = JSON.parse(readFileSync(join(root, 'tests/fixtures/storage-v1.json'), 'utf8')).indexedDB;
const REVIEWED = '5eb4fd194882f78f';
const ROUTES = [
  '', 'ole', 'two', 'new?local=1&help=2&clock=5%2B5', 'new?house=1&help=1', 'new?ole=3&side=black&help=3', 'games', 'import', 'enter', 'data',
  `review/${REVIEWED}`, `retry/${REVIEWED}`, 'board', `board?game=${REVIEWED}`, 'setup', 'learn', 'learn/capture-3', 'learn/opening-test', 'practice',
  'puzzles', 'daily', 'progress', 'deleted', 'settings', 'device', 'help', 'method', 'credits', 'people', 'play', 'effort',
  'openings', 'repertoire',
];

/** A linear congruential generator, from 0 up to 1. */
const generator = seed => () => (seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;

/** Runs in the page: scrolls one of the things that can be touched into view, and says where it is. */
function aim([kind, share]) {
  const scope = [...document.querySelectorAll('dialog[open]')].pop() ?? document;
  const side = document.querySelector('[data-board]')?.dataset.fen.includes(' w ') ? 'white' : 'black';
  const hints = [...scope.querySelectorAll('[data-hint]')];
  const onBoard = hints.length > 0 ? hints : [...scope.querySelectorAll(`[data-board] .${side}[data-on]`)];
  // Emptying the trash is meant to lose games. The dialog that asks first is the monkey's to open.
  const isForGood = element => scope.ariaLabel?.match(/^(Tømme|Empty)/) && element.matches('.primary');
  const controls = [...scope.querySelectorAll('button:enabled:not([data-square]), a[href^="#"], summary, [type=radio], [type=checkbox]')];
  const choices = kind === 'board' && onBoard.length > 0 ? onBoard : controls.filter(it => it.checkVisibility() && !isForGood(it));
  const chosen = choices[Math.floor(share * choices.length)];
  if (!chosen) return undefined;
  chosen.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = chosen.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, name: chosen.dataset.on ?? chosen.ariaLabel ?? chosen.textContent.slice(0, 30) };
}

/** Everyone's records, in the list or in the trash, each with its database. */
async function records(page) {
  const found = [];
  // A game that is moved while they are read must be met on one side, so they are read there and back.
  const names = await page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));
  for (const name of [...names, ...names.toReversed().slice(1)]) {
    const entries = Object.entries(await database(page, {}, name)).filter(([key]) => /^(trashed\/\w+\/)?game\//.test(key));
    // A game that is open when it is deleted is written anew, so the one in the list counts.
    found.push(...entries.reverse().map(([, text]) => ({ ...JSON.parse(text).data, name })));
  }
  return found;
}

const sheets = records => new Map(records.map(record => [record.id, record.sheet]));
const chosen = page => page.evaluate(() => JSON.parse(sessionStorage['sjakk.chosen']).data);
const databaseOf = id => (id === 0 ? 'sjakk' : `sjakk-${id.toString(16).padStart(8, '0')}`);

/** Only a takeback shortens a game, and only a correction changes one, which keeps the old in the trash. */
function expectNothingLost(before, after, steps) {
  for (const [id, { game, takebacks }] of before) {
    const keeps = sheet => sheet.takebacks > takebacks || sheet.game.moves.startsWith(game.moves);
    const isKept = after.has(id) && (keeps(after.get(id)) || [...after].some(([other, sheet]) => !before.has(other) && keeps(sheet)));
    expect(isKept, `game ${id} (${game.moves}) after:\n${steps.slice(-25).join('\n')}`).toBe(true);
  }
}

for (let seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
  test(`a monkey with seed ${seed} loses no game and meets no panic`, async ({ page, newDevice, server, crashes }) => {
    test.setTimeout(60_000 + STEPS * 1_500);
    const [random, steps] = [generator(Math.imul(seed, 2_654_435_761)), []];
    const room = await createRoom(await newDevice(), server.url);
    await page.goto(`${server.url}manifest.json`);
    await database(page, STORED);
    await addPerson(page, 'Mia');
    await switchTo(page, 'Spiller 1');
    await enter(page, room);
    const screens = [...ROUTES.map(route => `${server.url}#/${route}`), room];
    const stay = Math.max(1, Math.min(25, Math.floor(STEPS / screens.length)));
    let known = sheets(await records(page));
    const players = new Set([databaseOf(0)]);

    for (let step = 0; step < STEPS; step++) {
      const [choice, share, gap] = [random(), random(), 80 + 220 * random()];
      if (step % stay === 0 || !page.url().includes('#')) {
        await page.goto(screens[Math.floor(step / stay) % screens.length]);
        steps.push(`open ${page.url()}`);
      } else if (choice < 0.08) {
        steps.push('back');
        await page.goBack({ waitUntil: 'commit' });
        // Back may go on through spent entries, and out of the app.
        if (!page.url().includes('#')) continue;
      } else if (choice < 0.12) {
        steps.push('reload');
        await page.reload();
      } else if (choice < 0.16) {
        // The same address, as another person.
        const address = page.url();
        await page.goto(`${server.url}#/people`);
        const people = page.locator('[data-person]');
        await people.first().waitFor();
        await people.nth(Math.floor(share * (await people.count()))).dispatchEvent('click');
        await page.goto(address);
        steps.push(`switch to ${await chosen(page)}`);
      } else {
        const target = await page.evaluate(aim, [choice < 0.45 ? 'board' : 'control', share]);
        const isDouble = random() < 0.6;
        steps.push(`${isDouble ? 'double tap' : 'tap'} ${target?.name} on ${page.url()}`);
        if (target) await tapAt(page, { x: target.x, y: target.y }, isDouble ? gap : undefined);
      }
      await page.locator('main, #splash[data-state=crashed], pre').first().waitFor({ state: 'attached' });
      expect(crashes, steps.slice(-25).join('\n')).toEqual([]);
      const now = await records(page);
      expectNothingLost(known, sheets(now), steps);
      // A new game is stored for whoever has the device now, or had it at the step before.
      players.add(databaseOf(await chosen(page)));
      const strays = now.filter(({ id }) => !known.has(id) && !now.some(it => it.id === id && players.has(it.name)));
      expect(strays, steps.slice(-25).join('\n')).toEqual([]);
      players.clear();
      players.add(databaseOf(await chosen(page)));
      known = sheets(now);
    }
    expect(known.size).toBeGreaterThan(7);
  });
}
