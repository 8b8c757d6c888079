import { test, expect, play, board, square, button, boardReady, shots } from './support/index.js';

const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
const open = (page, fen = '') => page.goto(`./#/new?local=1&fen=${encodeURIComponent(fen)}`);
const hinted = (page, kind) => page.locator(`[data-hint="${kind}"]`).evaluateAll(all => all.map(e => e.dataset.square).sort());
const shows = (page, fen) => expect(board(page)).toHaveAttribute('data-fen', fen);

async function drag(page, from, to) {
  await square(page, from).hover();
  await page.mouse.down();
  await square(page, 'c5').hover();
  await square(page, to).hover();
  await page.mouse.up();
}

test('hints, en passant, castling and dragging', async ({ page }) => {
  await open(page, 'r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 0 2');
  await square(page, 'e5').tap();
  expect([await hinted(page, 'move'), await hinted(page, 'capture')]).toEqual([['e6'], ['d6']]);
  await shots(page, 'hints');
  await square(page, 'd6').tap();
  await shows(page, 'r3k2r/8/3P4/8/8/8/8/R3K2R b KQkq - 0 2');
  await expect(page.getByRole('img', { name: 'Har vunnet: bonde' })).toHaveText('+1');

  await play(page, 'e8h8');
  await expect(square(page, 'h8')).toHaveAttribute('aria-selected', 'true');
  await drag(page, 'e8', 'e4');
  await shows(page, 'r3k2r/8/3P4/8/8/8/8/R3K2R b KQkq - 0 2');
  await drag(page, 'e8', 'g8');
  await shows(page, 'r4rk1/8/3P4/8/8/8/8/R3K2R w KQ - 1 3');
  await play(page, 'h1g1');
  await expect(page.getByText('Sjakk!', { exact: true })).toBeVisible();
  await expect(page.locator('[data-ply]')).toHaveText(['exd6', 'O-O', 'Tg1+']);
});

test('a promotion can be cancelled by closing it or by stepping back', async ({ page }) => {
  await open(page, '8/P6k/8/8/8/8/8/4K2N b - - 0 1');
  const dialog = page.getByRole('dialog', { name: 'Bondeforvandling' });
  await play(page, 'h7h6 a7a8');
  await shots(page, 'promotion');
  await button(page, 'Lukk').click();
  await shows(page, '8/P7/7k/8/8/8/8/4K2N w - - 1 2');
  await drag(page, 'a7', 'a8');
  await expect(dialog).toBeVisible();
  await page.goBack();
  await expect(dialog).toBeHidden();
  await square(page, 'a7').tap();
  await square(page, 'a8').tap();
  await button(page, 'Springer').tap();
  await shows(page, 'N7/8/7k/8/8/8/8/4K2N b - - 0 2');
});

test('looking back undoes nothing, and a reload loses nothing', async ({ page }) => {
  await open(page);
  await play(page, 'g1f3 g8f6 f3g1 f6g8');
  await page.reload();
  await page.locator('[data-ply="1"]').click();
  await expect(board(page)).not.toHaveAttribute('data-board', 'ready');
  await button(page, 'Forrige').click();
  await shows(page, START);
  await button(page, 'Tilbake til partiet').click();
  await shows(page, START.replace('0 1', '4 3'));
  await button(page, 'Snu brettet').click();
  await expect(board(page)).toHaveAttribute('data-side', 'black');
  await play(page, 'g1f3 g8f6 f3g1 f6g8');
  await expect(page.locator('[data-result="1/2-1/2"]')).toContainText('Samme stilling tre ganger');
});

test('games end by rule, by resignation and by agreement', async ({ page }) => {
  for (const [fen, moves, result, reason] of [
    ['6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80', 'a1a8', '1-0', 'Sjakk matt'],
    ['6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80', 'a1a2', '1/2-1/2', '50 trekk'],
    ['7k/8/6K1/8/8/8/8/5Q2 w', 'f1f7', '1/2-1/2', 'Patt'],
    ['7k/8/6K1/8/8/8/3r4/5N2 w', 'f1d2', '1/2-1/2', 'For få brikker'],
  ]) {
    await open(page, fen);
    await play(page, moves);
    await expect(page.locator(`[data-result="${result}"]`)).toContainText(reason);
  }
  for (const [action, result] of [['Gi opp', '1-0'], ['Tilby remis', '1/2-1/2']]) {
    await open(page);
    await play(page, 'e2e4');
    await expect(page.getByRole('link', { name: 'Gå gjennom partiet' })).toBeHidden();
    await button(page, action).click();
    await page.getByRole('dialog').getByRole('button', { name: action }).click();
    await expect(page.locator('[data-result]')).toHaveAttribute('data-result', result);
  }
});

test('a whole game is played by keyboard alone, and read aloud', async ({ page }) => {
  const press = async keys => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  const said = text => expect(page.getByRole('status').filter({ hasText: text })).toHaveCount(1);
  await open(page);
  await boardReady(page);
  await press('Tab Tab Tab');
  await expect(page.getByRole('gridcell', { name: 'e2, hvit bonde' })).toBeFocused();
  await press('Enter ArrowUp ArrowUp');
  await expect(page.getByRole('gridcell', { name: 'e4, kan flytte hit' })).toBeFocused();
  await press('Space');
  await said('Hvit: bonde fra e2 til e4');

  await page.keyboard.type('Sf3\n');
  await said('Sf3');
  await press('Control+a Backspace');
  for (const [index, move] of ['f5', 'exf5', 'g6', 'fxg6', 'sf6', 'g7', 'f6d5'].entries()) {
    await page.keyboard.type(`${move}\n`);
    await expect(page.locator('[data-ply]')).toHaveCount(index + 2);
  }
  await press('Shift+Tab ArrowRight ArrowRight ArrowUp ArrowUp ArrowUp Enter ArrowUp ArrowRight Enter');
  await expect(page.getByRole('dialog', { name: 'Bondeforvandling' })).toBeVisible();
  await press('Tab Tab Enter');
  await said('bonde fra g7 slår tårn på h8, blir til dronning');
  await expect(page.getByRole('gridcell', { name: 'h8, hvit dronning' })).toBeFocused();
  await page.keyboard.type('a6\n');
  await boardReady(page);
  await page.keyboard.type('Dh5\n');
  await said('dronning fra d1 til h5, sjakk matt. Sjakk matt. Hvit vant');
});

test('a tapped move is made while the finger is still down', async ({ page }) => {
  await open(page);
  await square(page, 'e2').click();
  await square(page, 'e4').hover();
  await page.mouse.down();
  await expect(page.locator('[data-ply]')).toHaveText(['e4']);
  await page.mouse.up();
  await play(page, 'e7e5');
  await expect(page.locator('[data-ply]')).toHaveText(['e4', 'e5']);
});

test('a move redraws only what changed', async ({ page }) => {
  await open(page);
  await square(page, 'g1').click();
  await board(page).evaluate(element => {
    window.touched = new Set();
    const note = ({ target }) => window.touched.add(target.dataset.square ?? target.dataset.on ?? 'board');
    new MutationObserver(changes => changes.forEach(note)).observe(element, { subtree: true, attributes: true, childList: true });
  });
  await square(page, 'f3').click();
  await expect(page.locator('[data-ply]')).toHaveCount(1);
  expect(await page.evaluate(() => [...window.touched].sort())).toEqual(['board', 'f3', 'g1', 'h3']);
});

test('nothing scrolls or moves during a game on a small phone, upright or on its side', async ({ page }) => {
  for (const [width, height] of [[360, 640], [390, 844], [640, 360]]) {
    await page.setViewportSize({ width, height });
    await page.goto('./#/new?local=1&clock=5');
    await boardReady(page);
    const before = await board(page).boundingBox();
    expect(before.width).toBe(Math.min(width, height));
    await play(page, 'e2e4 f7f5 e4f5 g7g5 d1h5');
    await expect(page.getByRole('link', { name: 'Gå gjennom partiet' })).toBeInViewport({ ratio: 1 });
    expect(await board(page).boundingBox()).toEqual(before);
    expect(await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight])).toEqual([width, height]);
  }
});
