import { FORK, ID, WHITE_RESIGNS, entry, review } from './review-setup.js';
import { appStored, board, button, expect, expectAccessible, play, shots, test } from './support/index.js';

const FOOLS_MATE = { moves: 'f2f3 e7e5 g2g4 d8h4' };
// 4. Nxe5 walks into 4… Qg5, and 5. Nxf7 into a smothered mate.
const SHILLING = { moves: 'e2e4 e7e5 g1f3 b8c6 f1c4 c6d4 f3e5 d8g5 e5f7 g5g2 h1f1 g2e4 c4e2 d4f3' };

const BLACK_MATES = { winner: 'black', ending: 'checkmate' };

const state = page => page.locator('[data-review]');
const done = page => expect(state(page)).toHaveAttribute('data-review', 'done', { timeout: 60_000 });
const move = (page, ply) => page.locator(`[data-ply="${ply}"]`);
const arrow = (page, squares) => board(page).locator(`[data-arrow="${squares}"]`);
const link = (page, name) => page.getByRole('link', { name, exact: true });
const stored = async page => JSON.parse((await entry(page, `review/${ID}`)) ?? 'null')?.data.searches ?? [];

test('a review shows where the game turned, reopens without the engine, and can be deleted', async ({ page, host }) => {
  await review(page, FOOLS_MATE, BLACK_MATES);
  await done(page);
  await expect(move(page, 3)).toHaveAttribute('data-mark', 'blunder');
  await expect(move(page, 4)).not.toHaveAttribute('data-mark');
  await expect(page.locator('.curve .white-share')).toHaveAttribute('d', /L4 1000V1000z$/);
  await expect(page.getByRole('columnheader', { name: '<b>Bjørn</b>' })).toBeVisible();
  await expectAccessible(page);

  await page.locator('.moments button').last().click();
  await expect(arrow(page, 'g2g4')).toBeVisible();
  await expect(board(page).locator('.arrow.tone-good')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Hvorfor').click();
  await expect(page.getByText('Svart kan sette matt i 1 trekk.')).toBeVisible();
  await button(page, 'Lukk').click();
  const curve = await page.locator('.curve svg').boundingBox();
  await page.mouse.click(curve.x + curve.width / 4, curve.y + curve.height / 2);
  await expect(move(page, 1)).toHaveAttribute('aria-current', 'true');

  await page.evaluate(() => caches.delete('sjakk-engine'));
  host.remove(/stockfish.*\.(js|wasm)$/);
  await page.reload();
  await done(page);
  await button(page, 'Slett gjennomgangen').click();
  await expect.poll(() => stored(page)).toEqual([]);
  await button(page, 'Angre').click();
  await page.goto(`./#/review/${ID}`);
  await done(page);
  await expect(move(page, 3)).toHaveAttribute('data-mark', 'blunder');
});

test('a review can be stopped, and goes on where it was after the page is killed', async ({ page, context }) => {
  await review(page, SHILLING, BLACK_MATES);
  await expect(move(page, 9)).toHaveAttribute('data-mark');
  await expect(page.getByText('Ser nærmere på hvert trekk')).toBeVisible();
  await button(page, 'Stopp').click();
  await expect(state(page)).toHaveAttribute('data-review', 'stopped');
  await expect(move(page, 9)).toHaveAccessibleName(/foreløpig/);
  await expect(page.getByText('Italiensk: Blackburne-Kosti')).toBeVisible();
  await shots(page, 'review-stopped');
  await button(page, 'Fortsett').click();

  const scans = searches => searches.map(position => position.split(';')[1]);
  await expect.poll(async () => scans(await stored(page)).filter(Boolean).length).toBeGreaterThan(4);
  const before = scans(await stored(page));
  await expect(state(page)).toHaveAttribute('data-review', 'running');
  const crashed = page.waitForEvent('crash');
  (await context.newCDPSession(page)).send('Page.crash').catch(() => {});
  await crashed;

  const reopened = await context.newPage();
  await reopened.goto(`./#/review/${ID}`);
  await done(reopened);
  const after = scans(await stored(reopened));
  expect(after.filter((_, position) => before[position])).toEqual(before.filter(Boolean));
  await expect(move(reopened, 9)).toHaveAccessibleName(/Vendepunkt$/);
  await shots(reopened, 'review-summary');
  await move(reopened, 9).click();
  await shots(reopened, 'review-move');
  await reopened.keyboard.press('ArrowRight');
  await expect(move(reopened, 10)).toHaveAttribute('aria-current', 'true');
  await shots(reopened, 'review-plain');
});

test('a game of one move, from a position with Black to move, is reviewed', async ({ page }) => {
  const game = { fen: '6k1/4rppp/8/8/8/8/5PPP/R5K1 b - - 0 30', moves: 'e7b7' };
  await review(page, game, null, { side: 'black' });
  await done(page);
  await expect(move(page, 1)).toHaveAttribute('data-mark', 'blunder');
  await expect(page.locator('.accuracy td').first()).toHaveText('–');
  await button(page, 'Se trekkene').click();
  await expect(board(page)).toHaveAttribute('data-side', 'black');
  await expect(page.getByRole('heading', { name: /30…\sTb7/ })).toBeVisible();
  await button(page, 'Hvorfor').click();
  await expect(page.getByText('Fare for grunnlinjematt')).toBeVisible();
});

test('an unknown game, a game in play and a game without moves each get a message', async ({ page }) => {
  await review(page, { moves: 'e2e4' }, null, { origin: 'device' });
  await expect(page.getByRole('alert')).toContainText('Partiet er ikke ferdig');
  expect(await stored(page)).toEqual([]);
  await review(page, { moves: '' }, WHITE_RESIGNS);
  await expect(page.getByRole('alert')).toContainText('Ingenting å gå gjennom');
  for (const address of ['review/00000000000000ff', 'retry/nonsense']) {
    await page.goto(`./#/${address}`);
    await expect(page.getByRole('alert')).toContainText('Fant ikke partiet');
  }
  await page.goto('./#/practice');
  await expect(page.getByText('Ingenting å trene på ennå')).toBeVisible();
});

test('a mistake is explained, explored, tried again and practised, all offline', async ({ page, host }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      window.lastToEngine = message;
      postMessage.call(this, message, ...rest);
    };
  });
  await review(page, FORK, WHITE_RESIGNS);
  await done(page);
  await appStored(page);
  await host.stop();

  await move(page, 1).click();
  await button(page, 'Hvorfor').click();
  await expect(page.getByRole('radio', { name: 'Bedre: Ta8#' })).toBeChecked();
  await expect(page.getByText('Hvit kan sette matt i 1 trekk.')).toBeVisible();
  await page.getByRole('radio', { name: /Tc1/ }).check();
  await expect(page.getByRole('region', { name: 'Stockfish' })).toContainText('Hvit mister et tårn.');
  await expect(page.getByRole('region', { name: 'Husmotoren' })).toContainText('Gaffel: springeren på e2');
  await expect(arrow(page, 'e2c1')).toBeAttached();
  await shots(page, 'review-why');
  await expectAccessible(page);
  await button(page, 'Lukk').click();

  await play(page, 'h7h6');
  await expect(page.locator('.explore-lines button')).toHaveCount(3);
  await shots(page, 'review-explore');
  await expectAccessible(page);
  await page.locator('.explore-lines button').first().click();
  await expect(move(page, 3)).toHaveAttribute('aria-current', 'true');
  await expect.poll(() => page.evaluate(() => window.lastToEngine)).toMatch(/^go /);
  await button(page, 'Tilbake').click();
  await expect.poll(() => page.evaluate(() => window.lastToEngine)).toBe('stop');
  await expect(move(page, 1)).toHaveAttribute('aria-current', 'true');

  await button(page, 'Oversikt').click();
  await link(page, 'Finn et bedre trekk').click();
  await expect(page.getByText('1 av 1')).toBeVisible();
  await shots(page, 'retry');
  await expectAccessible(page);
  await play(page, 'a1c1');
  await expect(page.getByText('var trekket i partiet')).toBeVisible();
  await button(page, 'Hint').click();
  await expect(board(page).locator('[data-ring="a1"]')).toBeVisible();
  await button(page, 'Vis trekket').click();
  await expect(arrow(page, 'a1a8')).toBeVisible();
  await play(page, 'a1b1');
  await expect(page.getByText('det finnes noe enda bedre')).toBeVisible();
  await play(page, 'a1a8');
  await expect(page.getByText('Riktig!')).toBeVisible();
  await shots(page, 'retry-right');
  await button(page, 'Neste').click();
  await expect(page.getByText('Du klarte 0 av 1')).toBeVisible();

  await link(page, 'Trening').click();
  await expect(page.getByText('Den neste kommer om 10 minutter.')).toBeVisible();
  await page.clock.setSystemTime(Date.now() + 11 * 60_000);
  await page.reload();
  await expect(page.getByText('Én stilling venter')).toBeVisible();
  await expect(page.locator('.practice-cost')).toContainText('Gaffel');
  await shots(page, 'practice');
  await expectAccessible(page);
  await button(page, 'Start treningen').click();
  await play(page, 'a1a8');
  await button(page, 'Neste').click();
  await button(page, 'Til treningen').click();
  await expect(page.getByText('Den neste kommer om et døgn.')).toBeVisible();

  await button(page, 'Tren likevel').click();
  await button(page, 'Fjern stillingen fra treningen').click();
  await button(page, 'Til treningen').click();
  await expect(page.getByText('Ingenting å trene på ennå')).toBeVisible();
  await button(page, 'Angre').click();
  await expect(page.getByText('Du er à jour')).toBeVisible();
});
