// Coming to a seat, keeping it, and taking it along.
import { choose, confirm, connected, createRoom, enter, fromMenu, plies, resign, result, test } from './rooms/fixtures.js';
import { IPHONE } from './support/device.js';
import { board, button, expect, expectAccessible, play, shots } from './support/index.js';

const blocked = { serviceWorkers: 'block' };
test.use(blocked);

test('the clock waits for a host who has not seen the game, and a guest keeps game and score', async ({ page: host, newDevice, server }) => {
  const link = await createRoom(host, server.url);
  await choose(host, 'Hvem begynner med hvit?', 'Gjesten');
  await host.getByRole('switch', { name: 'Spill med klokke' }).click();
  await expect(host.getByText('Verten endret klokka')).toBeVisible();
  await host.goto('about:blank');

  const guest = await enter(await newDevice(blocked), link);
  await expect(guest.getByText('Hva skal vi kalle deg?')).toBeVisible();
  await shots(guest, 'seat-name');
  await play(guest, 'e2e4');
  await expect(guest.getByText('Verten har ikke sett partiet ennå. Klokka venter.')).toBeVisible();
  await expect(guest.locator('.clock.running')).toHaveCount(0);
  await shots(guest, 'seat-awaited');
  await enter(host, link);
  await expect(guest.locator('.at-top .clock')).toHaveClass(/running/);

  await guest.goto('about:blank');
  await resign(host);
  await result(host, '1-0');
  await fromMenu(host, 'Frigjør plassen');
  await confirm(host, 'Frigjør plassen', 'Frigjøre plassen?');
  const tablet = await enter(await newDevice(blocked), link);
  await button(tablet, 'Ta plassen').click();
  await shots(tablet, 'seat-who');
  await button(tablet, 'Ja, det er meg').click();
  for (const player of [tablet, host]) await button(player, 'Omkamp').click();
  await plies(host, 0);
  await fromMenu(host, 'Resultater');
  await expect(host.getByRole('dialog').getByRole('definition')).toHaveText(['0', '1']);

  await enter(guest, link);
  await expect(guest.getByText('Du har ikke lenger plass ved brettet')).toBeVisible();
  for (const [device, opponent] of [[guest, 'Verten'], [host, 'Gjesten']]) {
    await device.goto(`${server.url}#/games`);
    await expect(device.locator('[data-game]')).toHaveText([new RegExp(opponent)]);
  }
});

test('a new guest has their own name, and a player in the review stays at the table', async ({ page: host, newDevice, server }) => {
  const link = await createRoom(host, server.url);
  await choose(host, 'Analysenivå for verten', 'Kandidater');
  const [first, second] = [await enter(await newDevice(blocked), link), await enter(await newDevice(blocked), link)];
  for (const [device, name] of [[first, 'Åse'], [second, 'Tante']]) {
    await fromMenu(device, 'Kallenavn');
    await device.getByLabel('Kallenavnet ditt').fill(name);
    await device.keyboard.press('Enter');
  }
  await button(host, 'Tilby remis').click();
  await expect(host.getByText('Du har tilbudt remis')).toBeVisible();
  await expect(button(host, 'Vis kandidater')).toBeVisible();
  await shots(host, 'seat-draw');
  await play(host, 'e2e4');
  await plies(first, 1);
  await resign(first);

  await test.step('offers stand and are heard while the host is in the review', async () => {
    await button(host, 'Omkamp').click();
    await button(host, 'Gå gjennom partiet').click();
    await expect(host.locator('[data-review]')).toBeVisible();
    await expect(first.locator('.at-top .chip')).toHaveText('vil ha omkamp');
    await host.goBack();
    await button(host, 'Avlys omkamp').click();
    await button(host, 'Gå gjennom partiet').click();
    await expect(host.locator('[data-review]')).toBeVisible();
    await expect(first.locator('.at-top .chip')).toHaveCount(0);
    await button(first, 'Omkamp').click();
    await expect(host.getByText('Åse vil ha omkamp')).toBeVisible();
    await shots(host, 'seat-review');
    await button(host, 'Til rommet').click();
    await result(host, '1-0');
  });

  await fromMenu(first, 'Reis deg');
  await confirm(first, 'Reis deg', 'Reise deg fra brettet?');
  await button(second, 'Ta plassen').click();
  await button(second, 'Nei, jeg er en annen').click();
  await expect(second.locator('.at-bottom strong')).toHaveText('Tante');
  await expect(host.locator('.at-top strong')).toHaveText('Tante');
  await shots(second, 'seat-new-guest');
  for (const player of [second, host]) await button(player, 'Omkamp').click();
  await play(second, 'd2d4');
  await plies(host, 1);
});

test('home lists every room, and forgetting one costs no seat', async ({ page, server }) => {
  const links = [];
  while (links.length < 4) links.push(await createRoom(page, `${server.url}#/`));
  const code = links[0].slice(-6);
  const waysBack = page.getByRole('link', { name: 'Tilbake til rommet' });
  await page.goto(`${server.url}#/`);
  await button(page, 'Vis alle 4 rom').click();
  await button(page, `Glem rom ${code}`).click();
  await expect(waysBack).toHaveCount(3);
  await shots(page, 'seat-home', { fullPage: true });
  await expectAccessible(page);
  await button(page, 'Angre').click();
  await button(page, `Glem rom ${code}`).click();
  await page.reload();
  await expect(waysBack).toHaveCount(3);
  await expect(waysBack.filter({ hasText: code })).toHaveCount(0);
  await enter(page, links[0]);
  await expect(button(page, 'Lås reglene')).toBeVisible();
});

test('on an iPhone, the seat goes along from Safari to the installed app', async ({ page: host, newDevice, server }) => {
  const iphone = { ...blocked, userAgent: IPHONE, permissions: ['clipboard-read', 'clipboard-write'] };
  const [safari, app] = [await enter(await newDevice(iphone), await createRoom(host, server.url)), await newDevice(iphone)];
  await expect(button(host, 'Fortsett i appen')).toHaveCount(0);
  await shots(safari, 'seat-safari');
  await button(safari, 'Fortsett i appen').click();
  await button(safari, 'Kopier plassen').click();
  await expect(safari.getByText('Plassen er kopiert')).toBeVisible();
  await shots(safari, 'seat-handover');
  const copied = await safari.evaluate(() => navigator.clipboard.readText());

  await app.addInitScript(() => (navigator.standalone = true));
  await app.goto(server.url);
  await app.getByLabel('Romkode').fill(copied);
  await button(app, 'Bli med i rom').click();
  await connected(app);
  await expect(board(app)).toHaveAttribute('data-side', 'black');
  await expect(button(app, 'Fortsett i appen')).toHaveCount(0);
  await play(host, 'e2e4');
  await plies(app, 1);
  await play(app, 'e7e5');
  await plies(host, 2);
});
