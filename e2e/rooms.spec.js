import { choose, confirm, createRoom, dialog, enter, fromMenu, plies, record, resign, result, test } from './rooms/fixtures.js';
import { board, button, expect, expectAccessible, play, shots } from './support/index.js';

const RULES = 'Reglene i dette partiet';
const NAME = '<b>Åse</b> "K" ]';

const side = (page, colour) => expect(board(page)).toHaveAttribute('data-side', colour);

async function inRules(page, action) {
  await button(page, RULES).click();
  await action(dialog(page, RULES));
  await page.keyboard.press('Escape');
}

/** Every key, and every word that is a value, anywhere in a JSON message. */
const wordsIn = value =>
  value && typeof value === 'object'
    ? Object.entries(value).flatMap(([key, inner]) => [...(Array.isArray(value) ? [] : [key]), ...wordsIn(inner)])
    : [value].filter(word => typeof word === 'string');

test('two players and a spectator play through a killed server, and no analysis crosses the wire', async ({ page, newDevice, server }) => {
  const traffic = { urls: [], sent: [], received: [], requests: [] };
  const [host, guest, spectator] = [page, await newDevice(), await newDevice()].map(device => record(device, traffic));
  const everybody = [host, guest, spectator];

  const link = await createRoom(host, server.url);
  await test.step('the host sets the rules, and the others come in', async () => {
    await expect(host.getByRole('heading', { name: 'Venterom' })).toBeVisible();
    await host.getByLabel('Kallenavnet ditt').fill('Mor');
    await choose(host, 'Analysenivå for gjesten', 'Vern');
    await host.getByRole('switch', { name: 'Spill med klokke' }).click();
    await host.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await button(host, 'Kopier lenke').click();
    await expect.poll(() => host.evaluate(() => navigator.clipboard.readText())).toBe(link);
    expect(link).toMatch(/\/#\/room\/A\w{5}$/);
    await shots(host, 'room-waiting', { fullPage: true });
    await expectAccessible(host);

    await guest.goto(server.url);
    await guest.getByLabel('Romkode').fill(link.slice(-6).toLowerCase());
    await button(guest, 'Bli med i rom').click();
    await side(guest, 'black');
    await fromMenu(guest, 'Kallenavn');
    await guest.getByLabel('Kallenavnet ditt').fill(NAME);
    await guest.keyboard.press('Enter');
    await enter(spectator, link);
    for (const device of everybody) {
      await expect(device.getByText(NAME, { exact: true })).toBeVisible();
      await expect(device.getByRole('img', { name: 'Analysenivå 1: Vern' })).toBeVisible();
    }
  });

  await test.step('the guard stops a blunder, and a rule changes in the open', async () => {
    await play(host, 'e2e4');
    await play(guest, 'e7e5');
    await play(host, 'g1f3');
    await play(guest, 'd8g5');
    await expect(button(guest, 'Spill likevel')).toBeVisible();
    await guest.keyboard.press('Escape');
    await inRules(host, async rules => {
      await choose(rules, `Analysenivå for ${NAME}`, 'Kandidater');
      await shots(host, 'room-rules-host');
      await expectAccessible(host);
    });
    await button(guest, 'Vis kandidater').click();
    await shots(guest, 'room-game');
    await play(guest, 'b8c6');
    await inRules(spectator, async rules => {
      await expect(rules).toContainText(`analysenivået for ${NAME} fra «Vern» til «Kandidater»`);
      await expect(rules.locator('b, input')).toHaveCount(0);
      await shots(spectator, 'room-rules-spectator');
    });
    await plies(spectator, 4);
    await expect(board(spectator)).not.toHaveAttribute('data-board', 'ready');
  });

  await test.step('the server is killed, a move is made meanwhile, and a player reloads', async () => {
    await plies(host, 4);
    await server.kill();
    await expect(host.locator('[data-connection="open"]')).toHaveCount(0);
    await play(host, 'f1c4');
    await expect(host.getByText('Trekket ditt er ikke bekreftet, og sendes når forbindelsen er tilbake')).toBeVisible();
    await shots(host, 'room-reconnecting');
    await server.start();
    await guest.reload();
    await plies(guest, 5);
    await play(guest, 'f8c5');
    for (const device of everybody) {
      await expect(board(device)).toHaveAttribute('data-fen', /^r1bqk1nr\/pppp1ppp\/2n5\/2b1p3\/2B1P3\/5N2\/PPPP1PPP\/RNBQK2R w/);
      await plies(device, 6);
    }
  });

  await test.step('the first game is locked, and colours swap after it', async () => {
    await inRules(host, async rules => {
      await button(rules, 'Lås reglene').click();
      await shots(host, 'room-lock');
      await confirm(host, 'Lås reglene', 'Låse reglene?');
      await expect(rules).toContainText('Verten låste reglene');
      await expect(rules.locator('input')).toHaveCount(0);
    });
    await resign(host);
    for (const device of everybody) await result(device, '0-1');
    await button(host, 'Omkamp').click();
    await expect(guest.getByText('vil ha omkamp')).toBeVisible();
    await shots(guest, 'room-over');
    await button(guest, 'Omkamp').click();
    await side(guest, 'white');
  });

  await test.step('the loser of the second game keeps White', async () => {
    await inRules(host, async rules => {
      await choose(rules, 'Hvem får hvit neste gang?', 'Taperen');
      await choose(rules, `Analysenivå for ${NAME}`, 'Av');
    });
    await expect(guest.locator('.help-badge')).toHaveCount(0);
    await play(guest, 'f2f3');
    await play(host, 'e7e5');
    await play(guest, 'g2g4');
    await play(host, 'd8h4');
    for (const device of everybody) await result(device, '0-1');
    for (const player of [guest, host]) await button(player, 'Omkamp').click();
    await plies(guest, 0);
    await side(guest, 'white');
  });

  await test.step('after a takeback and a draw, the colours are agreed at the table', async () => {
    await inRules(host, rules => choose(rules, 'Hvem får hvit neste gang?', 'Vi avtaler'));
    await play(guest, 'a2a3');
    await plies(host, 1);
    await fromMenu(guest, 'Be om å angre trekk');
    await expect(button(host, 'Godta')).toBeVisible();
    await shots(host, 'room-offer');
    await expectAccessible(host);
    await button(host, 'Godta').click();
    await plies(guest, 0);
    await play(guest, 'd2d4');
    await button(guest, 'Tilby remis').click();
    await button(host, 'Godta').click();
    await result(spectator, '1/2-1/2');
    await button(guest, 'Omkamp').click();
    await button(guest, 'Jeg tar hvit').click();
    await button(host, 'Omkamp').click();
    await expect(host.getByRole('dialog')).toContainText(`${NAME} vil gjerne ha hvit`);
    await shots(host, 'room-colours');
    await button(host, `Gi hvit til ${NAME}`).click();
    await plies(guest, 0);
    await side(guest, 'white');
  });

  await test.step('the results are shown, and the games are on both players’ devices', async () => {
    await button(spectator, 'Resultater').click();
    await expect(spectator.getByRole('dialog').getByRole('definition')).toHaveText(['1½', '1½']);
    await expect(spectator.getByRole('dialog').getByRole('listitem')).toHaveCount(3);
    await shots(spectator, 'room-results');
    await expectAccessible(spectator);
    for (const player of [host, guest]) {
      await player.goto(`${server.url}#/games`);
      await expect(player.locator('[data-game]')).toHaveCount(3);
    }
    await host.goto(`${server.url}#/`);
    await shots(host, 'room-home', { fullPage: true });
    await host.getByRole('link', { name: 'Tilbake til rommet' }).click();
    await side(host, 'black');
  });

  await test.step('the traffic holds the played moves, the rules and the names, and nothing more', async () => {
    const sent = traffic.sent.map(frame => JSON.parse(frame));
    const secrets = new Set(sent.flatMap(message => message.hello?.secret ?? []));
    const played = 'e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 f2f3 e7e5 g2g4 d8h4 a2a3 d2d4'.split(' ');
    const letters = new Map(sent.flatMap(({ letter }) => (letter ? [[letter.id, letter.command]] : [])));
    expect([...letters.values()].flatMap(command => command.move?.uci ?? [])).toEqual(played);

    const protocol = `hello protocol secret name seated ping command move game ply uci resign offer accept draw takeback
      rematch set lock rename help clock minutes increment first_white next_white swap loser agreed host guest created
      welcome now seat table beat events sat again renamed present watching started moved offered took_back ended changed
      from to locked clock_runs winner ending white black checkmate resignation agreement chairs taken away_since
      guest_since rules round number stage waiting playing moves control left running_since takebacks results names verdict
      half_points log at about event letter id seen answer answered refused arrive arrived awaited`.split(/\s+/);
    const known = new Set([...protocol, ...played, ...secrets, '', 'Mor', NAME, link.slice(-6)]);
    const words = [...traffic.sent, ...traffic.received].flatMap(frame => wordsIn(JSON.parse(frame)));
    expect(words.filter(word => !known.has(word) && !word.split(' ').every(move => played.includes(move)))).toEqual([]);
    expect(traffic.requests.filter(request => request.method() !== 'GET' || request.url().includes('?'))).toEqual([]);

    expect(secrets.size).toBe(3);
    const inTheOpen = [link, server.log, ...traffic.urls, ...traffic.received].join('\n');
    expect([...secrets].filter(secret => inTheOpen.includes(secret))).toEqual([]);
  });
});

test('a seat changes hands when the guest stands up or the host frees it', async ({ page: host, newDevice, server }) => {
  const link = await createRoom(host, server.url);
  const [first, second] = [await enter(await newDevice(), link), await enter(await newDevice(), link)];
  await play(host, 'e2e4');
  await plies(first, 1);
  await fromMenu(first, 'Reis deg');
  await confirm(first, 'Reis deg', 'Reise deg fra brettet?');
  await button(second, 'Ta plassen').click();
  await play(second, 'c7c5');
  await play(host, 'g1f3');

  await second.goto('about:blank');
  await expect(host.getByText('Gjesten er frakoblet. Om 5 min')).toBeVisible();
  await shots(host, 'room-away');
  await fromMenu(host, 'Frigjør plassen');
  await confirm(host, 'Frigjør plassen', 'Frigjøre plassen?');
  await button(first, 'Ta plassen').click();
  await play(first, 'd7d6');
  await second.goto(link);
  await expect(second.getByText('Du har ikke lenger plass ved brettet')).toBeVisible();
  await plies(second, 4);
  await inRules(second, rules => expect(rules).toContainText(/satte seg.*frigjorde plassen.*satte seg.*reiste seg/s));
});

// The table's own tests hold the five minutes. Here the host's page is told that they have passed.
test('a game whose opponent is gone ends unscored, and can be reviewed', async ({ page: host, newDevice, server }) => {
  await host.routeWebSocket(/api\/rooms\//, socket => {
    const real = socket.connectToServer();
    const happened = (now, event) => socket.send(JSON.stringify({ events: { now, events: [event] } }));
    real.onMessage(text => {
      socket.send(text);
      if (text.includes('{"present":["guest",false]}')) happened(Date.now() + 5 * 60_000 + 1_000, { watching: 0 });
    });
    socket.onMessage(text => {
      if (!text.includes('end_unscored')) return real.send(text);
      happened(Date.now(), { ended: null });
      socket.send(JSON.stringify({ answer: { id: JSON.parse(text).letter.id, refused: null } }));
    });
  });
  const guest = await enter(await newDevice(), await createRoom(host, server.url));
  await play(host, 'e2e4');
  await plies(guest, 1);
  await guest.close();
  await expect(button(host, 'Avslutt uten resultat')).toBeVisible();
  await shots(host, 'room-gone');
  await button(host, 'Avslutt uten resultat').click();
  await confirm(host, 'Avslutt uten resultat', 'Avslutte uten resultat?');
  await expect(host.getByText('Avsluttet uten resultat')).toBeVisible();
  await shots(host, 'room-unscored');
  await button(host, 'Gå gjennom partiet').click();
  await expect(host.locator('[data-review]')).toBeVisible();
});

test.describe('a static site', () => {
  test.use({ serviceWorkers: 'block' });

  test('says that it has no rooms, and uses a server that it is pointed at', async ({ page, host, server }) => {
    const sockets = [];
    page.on('websocket', socket => sockets.push(socket.url()));
    await page.goto('./');
    await button(page, 'Bli med i rom').click();
    await expect(page.getByRole('alert')).toContainText('En romkode har seks tegn');
    expect(sockets).toEqual([]);
    await button(page, 'Opprett rom').click();
    await expect(page.getByText('Du kan ikke spille i rom nå')).toBeVisible();
    await shots(page, 'room-unavailable', { fullPage: true });
    await page.goto('./#/room/AB3K7M');
    await expect(page.getByRole('alert')).toContainText('Du kan ikke spille i rom nå');

    const tag = 'name="sjakk-rooms" content="';
    host.swap('index.html', host.read('index.html').toString().replace(tag, tag + server.url));
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('Ingen rom har denne koden');
    await shots(page, 'room-not-found');
    expect(await createRoom(page, './#/')).toContain(`${host.url}#/room/A`);
  });
});
