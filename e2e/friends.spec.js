import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { askWorker } from './house-worker.js';
import { ID, entry } from './review-setup.js';
import {
  appStored, board, boardReady, button, drawn, expect, expectAccessible, labProgram, link, playAnyMove, plies, resign, root, shots, square, tap, test,
} from './support/index.js';
import { doubleTap, drag } from './support/touch.js';

const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
const hero = page => page.locator('.invitation');
const result = page => page.locator('[data-result]');
const measured = name => JSON.parse(readFileSync(join(root, `measurements/${name}.json`), 'utf8'));

function lab(command, requests) {
  const input = requests.map(request => JSON.stringify(request)).join('\n');
  return execFileSync(labProgram, [command], { input, encoding: 'utf8' }).trim().split('\n').map(line => JSON.parse(line));
}

/** Takes up a stored game in which the machine has left itself open to the fool's mate, and gives it. */
async function winByMate(page, machine, help = []) {
  const players = [machine, { person: { name: '' } }];
  const sheet = { game: { moves: 'f2f3 e7e5 g2g4' }, players, own_side: 'black', verdict: null, clock: null, help, takebacks: 0 };
  const data = { id: ID, revision: { writer: 0, count: 0 }, origin: 'device', created: 1, updated: 1, date: null, sheet, accuracy: [null, null] };
  await page.goto('./');
  await button(page, 'Jeg er helt ny').tap();
  await entry(page, `game/${ID}`, JSON.stringify({ version: 2, data }));
  await page.goto(`./#/game/${ID}`);
  await tap(page, 'd8h4');
}

test('a beginner answers one question and plays a friend, offline and without Stockfish', async ({ page, host }) => {
  await page.goto('./');
  await appStored(page);
  await host.stop();
  await page.reload();
  await expect(page.getByRole('group', { name: 'Hvor mye sjakk kan du?' }).getByRole('button')).toHaveCount(3);
  await shots(page, 'home-question');
  await doubleTap(button(page, 'Jeg spiller mye'));
  await button(page, 'Nei takk').tap();
  await expect(hero(page)).toContainText('Jonas');
  await button(page, 'Velg nivå på nytt').tap();
  await button(page, 'Jeg er helt ny').tap();
  await page.reload();
  await link(page, 'Spill').tap();
  await expect(hero(page)).toContainText(/Mia.*Vern/);
  await shots(page, 'home-first');
  await expectAccessible(page);

  await link(page, 'Spill mot Mia').tap();
  await tap(page, 'e2e3');
  await expect(plies(page)).toHaveCount(2);
  await button(page, 'Angre trekk').tap();
  await expect(plies(page)).toHaveCount(0);
  expect(host.requests.filter(path => path.includes('stockfish'))).toEqual([]);
});

test('the browser gives the same probabilities and moves as the native build', async ({ page }) => {
  const games = ['', 'e2e4', 'e2e4 e7e5 g1f3 b8c6 f1c4 g8f6 f3g5', 'd2d4 d7d5 c2c4 d5c4 d1a4'];
  const requests = games.map((moves, at) => ({ fen: START, moves, rating: 800 + 400 * at, friend: 1 + 3 * at, seed: at }));
  const asLists = requests.map(request => ({ ...request, moves: request.moves.split(' ').filter(Boolean) }));
  await page.goto('./');
  const predicted = await askWorker(page, requests.map(request => ({ message: { Predict: request } })));
  const played = await askWorker(page, requests.map(request => ({ message: { Play: request } })));
  const byMove = ({ moves, probabilities }) => Object.fromEntries(moves.split(' ').map((move, at) => [move, Math.fround(probabilities[at])]));
  expect(predicted.map(byMove)).toEqual(lab('predict', asLists).map(({ moves }) => moves));
  expect(played.map(({ moves }) => moves)).toEqual(lab('reply', asLists).map(({ move }) => move));
});

test('a win is celebrated, leaves a trophy and leads a step up', async ({ page }) => {
  await winByMate(page, { friend: 1 }, [{ ply: 0, side: 'black', level: 1 }]);
  await expect(page.locator('.celebration')).toContainText('Du slo Mia!');
  await expect(page.locator('.strip .amazed')).toBeAttached();
  await expect(result(page)).toContainText('Pokalen står under «Spill»');
  await expect(button(page, 'Teo')).toBeVisible();
  await expect(page.locator('.celebration')).toHaveCount(0);
  await shots(page, 'won');
  await expectAccessible(page);
  await page.reload();
  await expect(result(page)).toBeVisible();
  await expect(page.locator('.celebration')).toHaveCount(0);

  await page.goto('./');
  await expect(page.getByRole('link', { name: 'Se på det siste partiet' })).toHaveAttribute('href', /^#\/review\//);
  await expect(hero(page)).toContainText(/Teo.*neste trinn/);
  await shots(page, 'home-won');
  await expectAccessible(page);
  await link(page, 'Spill').tap();
  await expect(page.getByRole('list', { name: 'Pokalene dine' }).getByRole('listitem')).toHaveText(['Mia']);
  await page.getByRole('link', { name: /^Mot maskinen/ }).tap();
  await expect(page.getByRole('button', { name: /^Mia/ }).getByRole('img', { name: 'Vunnet' })).toBeVisible();
  await shots(page, 'chooser-won');
});

test('Ole has a birthday when he is beaten, and nothing moves for those who ask for that', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await winByMate(page, { ole: { age: 3, odds: null } });
  await expect(page.locator('.celebration').getByText('Ole har bursdag!')).toBeVisible();
  expect(await page.locator('.celebration').evaluate(it => it.getAnimations({ subtree: true }).length)).toBe(0);
  if (process.env.SJAKK_SHOTS) await page.screenshot({ path: `${process.env.SJAKK_SHOTS}/birthday.png` });
  await expect(result(page)).toContainText('Ole fyller 4 år');
});

test('a loss is kind, and three of them lead a step down', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Jeg kan reglene').tap();
  for (let losses = 0; losses < 3; losses++) {
    await link(page, 'Spill').tap();
    await link(page, 'Spill mot Noah').tap();
    await playAnyMove(page);
    await expect(plies(page)).toHaveCount(2);
    await resign(page);
    await expect(result(page)).toContainText('Alle taper iblant');
    await expect(link(result(page), 'Gå gjennom partiet')).toBeVisible();
    await expect(page.locator('.strip .glad')).toBeAttached();
    if (losses === 0) await shots(page, 'lost');
    await page.goto('./#/');
  }
  await expect(hero(page)).toContainText(/Liv.*lenger ned/);
});

test('a game from a position can be played against anyone, and does not count', async ({ page }) => {
  await page.goto(`./#/new?friend=10&side=black&fen=${encodeURIComponent('6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1')}`);
  await expect(result(page)).toHaveAttribute('data-result', '1-0');
  await expect(page.getByText('Teller ikke', { exact: true })).toBeVisible();
  await page.goto('./#/ole');
  await page.getByRole('button', { name: /^Amir/ }).tap();
  await expect(link(page, 'Spill mot Amir')).toBeVisible();
  await expect(page.getByRole('definition')).toHaveCount(0);
});

test('the board shows why a piece cannot move', async ({ page }) => {
  const caption = board(page).locator('.obstacle');
  await page.goto('./#/new?local=1');
  await boardReady(page);
  await square(page, 'a1').tap();
  await expect(caption).toHaveText('Veien er sperret.');
  expect(await drawn(board(page), 'ring')).toEqual(['b1', 'a2']);
  await drag(square(page, 'g1'), square(page, 'g3'));
  await expect(caption).toHaveText('Springeren hopper som en L.');

  await tap(page, 'd2d4 e7e6 e2e4 f8b4');
  await square(page, 'h2').tap();
  await expect(caption).toContainText('Du står i sjakk');
  await tap(page, 'b1c3 a7a6');
  await expect(caption).toBeEmpty();
  await square(page, 'c3').tap();
  await expect(caption).toContainText('bundet');
  expect(await drawn(board(page), 'arrow')).toEqual(['b4e1']);
  await shots(page, 'pinned');
  await expectAccessible(page);
});

test('the chooser and the method sheet quote the result files', async ({ page }) => {
  const [{ ratings }, { bands }] = [measured('friends'), measured('matching')];
  await page.goto('./#/ole');
  await expect(page.locator('.rung')).toHaveCount(10 + ratings.length);
  await expect(page.getByRole('button', { name: /^Sara/ })).toContainText(`${ratings[6].elo} ± ${ratings[6].margin}`);
  await page.goto('./#/method/friends');
  await expect(page.getByRole('row', { name: 'Under 1600' })).toContainText(bands[0].network.toFixed(1).replace('.', ','));
  await shots(page, 'method-friends');
});
