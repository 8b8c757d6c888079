// What the screen says on a bad line. tests/rooms_server/bad_line/ plays whole games on one.
import { connected, createRoom, dialog, enter, fromMenu, plies, resign, result, test } from './rooms/fixtures.js';
import { appStored, button, expect, expectAccessible, play, shots } from './support/index.js';

const UNSENT_MOVE = 'Trekket ditt er ikke bekreftet, og sendes når forbindelsen er tilbake';
const says = (page, text) => expect(page.getByText(text)).toBeVisible();
const isRunning = (page, where) => expect(page.locator(`.at-${where} .clock`)).toHaveClass(/running/);
const seconds = async (page, where) => {
  const [minutes, rest] = (await page.locator(`.at-${where} .clock`).textContent()).split(':');
  return 60 * minutes + Number(rest);
};

test('a move made while the server is down outlasts a reload, and is played once', async ({ page: host, newDevice, server }) => {
  const link = await createRoom(host, server.url);
  const [guest, spectator] = [await enter(await newDevice(), link), await enter(await newDevice(), link)];
  await Promise.all([host, spectator].map(appStored));
  await server.kill();
  await play(host, 'e2e4');
  await says(host, UNSENT_MOVE);
  await Promise.all([host.reload(), spectator.reload()]);
  await says(host, UNSENT_MOVE);
  await says(spectator, 'Appen prøver igjen av seg selv');
  await shots(host, 'line-reloaded');

  await host.goto(`${server.url}#/`);
  await host.reload();
  const first = host.locator('.invitation');
  await expect(first).toHaveText(/Trekket ditt er ikke sendt ennå.*Fortsett partiet/);
  await shots(host, 'line-home');
  await expectAccessible(host);

  // The app is closed, and opened on another screen.
  await host.goto('about:blank');
  await server.start();
  await host.goto(`${server.url}#/games`);
  await says(host, 'Trekket ditt er sendt');
  for (const device of [guest, spectator]) await plies(device, 1);
  await host.goto(`${server.url}#/`);
  await expect(first).toHaveText(/Rom A.*Fortsett partiet/);
  await shots(host, 'line-home-sent');

  await spectator.goto(`${server.url}#/`);
  await spectator.reload();
  await spectator.getByRole('link', { name: 'Tilbake til rommet' }).click();
  await plies(spectator, 1);
});

test('a line that dies in silence is noticed, and nothing is claimed until the server has answered', async ({ page: host, newDevice, server, line }) => {
  const link = await createRoom(host, line.url);
  await host.getByRole('switch', { name: 'Spill med klokke' }).click();
  await says(host, 'Verten endret klokka');
  const guest = await enter(await newDevice(), link.replace(line.url, server.url));
  await play(host, 'e2e4');
  await play(guest, 'e7e5');
  await plies(host, 2);

  await test.step('the player’s own clock runs beside an unsent move and offer', async () => {
    line.die();
    await play(host, 'g1f3');
    await says(host, UNSENT_MOVE);
    await isRunning(host, 'bottom');
    await shots(host, 'line-unsent');
    await button(host, 'Tilby remis').click();
    await says(host, '2 ting du har gjort, er ikke bekreftet');
    await expect(host.getByText('Du har tilbudt remis')).toHaveCount(0);
    await expect(button(host, 'Tilby remis')).toBeDisabled();
    line.recover();
    await says(guest, 'Verten tilbyr remis');
    await says(host, 'Du har tilbudt remis');
    await isRunning(host, 'top');
    const onGuestsScreen = await seconds(guest, 'top');
    await host.reload();
    expect(await seconds(host, 'bottom')).toBe(onGuestsScreen);
  });

  await test.step('an offer is withdrawn, replaced and lapses in so many words', async () => {
    await shots(host, 'line-offered');
    await button(host, 'Trekk tilbake').click();
    await says(guest, 'Verten trakk tilbake remistilbudet');
    await button(host, 'Tilby remis').click();
    await says(guest, 'Verten tilbyr remis');
    await fromMenu(guest, 'Be om å angre trekk');
    await says(host, 'Remistilbudet ditt gjelder ikke');
    await says(host, 'Da angres også ditt siste trekk');
    await shots(host, 'line-takeback');
    await play(guest, 'b8c6');
    await says(host, 'Ønsket om å angre gjelder ikke lenger');
  });

  await test.step('a move that comes too late is reported, and the question about resigning goes', async () => {
    line.die();
    await play(host, 'f1c4');
    await button(host, 'Gi opp').click();
    await resign(guest);
    await result(guest, '1-0');
    line.recover();
    const report = dialog(host, 'Det gikk ikke gjennom');
    await expect(report).toContainText('Trekket ditt gikk ikke gjennom. Partiet var allerede slutt.');
    await expect(host.getByRole('dialog')).toHaveCount(1);
    await shots(host, 'line-dropped');
    await button(report, 'Greit').click();
    await plies(host, 4);
  });

  await test.step('after the game, a dropped line shows too', async () => {
    await server.kill();
    await says(guest, 'Frakoblet. Prøver igjen');
    await result(guest, '1-0');
    await shots(guest, 'line-over');
    await expectAccessible(guest);
  });
});

test('a resignation on a dead line is kept though storage is full, and says what that means', async ({ page: host, newDevice, server, line }) => {
  const link = await createRoom(host, line.url);
  const guest = await enter(await newDevice(), link.replace(line.url, server.url));
  await play(host, 'e2e4');
  await plies(guest, 1);
  await host.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (key === 'sjakk.outbox') throw new DOMException('', 'QuotaExceededError');
      setItem.call(this, key, value);
    };
  });
  line.die();
  await resign(host);
  await says(host, /Beskjeden om at du gir opp er ikke bekreftet.*Ikke lukk siden/);
  await shots(host, 'line-full');
  line.recover();
  await connected(host);
  for (const device of [host, guest]) await result(device, '0-1');
});
