// Fills a browser profile through the screens of an earlier release, and updates its site and its server to this checkout's.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { browserProfile } from '../bench/measuring.js';
import { database } from '../database.js';
import { Server, connected, createRoom, enter } from '../rooms/fixtures.js';
import { Host } from '../support/host.js';
import { appStored, board, button, dist, expect as base, link, play, playAnyMove, plies, resign } from '../support/index.js';

const expect = base.configure({ timeout: 60_000 });
const MISSED_MATE = '[White "Åse"]\n[Black "Bjørn"]\n[FEN "6k1/5ppp/8/8/3n4/7P/5PP1/R5K1 w - - 0 1"]\n\n1. Rc1 Ne2+ 2. Kf1 Nxc1 0-1';

const [earlierServer, earlierSite] = ['sjakk-server', 'site'].map(name => join(process.argv[2], name));
const host = await new Host({ folder: earlierSite }).start();
const server = new Server();
const launch = browserProfile();
const friends = await browserProfile()();
const [friend] = friends.pages();
let browser, page;

async function restart() {
  await browser?.close();
  browser = await launch();
  [page] = browser.pages();
}

async function open(route) {
  await page.goto('about:blank');
  await page.goto(`${host.url}#/${route}`);
}

const reviewed = () => expect(page.locator('[data-review]')).toHaveAttribute('data-review', 'done');
const route = () => page.url().split('#/')[1];

/** Gives the routes of two reviews and of a game in play. */
async function use() {
  await open('');
  await appStored(page);
  await button(page, 'Gjør klar for bruk uten nett').click();
  await expect(page.locator('[data-offline]')).toHaveAttribute('data-offline', 'ready');

  await open('new?ole=3&side=white&help=0');
  await play(page, 'e2e3 a2a3');
  await expect(plies(page)).toHaveCount(4);
  await resign(page);
  await link(page, 'Gå gjennom partiet').click();
  await reviewed();
  const reviews = [route()];

  await open('import');
  await page.getByRole('textbox').fill(MISSED_MATE);
  await button(page, 'Importer').click();
  await page.getByRole('button', { name: /^Åse/ }).click();
  await link(page, 'Gå gjennom partiet').click();
  await reviewed();
  reviews.push(route());

  await open('new?ole=4&side=white&help=0');
  await play(page, 'd2d4');
  await expect(plies(page)).toHaveCount(2);
  return { reviews, inPlay: route() };
}

/** What the screens show of the games, the reviews, the statistics and the practice. */
async function shown({ reviews, inPlay }) {
  const found = { marks: [] };
  await open('games');
  await expect(page.locator('[data-game]')).toHaveCount(3);
  found.games = await page.locator('[data-game]').evaluateAll(rows => rows.map(row => row.dataset.game).sort());
  for (const review of reviews) {
    await open(review);
    await reviewed();
    found.marks.push(await plies(page).evaluateAll(moves => moves.map(move => move.dataset.mark ?? '')));
  }
  await open('ole');
  await expect(page.getByText('Beste rekke')).toBeVisible();
  found.record = (await page.locator('body').innerText()).match(/Vunnet\s+(\d+)\s+Remis\s+(\d+)\s+Tapt\s+(\d+)/)?.slice(1).join('-');
  await open('practice');
  found.practice = (await page.getByText(/fra egne partier/).textContent()).trim();
  await open(inPlay);
  found.position = await board(page).getAttribute('data-fen');
  return found;
}

const entries = async kind => Object.entries(await database(page)).filter(([key]) => key.startsWith(kind));
const build = () => page.locator('[name=sjakk-build]').getAttribute('content');

const acceptUpdate = page => Promise.all([page.waitForEvent('load', { timeout: 60_000 }), button(page, 'Oppdater').click({ timeout: 60_000 })]);

/** Gives the room's link. */
async function beginInRoom() {
  await server.start(earlierServer, earlierSite);
  const room = await createRoom(page, server.url);
  await enter(friend, room);
  await play(page, 'e2e4');
  await play(friend, 'e7e5');
  await expect(plies(page)).toHaveCount(2);
  for (const player of [page, friend]) await appStored(player);
  return room;
}

async function endInRoom(room) {
  await server.kill();
  await server.start();
  for (const player of [page, friend]) {
    await player.goto('about:blank');
    await player.goto(server.url);
    await acceptUpdate(player);
    await player.locator(`a[href="${new URL(room).hash}"]`).first().click();
    await connected(player);
  }
  await play(page, 'g1f3');
  await play(friend, 'b8c6');
  await resign(friend);
  await expect(page.locator('[data-result]')).toHaveAttribute('data-result', '1-0');
  await expect(plies(page)).toHaveCount(4);
  await page.goto(`${server.url}#/games`);
  await expect(page.locator('[data-game]')).toHaveCount(1);
}

try {
  await restart();
  const routes = await use();
  const [before, reviews, earlierBuild] = [await shown(routes), await entries('review/'), await build()];
  expect([before.marks[1][0], before.record]).toEqual(['blunder', '0-0-1']);
  const room = await beginInRoom();

  host.folder = dist;
  host.requests.length = 0;
  await restart();
  await open('');
  await acceptUpdate(page);
  await expect(link(page, 'Fortsett partiet'), 'Home asks nothing').toBeVisible();
  await expect(page.locator('.people-bar [aria-current]')).toHaveCount(0);
  await expect(page.locator('[data-offline]')).toHaveAttribute('data-offline', 'ready');
  expect(await build()).not.toBe(earlierBuild);
  expect(host.requests.filter(path => /^stockfish\/.*single/.test(path))).toEqual([]);

  await host.stop();
  await restart();
  expect(await shown(routes)).toEqual(before);
  await playAnyMove(page);
  await expect(plies(page)).toHaveCount(4);
  expect(await entries('review/')).toEqual(reviews);
  await endInRoom(room);
  console.log(JSON.stringify({ from: earlierBuild, to: await build(), kept: before }));
} catch (error) {
  console.error(`The page shows:\n${await page.locator('body').innerText()}`);
  throw error;
} finally {
  await Promise.all([browser.close(), friends.close(), host.stop(), server.child && server.kill()]);
  rmSync(server.data, { recursive: true });
}
