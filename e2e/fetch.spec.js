import { storedMoves } from './database.js';
import { board, button, expect, expectAccessible, link, shots, test } from './support/index.js';
import { Sites } from './support/sites.js';

const rows = page => page.locator('[data-game]');
const stored = async page => (await storedMoves(page)).length;

test.use({ serviceWorkers: 'block' });

for (const [site, key] of [['lichess', 'lichess'], ['chess.com', 'chesscom']]) {
  test(`${site}: the latest fifty, then what is new, then older ones`, async ({ page, host }) => {
    const sites = await Sites.for(page, host);
    sites.play(70);
    await page.goto(`./#/import?${key}=karin`);
    await expect(page.getByLabel(`Brukernavn på ${site}`)).toHaveValue('karin');
    await shots(page, `fetch-name-${key}`);
    expect(sites.requests).toEqual([]);
    await button(page, 'Hent partier').tap();
    await expect(page.getByText('50 partier er importert.')).toBeVisible();
    await expect(rows(page)).toContainText([/TapSpiller69\s\(1069\)/, /SeierSpiller68/]);
    await shots(page, `fetch-done-${key}`, { fullPage: true });

    sites.play(1, { variant: 'atomic' });
    sites.play(2);
    await page.goto('./#/');
    await page.reload();
    await button(page, 'Hent nye partier').tap();
    await expect(page.getByText('2 partier er importert. 1 parti er ikke vanlig sjakk, og ble ikke med.')).toBeVisible();
    await expect(link(page, 'Gå gjennom det siste partiet')).toHaveAttribute('href', await rows(page).filter({ hasText: 'Spiller72' }).getByRole('link').getAttribute('href'));
    await button(page, 'Hent nye partier').tap();
    await expect(page.getByText('Ingen nye partier.')).toBeVisible();
    await button(page, 'Hent 50 eldre').tap();
    await expect(page.getByText('20 partier er importert.', { exact: true })).toBeVisible();
    await expect(button(page, 'Hent 50 eldre')).toBeHidden();
    expect(await stored(page)).toBe(72);
    expect(sites.requests.filter(({ headers }) => headers.referer || headers.cookie)).toEqual([]);

    await link(page, 'Til partiene').tap();
    await expect(rows(page)).toContainText(['Spiller72', 'Spiller71', 'Spiller69', 'Spiller68', 'Spiller67']);
  });
}

test('whatever goes wrong is named, and the next fetch brings what was missed', async ({ page, host, context }) => {
  const sites = await Sites.for(page, host);
  sites.play(10);
  await page.goto('./#/import');
  await button(page, 'lichess').tap();
  for (const [name, fault, message] of [
    ['kari@sjakk.example', undefined, 'Det er ikke e-postadressen din'],
    ['ingen', undefined, 'Fant ikke «ingen» på lichess'],
    ['karin', 'dead', 'Enten er nettet borte, eller så finnes ikke navnet «karin»'],
    ['karin', 503, 'lichess svarte med feil 503'],
    ['karin', 'cut', 'ble brutt underveis'],
  ]) {
    if (fault) sites.failNext(fault);
    await page.getByLabel('Brukernavn på lichess').fill(name);
    await button(page, 'Hent partier').tap();
    await expect(page.getByRole('alert')).toContainText(message);
  }
  expect(await stored(page)).toBe(5);
  await shots(page, 'fetch-cut');
  await expectAccessible(page);
  await button(page, 'Hent nye partier').tap();
  await expect(page.getByText('5 partier er importert. 5 partier hadde du fra før.')).toBeVisible();

  sites.play(4);
  sites.failNext('stall');
  await button(page, 'Hent nye partier').tap();
  await expect(page.getByText('Henter fra lichess … 2 så langt')).toBeVisible();
  await shots(page, 'fetch-running');
  await button(page, 'Stopp').tap();
  await expect(page.getByText('Hentingen er stoppet.')).toBeVisible();

  await context.setOffline(true);
  sites.failNext('dead');
  await button(page, 'Hent nye partier').tap();
  await expect(page.getByRole('alert')).toContainText('Du er ikke på nett');
  await context.setOffline(false);

  sites.failNext(429);
  await button(page, 'Hent nye partier').tap();
  await expect(page.getByRole('alert')).toContainText('Vent ett minutt');
  const asked = sites.requests.length;
  await page.reload();
  await button(page, 'Hent nye partier').tap();
  await expect(page.getByRole('alert')).toContainText('Vent ett minutt');
  expect(sites.requests).toHaveLength(asked);
  await page.clock.setSystemTime(Date.now() + 61_000);
  await button(page, 'Hent nye partier').tap();
  await expect(page.getByText('2 partier er importert.', { exact: true })).toBeVisible();
  expect(await stored(page)).toBe(14);
});

test('a game in play and a month that is refused come later, and the rest at once', async ({ page, host }) => {
  const sites = await Sites.for(page, host);
  sites.play(1, { status: 'started' });
  sites.play(2);
  await page.goto('./#/import?lichess=karin');
  await button(page, 'Hent partier').tap();
  await expect(page.getByText('2 partier er importert. 1 parti pågår ennå')).toBeVisible();
  sites.finish(0);
  await button(page, 'Hent nye partier').tap();
  await expect(page.getByText('1 parti er importert.', { exact: true })).toBeVisible();

  sites.play(140);
  sites.refused = { '2024/02': 404, '2024/01': 410 };
  await button(page, 'Slutt å hente for karin på lichess').tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Slutt å hente' }).tap();
  await button(page, 'chess.com').tap();
  await page.getByLabel('Brukernavn på chess.com').fill('karin');
  await button(page, 'Hent partier').tap();
  await expect(page.getByText('chess.com ga ikke ut partiene fra feb. 2024, jan. 2024.')).toBeVisible();
  await expect(page.getByText('opptil 12 timer')).toBeVisible();
  await shots(page, 'fetch-missing');
  expect(await stored(page)).toBe(3 + 4);
  sites.refused = {};
  await button(page, 'Hent nye partier').tap();
  await expect(page.getByText('99 partier er importert.', { exact: true })).toBeVisible();
});

test("a stranger's name is forgotten with its games, and that can be undone", async ({ page, host }) => {
  (await Sites.for(page, host)).play(3);
  await page.goto('./#/import?lichess=karin');
  await page.getByLabel('Lim inn PGN').fill('[Site "Tromsø"][White "Karin"][Black "Per"] 1. d4 1-0');
  await button(page, 'Importer').tap();
  await expect(page.getByText('1 parti er importert.')).toBeVisible();
  await button(page, 'Hent partier').tap();
  await expect(page.getByText('3 partier er importert.')).toBeVisible();
  await button(page, 'Slutt å hente for karin på lichess').tap();
  await expect(page.getByRole('dialog')).toBeVisible();
  await shots(page, 'fetch-stop');
  await button(page, 'Glem navnet og slett 3 partier').tap();
  await expect(page.getByText('karin er glemt')).toBeVisible();
  await shots(page, 'fetch-forgotten');
  await expect(page.locator('.own-names .row, .account')).toHaveCount(0);
  expect(await storedMoves(page)).toEqual(['d2d4']);

  await button(page, 'Angre').tap();
  await expect(page.locator('.own-names .row, .account')).toHaveCount(2);
  await expect.poll(() => stored(page)).toBe(4);
  await button(page, 'Hent nye partier').tap();
  await expect(page.getByText('Ingen nye partier.')).toBeVisible();
});

test('a lichess game link is fetched, and any other link gets advice', async ({ page, host }) => {
  const sites = await Sites.for(page, host);
  sites.play(1);
  sites.play(1, { status: 'started' });
  await page.goto('./#/import');
  for (const [text, message] of [
    ['https://www.chess.com/game/live/123456789', 'chess.com gir ikke ut ett parti fra en lenke'],
    ['https://lichess.org/study/Ab12Cd34', 'Lenken går ikke til ett parti'],
    ['https://klubben.example/partier.pgn', 'Åpne lenken, last ned eller kopier'],
    ['https://lichess.org/@/KariN', 'Hent partiene til KariN'],
    ['https://lichess.org/Game0009', 'Fant ikke partiet på lichess'],
    ['https://lichess.org/Game0001', '1 parti pågår ennå'],
    ['Se dette: https://lichess.org/Game0000/black#2', '1 parti er importert.'],
  ]) {
    await page.getByRole('textbox').fill(text);
    await button(page, 'Importer').tap();
    await expect(page.getByText(message)).toBeVisible();
  }
  expect(sites.requests).toHaveLength(3);
  expect(await stored(page)).toBe(1);
  await link(page, 'Gå gjennom partiet').tap();
  await page.locator('[data-ply="2"]').tap();
  await expect(board(page)).toBeVisible();
  await expect(page.getByText('2:58')).toBeVisible();
});
