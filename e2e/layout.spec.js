// Every screen, in its states, on phones with their safe areas. e2e/layout/faults.js says what counts as a fault.
import { expectDialogToFit, expectFit, expectToastToFit } from './layout/phones.js';
import { review } from './review-setup.js';
import { choose, confirm, createRoom, enter, fromMenu, plies, test } from './rooms/fixtures.js';
import { IPHONE, withQuota } from './support/device.js';
import { Sites } from './support/sites.js';
import { boardReady, button, expect, link, resign, tap } from './support/index.js';

const blocked = { serviceWorkers: 'block', reducedMotion: 'reduce' };
test.use(blocked);
test.describe.configure({ mode: 'parallel', timeout: 240_000 });

const FORK = 'r3k3/7p/8/3N4/8/8/6PP/4K3 w - - 0 1';
const NAME = 'Anne-Margrethe Østby';
const WIDEST_NAME = 'W'.repeat(24);

const taps = (page, ...names) => async () => {
  for (const name of names) await page.getByRole('button', { name, exact: true }).last().tap();
};
const sees = (page, text) => expect(page.getByText(text).first()).toBeVisible({ timeout: 60_000 });

async function visit(page, route) {
  await page.goto(`./#/${route}`);
  await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
}

async function fitDialogs(page, screen, ...ways) {
  for (const way of ways) await expectDialogToFit(page, `${screen}: ${way}`, taps(page, ...way.split(' > ')));
}

test('a game on the device', async ({ page, host }) => {
  const start = (terms, fen) => visit(page, `new?${terms}${fen ? `&fen=${encodeURIComponent(fen)}` : ''}`).then(() => boardReady(page));
  await start('local=1&help=3&clock=30');
  await expectFit(page, 'game: start', { whole: '.at-panel' });
  await tap(page, 'e2e4 e7e5 g1f3 b8c6');
  await button(page, 'Vis kandidater').tap();
  await sees(page, 'Husmotoren');
  await expect(page.locator('.assist-move').first()).toBeVisible();
  await expectFit(page, 'game: candidates', { whole: '.at-panel' });
  await expectDialogToFit(page, 'game: guard', () => tap(page, 'f3e5'));
  await fitDialogs(page, 'game', 'Meny', 'Tilby remis', 'Gi opp');
  await button(page, 'Meny').tap();
  await button(page, 'Analyse').tap();
  await sees(page, 'Analysenivå for svart');
  await expectFit(page, 'game: levels');
  await button(page, 'Ferdig').tap();
  await button(page, 'Forrige').tap();
  await expectFit(page, 'game: looking back', { whole: '.at-panel' });

  await start('local=1&help=3', FORK);
  host.remove(/^stockfish\//);
  await button(page, 'Analyser stillingen').tap();
  await expect(button(page, 'Prøv igjen')).toBeVisible();
  await expectFit(page, 'game: no Stockfish');
  host.mend();
  await button(page, 'Prøv igjen').tap();
  await sees(page, 'Gaffel');
  await expectFit(page, 'game: best move', { whole: '.at-panel' });

  await start('friend=1&clock=30&help=2', '7k/P7/6K1/8/8/8/8/8 w - - 0 1');
  await expectDialogToFit(page, 'game: promotion', () => tap(page, 'a7a8'));
  await tap(page, 'a7a8');
  await page.getByRole('dialog').getByRole('button', { name: /dronning/i }).tap();
  await sees(page, 'Du vant!');
  await expectFit(page, 'game: won', { whole: '.at-panel' });
});

test('a beginner’s game, and one whose workers fail', async ({ page, host }) => {
  await visit(page, '');
  await expectFit(page, 'home: new');
  await button(page, 'Jeg er helt ny').tap();
  await expectFit(page, 'home: beginner');
  await visit(page, 'new?friend=1&side=white&help=0');
  await tap(page, 'e2e3 g1f3');
  await plies(page, 4);
  await resign(page);
  await expectFit(page, 'game: lost', { whole: '.at-panel' });
  await visit(page, '');
  await expectFit(page, 'home: after a game');

  await visit(page, 'ole');
  const pick = async () => {
    await page.getByRole('button', { name: /^Ole 12 år/ }).dispatchEvent('click');
    const mia = page.getByRole('button', { name: /^Mia/ });
    await mia.evaluate(it => scrollBy(0, it.getBoundingClientRect().bottom - document.querySelector('.start-bar').getBoundingClientRect().top));
    await mia.dispatchEvent('click');
    await expect(page.locator('.tally')).toBeAttached();
  };
  await expectFit(page, 'chooser: statistics', { prepare: pick, whole: '.tally' });
  await expectDialogToFit(page, 'chooser: terms', () => page.getByRole('button', { name: /Endre$/ }).tap());

  host.remove('house-loader.js');
  await page.goto('about:blank');
  await visit(page, 'new?friend=1&side=white&help=1&clock=30');
  await tap(page, 'e2e4');
  await expectToastToFit(page, 'game: toast');
  await expect(button(page, 'Prøv igjen')).toBeVisible();
  await expectFit(page, 'game: stalled', { whole: '.at-panel' });
  host.remove(/^stockfish\//);
  await visit(page, 'new?ole=3');
  await expect(button(page, 'Prøv igjen')).toBeVisible();
  await expectFit(page, 'download: failed');
});

test('a review, and what it leads to', async ({ page }) => {
  const pgn = '1. e4 {[%clk 0:10:00]} e5 2. Nf3 f6 3. Bc4 a5 4. Ng5 {[%clk 0:09:07]} fxg5 5. Ke2 Qf6 6. Ke3 Qf4+ 7. Kd3 g4 0-1';
  const moves = 'e2e4 e7e5 g1f3 f7f6 f1c4 a7a5 f3g5 f6g5 e1e2 d8f6 e2e3 f6f4 e3d3 g5g4';
  await review(page, { moves }, { winner: 'black', ending: 'resignation' }, { origin: { imported: { pgn } } });
  await expect(page.locator('[data-ply="7"]')).toHaveAttribute('data-mark', /./, { timeout: 60_000 });
  await button(page, 'Stopp').tap();
  await expectFit(page, 'summary: stopped');
  await fitDialogs(page, 'summary', 'Eksporter');
  await page.locator('[data-ply="7"]').dispatchEvent('click');
  await sees(page, /springeren på g5/i);
  await expectFit(page, 'review: stopped');
  await button(page, 'Oversikt').tap();
  await button(page, 'Fortsett').tap();
  await page.locator('[data-ply="7"]').dispatchEvent('click');
  await expect(page.locator('[data-review]')).toHaveAttribute('data-review', 'done', { timeout: 90_000 });
  await expectFit(page, 'review: a reason', { whole: '.verdict-head, .verdict .row' });
  await fitDialogs(page, 'review', 'Spill videre herfra');
  await page.locator('[data-ply="1"]').tap();
  await expectFit(page, 'review: no mark', { whole: '.verdict' });
  await button(page, 'Oversikt').tap();
  await expectFit(page, 'summary: done');

  await page.locator('.moments button', { hasText: 'Trekk 4' }).tap();
  await boardReady(page);
  await expectFit(page, 'walk: asked', { whole: '.at-panel' });
  await tap(page, 'c4a6');
  await sees(page, /løperen på a6/i);
  await expectFit(page, 'walk: refuted');
  await button(page, 'Vis svaret').tap();
  await expectFit(page, 'walk: answered');
  await visit(page, 'practice');
  await expect(page.locator('.weakness').first()).toBeVisible();
  await expectFit(page, 'practice: one game');
  await visit(page, `board?moves=${moves.replaceAll(' ', ',')}`);
  await expect(page.locator('.explore-lines button')).toHaveCount(3, { timeout: 60_000 });
  await expectFit(page, 'board: lines');
});

test('a long reason, a retry that waits, and a win', async ({ page }) => {
  await review(page, { moves: 'e2e4 e7e5 g1f3 b8c6 f1b5 g8f6 b5c6 d7c6 f3e5 d8e7 e5g4' }, { winner: 'black', ending: 'resignation' });
  await expect(page.locator('.moments')).toBeVisible({ timeout: 60_000 });
  await link(page, 'Finn et bedre trekk').tap();
  await button(page, 'Stopp').tap();
  await expectFit(page, 'retry: waiting');
  await link(page, 'Til gjennomgangen').tap();
  await button(page, 'Stopp').tap();
  await page.locator('[data-ply="11"]').tap();
  await sees(page, /springeren på g4/i);
  await expectFit(page, 'review: a long reason');
  await button(page, 'Hvorfor').tap();
  await expectFit(page, 'why: a long reason');

  await review(page, { moves: 'e2e4 e7e5 d1h5 g8f6 f1c4 b8c6 h5f7' }, { winner: 'white', ending: 'checkmate' }, { side: null });
  await page.getByRole('radio', { name: 'Åse' }).check({ timeout: 60_000 });
  await expect(page.locator('.well-done')).toBeVisible();
  await expectFit(page, 'summary: a win');
  await button(page, 'Hva ville du spilt?').tap();
  await tap(page, 'h5e5');
  await sees(page, 'Riktig!');
  await expectFit(page, 'walk: solved', { whole: '.at-panel' });
});

test('lessons and puzzles', async ({ page, host }) => {
  await visit(page, 'learn');
  await expectFit(page, 'path: new');
  await visit(page, 'learn/rook-1');
  await expectFit(page, 'lesson: first', { whole: '.at-panel' });
  await tap(page, 'd2d6');
  await expectFit(page, 'lesson: won', { whole: '.at-panel' });
  await visit(page, 'learn/stalemate-3');
  await tap(page, 'g1g6');
  await boardReady(page);
  await expectFit(page, 'lesson: wrong move', { whole: '.at-panel' });
  for (const level of ['worth-4', 'queen-mate-6', 'scholar-1', 'opposition-3']) {
    await visit(page, `learn/${level}`);
    await expectFit(page, `lesson: ${level}`, { whole: '.at-panel' });
  }

  host.swap('puzzles.csv', '4k3/r7/8/3N4/8/8/8/4K3 b - - 0 1,a7a8 d5c7 e8d7 c7a8,,discovered,150\n');
  await visit(page, 'puzzles');
  await boardReady(page);
  await expectFit(page, 'puzzle: asked', { whole: '.at-panel' });
  await fitDialogs(page, 'puzzle', 'Velg tema');
  await tap(page, 'd5c7 c7a8');
  await sees(page, 'Riktig!');
  await expectFit(page, 'puzzle: solved');
  await visit(page, 'daily');
  await button(page, 'Hopp over').tap();
  await sees(page, 'Du klarte');
  await expectFit(page, 'round: over');
  host.swap('puzzles.csv', 'r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/8/PPPP1PPP/RNBQK1NR w KQkq - 2 3,d1h5 g7g6,d8e7 d8f6,stop_mate,90\n');
  await visit(page, 'puzzles/stop_mate');
  await tap(page, 'd8e7');
  await sees(page, 'Riktig!');
  await expectFit(page, 'defence: solved');
});

test('the analysis board, the editor and a scoresheet', async ({ page }) => {
  await visit(page, 'board?moves=e2e4,e7e5,g1f3,b8c6,f1b5,a7a6,b5a4,g8f6,e1g1,f8e7,f1e1,b7b5,a4b3,d7d6,c2c3,e8g8,h2h3,c6b8,d2d4,b8d7');
  await expectFit(page, 'board: without Stockfish');
  await fitDialogs(page, 'board', 'Flere valg', 'Flere valg > Send til noen', 'Rediger', 'Spill videre herfra');
  await button(page, 'Tegn').tap();
  await expectFit(page, 'board: drawing', { whole: '.at-panel' });
  await visit(page, `setup?fen=${encodeURIComponent('4k3/8/8/3pP3/8/8/8/4K2R w')}`);
  await expectFit(page, 'editor: start');
  await button(page, 'Tøm brettet').tap();
  await sees(page, 'mangler en konge');
  await expectFit(page, 'editor: empty');

  await page.goto('about:blank');
  await visit(page, 'enter');
  await tap(page, 'e2e4 e7e5 g1f3');
  await button(page, 'Forrige').tap();
  await expectFit(page, 'scoresheet: correcting', { whole: '.at-panel' });
  await fitDialogs(page, 'scoresheet', 'Ferdig');
  await button(page, 'Begynn på nytt').tap();
  await expectToastToFit(page, 'scoresheet: undo');
});

test('the library', async ({ page }) => {
  const game = day => `[Date "2025.03.${10 + day}"][Event "Klubbmesterskapet"][Round "${day}"][White "${NAME}"][Black "Per"] 1. d4 d5 2. c4 e6 3. Nc3 ${day % 3 ? '1-0' : '0-1'}\n`;
  for (const route of ['games', 'deleted', 'progress', 'import']) await visit(page, route).then(() => expectFit(page, `${route}: empty`));
  const buffer = Buffer.from([...Array.from({ length: 12 }, (_, day) => game(day)), '[White "Liv"] 1. e4 e5 2. Ke3 *'].join('\n'));
  await page.locator('[type=file]').setInputFiles({ name: 'partier.pgn', mimeType: 'text/plain', buffer });
  await sees(page, 'Ke3');
  await expectFit(page, 'import: report');
  await page.getByRole('button', { name: new RegExp(`^${NAME}`) }).tap();
  await button(page, 'Gå raskt gjennom 12 partier').tap();
  await sees(page, 'Se Fremgang');
  await expectFit(page, 'import: quick review');
  await button(page, 'Stopp').tap();
  await visit(page, 'games');
  await expect(page.locator('[data-game]').filter({ hasText: 'Seier' })).toHaveCount(8);
  await expectFit(page, 'games: some');
  const rowMenu = () => page.locator('[data-game]').filter({ hasText: 'Liv' }).getByRole('button').tap();
  await expectDialogToFit(page, 'games: menu', rowMenu);
  await expectDialogToFit(page, 'games: correct', () => rowMenu().then(taps(page, 'Rett teksten')).then(() => sees(page, 'Ke3')));
  await expectDialogToFit(page, 'games: export', () => rowMenu().then(taps(page, 'Eksporter')));
  await rowMenu().then(taps(page, 'Slett partiet'));
  await expectToastToFit(page, 'games: undo');
  await visit(page, 'deleted');
  await expectFit(page, 'deleted: one');
  await fitDialogs(page, 'deleted', 'Tøm nå');
});

test('fetching', async ({ page, host }) => {
  const sites = await Sites.for(page, host);
  sites.play(60);
  sites.refused = { '2024/01': 404 };
  await visit(page, 'import?chesscom=karin');
  await button(page, 'Hent partier').tap();
  await sees(page, 'ga ikke ut partiene');
  await expectFit(page, 'fetch: a month is missing');
  await fitDialogs(page, 'fetch', 'Slutt å hente for karin på chess.com');
});

test('settings and reading matter', async ({ page, newDevice }) => {
  for (const route of ['play', 'effort', 'two', 'settings', 'help', 'data', 'device', 'practice', 'caveats', 'credits', 'nowhere', 'method']) {
    await visit(page, route);
    await expectFit(page, `${route}: plain`);
  }
  const follow = async () => {
    await visit(page, 'two');
    await sees(page, 'To spillere');
    await visit(page, 'method/guard');
  };
  await expectFit(page, 'method: a link', { prepare: follow, whole: '#method-guard h2' });

  const iphone = await newDevice({ ...blocked, userAgent: IPHONE });
  await visit(iphone, '');
  await expectDialogToFit(iphone, 'home: install', () => iphone.locator('.install .button').tap());
});

test('a full device', async ({ startBrowser, baseURL }) => {
  const [page, setQuota] = await withQuota(startBrowser, baseURL);
  await setQuota(1);
  await visit(page, 'new?local=1&clock=30');
  await tap(page, 'e2e4 e7e5');
  await sees(page, 'Kan ikke lagre');
  const game = page.url();
  for (const route of ['games', '']) await visit(page, route).then(() => expectFit(page, `${route || 'home'}: banner`));
  await page.goto(game);
  await boardReady(page);
  await expectFit(page, 'game: banner');
  await fitDialogs(page, 'game', 'Kan ikke lagre');
  await button(page, 'Lukk').tap();
  await expectFit(page, 'game: banner closed');
});

test('a room', async ({ page: host, newDevice, server }) => {
  const address = await createRoom(host, server.url);
  await host.getByLabel('Kallenavnet ditt').fill(NAME);
  await choose(host, 'Analysenivå for verten', 'Kandidater');
  await host.getByRole('switch', { name: 'Spill med klokke' }).tap();
  await expectFit(host, 'waiting: for a guest');
  const guest = await enter(await newDevice({ ...blocked, userAgent: IPHONE }), address);
  await expectFit(guest, 'guest: greeting', { whole: '.at-panel' });
  await fitDialogs(guest, 'guest', 'Fortsett i appen', 'Skriv navn');
  await button(guest, 'Skriv navn').tap();
  await guest.getByLabel('Kallenavnet ditt').fill(WIDEST_NAME);
  await guest.keyboard.press('Enter');
  await tap(host, 'e2e4');
  await tap(guest, 'e7e5');
  await tap(host, 'g1f3');
  await plies(guest, 3);
  await fitDialogs(host, 'room', 'Reglene i dette partiet', 'Meny', 'Meny > Inviter noen til å se på');
  await fromMenu(guest, 'Be om å angre trekk');
  await expect(button(host, 'Godta')).toBeVisible();
  await expectFit(host, 'room: an offer');
  await expectFit(guest, 'guest: own offer', { whole: '.at-panel' });
  await button(host, 'Forrige').tap();
  await expect.soft(button(host, 'Tilbake til partiet')).toBeVisible();
  await expectFit(host, 'room: an offer while looking back');
  await button(host, 'Neste').tap();

  await resign(guest);
  await button(guest, 'Omkamp').tap();
  await sees(host, 'omkamp');
  await expectFit(host, 'room: won', { whole: '.result' });
  await expectFit(guest, 'guest: lost', { whole: '.result' });
  await fitDialogs(host, 'room', 'Resultater');
  await button(guest, 'Avlys omkamp').tap();
  await button(host, 'Gå gjennom partiet').tap();
  await button(host, 'Se trekkene').tap();
  await button(guest, 'Omkamp').tap();
  await expect(button(host, 'Til rommet')).toBeVisible();
  await expectToastToFit(host, 'review: news from the room');
  await host.goBack();
  await button(host, 'Omkamp').tap();
  await tap(guest, 'e2e4');
  await plies(host, 1);
  await fromMenu(guest, 'Reis deg');
  await confirm(guest, 'Reis deg', 'Reise deg fra brettet?');
  await expect(button(guest, 'Ta plassen')).toBeVisible();
  await expectFit(guest, 'guest: a free seat', { whole: '.at-panel' });
  await server.kill();
  await tap(host, 'e7e5');
  await sees(host, 'er ikke bekreftet');
  await expectFit(host, 'room: a dead line', { whole: '.at-panel' });
  await button(host, 'Til forsiden').tap();
  await expect(link(host, 'Trening')).toBeVisible();
  await expectFit(host, 'home: a room');
});

test('the bars under the board, in English', async ({ page, newDevice, server }) => {
  const device = await enter(await newDevice({ ...blocked, locale: 'en' }), await createRoom(page, server.url));
  await expectFit(device, 'room: English');
  for (const route of ['new?local=1', 'new?house=1', 'enter', 'board']) {
    await visit(device, route);
    await boardReady(device);
    await expectFit(device, `${route}: English`);
  }
});
