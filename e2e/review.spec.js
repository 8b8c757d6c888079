import { FORK, ID, WHITE_RESIGNS, entry, review } from './review-setup.js';
import { appStored, board, boardReady, button, expect, expectAccessible, link, play, resign, shots, tap, test } from './support/index.js';

const FOOLS_MATE = { moves: 'f2f3 e7e5 g2g4 d8h4' };
// 4. Nxe5 walks into 4… Qg5, and 5. Nxf7 into a smothered mate.
const SHILLING = { moves: 'e2e4 e7e5 g1f3 b8c6 f1c4 c6d4 f3e5 d8g5 e5f7 g5g2 h1f1 g2e4 c4e2 d4f3' };

const BLACK_MATES = { winner: 'black', ending: 'checkmate' };

const state = page => page.locator('[data-review]');
const done = page => expect(state(page)).toHaveAttribute('data-review', 'done', { timeout: 60_000 });
const move = (page, ply) => page.locator(`[data-ply="${ply}"]`);
const arrow = (page, squares) => board(page).locator(`[data-arrow="${squares}"]`);
const stored = async page => JSON.parse((await entry(page, `review/${ID}`)) ?? 'null')?.data.searches ?? [];

test('a review shows where the game turned, reopens without the engine, and can be deleted', async ({ page, host }) => {
  await review(page, FOOLS_MATE, BLACK_MATES);
  await done(page);
  await expect(move(page, 3)).toHaveAttribute('data-mark', 'blunder');
  await expect(move(page, 4)).not.toHaveAttribute('data-mark');
  await expect(page.locator('.curve .white-share')).toHaveAttribute('d', /L4 1000V1000z$/);
  await expect(page.getByRole('columnheader', { name: '<b>Bjørn</b>' })).toBeVisible();
  await expect(page.locator('.story')).toContainText(/trekk\s2/);
  await expect(page.locator('.moments button').first()).toContainText('Trekk 2');
  await expectAccessible(page);

  await move(page, 3).click();
  await expect(arrow(page, 'g2g4')).toBeVisible();
  await expect(board(page).locator('.arrow.tone-good')).toBeVisible();
  await expectAccessible(page);
  await expect(page.locator('.verdict .reason')).toContainText('Dh4#');
  await expect(arrow(page, 'd8h4')).toBeAttached();
  await button(page, 'Hvorfor').click();
  await expect(page.getByRole('region', { name: 'Husmotoren' })).toContainText('Dh4#');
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
  await expect(page.getByText('Italiensk: Blackburnes felle')).toBeVisible();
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
  await expect(arrow(page, 'a1a8')).toBeAttached();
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
  await expect(page.getByRole('heading', { name: 'Dine egne tabber' })).toBeVisible();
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

  // A chance that was missed is drawn on the position before the move.
  await move(page, 1).click();
  await expect(board(page)).toHaveAttribute('data-fen', FORK.fen);
  await button(page, 'Hvorfor').click();
  await expect(page.getByRole('radio', { name: 'Bedre: Ta8#' })).toBeChecked();
  await expect(page.getByRole('region', { name: 'Husmotoren' })).toContainText('Ta8#');
  await page.getByRole('radio', { name: /Tc1/ }).check();
  await expect(page.getByRole('region', { name: 'Stockfish' })).toContainText('Se2+');
  await shots(page, 'review-why');
  await expectAccessible(page);
  await button(page, 'Lukk').click();

  await play(page, 'g2g3');
  await expect(page.locator('.explore-lines button')).toHaveCount(3);
  await shots(page, 'review-explore');
  await expectAccessible(page);
  await page.locator('.explore-lines button').first().click();
  await expect(page.locator('.variation button').nth(1)).toHaveAttribute('aria-current', 'true');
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
  await expect(page.getByText('var trekket i partiet')).toContainText('gaffel');
  await expect(arrow(page, 'e2c1')).toBeAttached();
  await shots(page, 'retry-wrong');
  await button(page, 'Prøv igjen').click();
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
  await expect(page.locator('.weakness')).toContainText(/matt/i);
  await shots(page, 'practice');
  await expectAccessible(page);
  await button(page, 'Start treningen').click();
  await play(page, 'a1a8');
  await button(page, 'Neste').click();
  await button(page, 'Til treningen').click();
  await expect(page.getByText('Den neste kommer om én dag.')).toBeVisible();

  await button(page, 'Tren likevel').click();
  await button(page, 'Fjern stillingen fra treningen').click();
  await button(page, 'Til treningen').click();
  await expect(page.getByRole('heading', { name: 'Dine egne tabber' })).toBeVisible();
  await button(page, 'Angre').click();
  await expect(page.getByText('Ingen stillinger venter')).toBeVisible();

  await button(page, 'Tren likevel').click();
  await button(page, 'Fjern stillingen fra treningen').click();
  await expect(page.getByText('Stillingen er fjernet')).toBeVisible();
  await page.goto(`./#/retry/${ID}`);
  await expect(page.getByText('1 av 1')).toBeVisible();
  await page.goto('./#/practice');
  await expect(page.getByRole('heading', { name: 'Dine egne tabber' })).toBeVisible();
});

test('a move off the line in «Hvorfor» is explored where it was made, and a line that does not fit is refused', async ({ page }) => {
  await review(page, { moves: 'e2e4 e7e5 g1f3 b8c6 d2d4 f7f6 f1c4 g8h6 c2c3 f8a3' }, WHITE_RESIGNS);
  await done(page);
  await expect(page.locator('.story').first()).toContainText('Du ga opp i en vunnet stilling.');
  await shots(page, 'review-resigned');
  await move(page, 10).click();
  await button(page, 'Hvorfor').click();
  await page.getByRole('radio', { name: /La3/ }).check();
  await page.locator('.why-line button').first().click();
  await button(page, 'Forrige').click();
  await tap(page, 'd7d6');
  await expect(page.locator('.variation')).toHaveText(/5…\sd6/);
  await expect(board(page)).toHaveAttribute('data-fen', /^r1bqkb1r\/ppp3pp\/2np1p1n\/4p3\/2BPP3\/2P2N2\//);

  await page.goto(`./#/board?game=${ID}&moves=c2c3,d7d6,f3e5`);
  await expect(page.getByRole('alert')).toContainText('Halvtrekk 3 i lenken');
  await page.goto(`./#/board?game=${ID}`);
  await expect(page.locator('.variation')).toHaveCount(1);
});

test('the card gives the reason and the clock, praises what is earned, and lets a mark be tried at once', async ({ page }) => {
  const pgn = '1. e4 {[%clk 0:10:00]} e5 2. Nf3 f6 3. Bc4 a5 4. Ng5 {[%clk 0:09:07.5]} fxg5 5. Ke2 Qf6 6. Ke3 Qf4+ 7. Kd3 g4 8. f3 g5 9. Kc3 Nf6 10. d3 0-1';
  const moves = 'e2e4 e7e5 g1f3 f7f6 f1c4 a7a5 f3g5 f6g5 e1e2 d8f6 e2e3 f6f4 e3d3 g5g4 f2f3 g7g5 d3c3 g8f6 d2d3';
  await review(page, { moves }, WHITE_RESIGNS, { origin: { imported: { pgn } } });
  await done(page);
  await shots(page, 'review-summary');
  await button(page, 'Se trekkene').tap();
  const current = page.locator('[data-ply][aria-current="true"]');
  while (Number(await current.getAttribute('data-ply')) < 7) {
    const from = await current.getAttribute('data-ply');
    await button(page, 'Neste feil').tap();
    await expect(current).not.toHaveAttribute('data-ply', from);
    await expect(current).toHaveClass(/by-white/);
  }
  await expect(page.locator('.verdict .reason')).toContainText(/springeren på g5/i);
  await expect(page.locator('.verdict time')).toHaveText('9:07');
  expect(Number(await page.getByRole('meter').getAttribute('aria-valuenow'))).toBeLessThan(45);
  await shots(page, 'review-card');
  await expectAccessible(page);

  await button(page, 'Prøv selv').tap();
  await tap(page, 'c4a6');
  await expect(page.locator('.sentence')).toContainText(/løperen på a6/i);
  await page.goBack();
  await button(page, 'Neste').tap();
  await expect(page.locator('.verdict .chip')).toContainText('Utnyttet feilen');
  await shots(page, 'review-praise');
});

test('the sketch is made when a game ends, and the later stages wait to be asked for', async ({ page }) => {
  await page.goto('./#/new?ole=3&side=white&help=0');
  await tap(page, 'e2e4');
  await expect(move(page, 2)).toBeVisible({ timeout: 60_000 });
  await resign(page);
  const key = `review/${page.url().split('/').pop()}`;
  await expect.poll(() => entry(page, key), { timeout: 30_000 }).toBeTruthy();
  await page.evaluate(() => caches.delete('sjakk-engine'));
  await page.route(/stockfish/, route => route.abort());
  await page.reload();
  await link(page, 'Gå gjennom partiet').tap();
  await expect(page.locator('.accuracy td').first()).toHaveText(/\d/);
  await expect(page.locator('.review-summary')).toHaveClass(/provisional/);
});

test('the walk asks before it tells, keeps its place while the review runs, and gives any try a reason', async ({ page }) => {
  // The first reload that the service worker answers has no `history.state`.
  await page.goto('./');
  await appStored(page);
  await review(page, SHILLING, BLACK_MATES);
  await expect(page.locator('.moments button').first()).toBeVisible({ timeout: 60_000 });
  await expect(page.locator('.moments [data-arrow], [data-board] [data-arrow]')).toHaveCount(0);
  await page.locator('.moments button', { hasText: 'Trekk 5' }).tap();
  await expect(state(page)).toHaveAttribute('data-review', 'running');
  await boardReady(page);
  const counter = await page.locator('.verdict-head .chip').textContent();
  await expect(board(page).locator('[data-arrow]')).toHaveCount(0);
  await expect(page.getByRole('main')).not.toContainText('Sxf7');

  await tap(page, 'd1f3');
  await expect(page.locator('.sentence')).toContainText(/dronning/i, { timeout: 30_000 });
  await expect(arrow(page, 'd4f3')).toBeAttached();
  await expectAccessible(page);
  await button(page, 'Vis svaret').tap();
  await page.reload();
  await expect(page.getByRole('heading', { name: /Sxf7/ })).toBeVisible({ timeout: 30_000 });
  await expect(page.locator('.verdict-head .chip').last()).toHaveText(counter);
  await expect(board(page).locator('.arrow.tone-good')).toBeAttached();
  await expectAccessible(page);
  await button(page, 'Hvorfor').tap();
  await page.goBack();
  await expect(page.getByRole('heading', { name: /Sxf7/ })).toBeVisible();
  await page.goBack();
  await expect(page.locator('.moments')).toContainText('Sxf7');

  await link(page, 'Finn et bedre trekk').tap();
  await expect(page.getByText('Stockfish leter etter feilene')).toBeVisible();
  await expect(page.locator('.verdict-head .chip')).toHaveText(/^1 av [2-9]$/, { timeout: 60_000 });
});

test('a win opens on what was done well, and a game that is nobody’s is told from either side', async ({ page }) => {
  await review(page, FOOLS_MATE, BLACK_MATES, { side: null });
  await done(page);
  await expect(page.locator('.story')).toContainText('Åse');
  await page.getByRole('radio', { name: 'Bjørn' }).check();
  await expect(page.locator('.story')).toContainText('<b>Bjørn</b> vant');
  await page.locator('.story + .well-done').tap();
  await expect(move(page, 4)).toHaveAttribute('aria-current', 'true');
});
