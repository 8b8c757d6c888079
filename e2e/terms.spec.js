import { board, boardReady, button, expect, link, shots, tap, test } from './support/index.js';

const result = page => page.locator('[data-result]');

test.use({ serviceWorkers: 'block' });

test('home shows the terms that «Spill» uses, and giving up before a move is no loss', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Jeg kan reglene').tap();
  await page.getByRole('button', { name: 'Endre' }).tap();
  await page.getByRole('radio', { name: 'Svart' }).tap();
  await page.getByRole('switch', { name: 'Spill med klokke' }).tap();
  await button(page, 'Ferdig').tap();
  await expect(page.getByRole('button', { name: 'Endre' })).toContainText(/Svart · 10/);
  await shots(page, 'home-terms');
  await link(page, 'Spill').tap();
  await boardReady(page);
  await expect(board(page)).toHaveAttribute('data-side', 'black');

  await button(page, 'Gi opp').tap();
  await expect(page.getByRole('dialog')).toContainText('teller ikke som tap');
  await button(page.getByRole('dialog'), 'Gi opp').tap();
  await expect(result(page)).toContainText('Avbrutt');
  await shots(page, 'aborted');
  await page.goto('./#/games');
  await expect(page.locator('[data-game]')).toContainText('Avbrutt');
  await page.goto('./#/ole');
  await expect(page.getByText('det ene partiet mot Ole')).toBeVisible();
  await expect(page.getByRole('definition')).toHaveCount(0);
});

test('with two players, the side that is not to move can resign', async ({ page }) => {
  await page.goto('./#/new?local=1');
  await tap(page, 'e2e4 e7e5');
  await button(page, 'Gi opp').tap();
  await page.getByRole('radio', { name: 'Svart' }).tap();
  await shots(page, 'resign-two');
  await button(page.getByRole('dialog'), 'Gi opp').tap();
  await expect(result(page)).toHaveAttribute('data-result', '1-0');
});
<<<<<<< HEAD

/** The labels in the bar that leave their own button or the screen, in a narrow and in a lying phone. */
async function expectLabelsFit(page, name) {
  for (const [width, height] of [[320, 568], [568, 320], [667, 375], [844, 390]]) {
    await page.setViewportSize({ width, height });
    const misfits = await page.locator('.at-actions > *').evaluateAll(buttons => buttons.filter(button => {
      const range = document.createRange();
      range.selectNodeContents(button);
      const [outer, inner] = [button.getBoundingClientRect(), range.getBoundingClientRect()];
      return inner.left < outer.left || inner.right > outer.right || outer.right > innerWidth || outer.bottom > innerHeight || outer.width < 43.5;
    }).map(button => button.textContent));
    if (process.env.SJAKK_SHOTS) await page.screenshot({ path: `${process.env.SJAKK_SHOTS}/fit-${name}-${width}.png` });
    expect.soft(misfits, `${name} at ${width}`).toEqual([]);
  }
}

for (const language of ['nb', 'en']) {
  test(`no labels collide at 320 px or in landscape, in ${language}`, async ({ page, newDevice, server }) => {
    const guest = await enter(await newDevice({ locale: language }), await createRoom(page, server.url));
    await expect(board(guest)).toBeVisible();
    await expectLabelsFit(guest, `room-${language}`);
    const device = await newDevice({ locale: language, serviceWorkers: 'block' });
    for (const route of ['new?local=1', 'new?house=1', 'enter']) {
      await device.goto(`./#/${route}`);
      await boardReady(device);
      await expectLabelsFit(device, `${route.replace(/\W/g, '')}-${language}`);
    }
    await review(device, FORK, WHITE_RESIGNS);
    await expect(device.locator('[data-review="done"]')).toBeAttached({ timeout: 60_000 });
    await expectLabelsFit(device, `summary-${language}`);
    await device.locator('[data-ply="1"]').tap();
    await expectLabelsFit(device, `review-${language}`);
  });
}

test('Home promises a beginner the guard only while the terms have it', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('button', { name: 'Jeg er helt ny' }).tap();
  await expect(page.getByText('Appen sier fra')).toBeVisible();
  await page.getByRole('button', { name: 'Endre' }).tap();
  await page.getByRole('radio', { name: 'Av' }).tap();
  await expect(page.getByText('Appen sier fra')).toHaveCount(0);
});
=======
>>>>>>> a5f0f2e (Lay out every board from the room inside the safe areas)
