import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { board, boardReady, button, drawn, expect, expectAccessible, link, root, shots, square, tap, test } from './support/index.js';

const stages = readFileSync(join(root, 'src/learn/levels.txt'), 'utf8').trim().split('\n\n');
const solutions = key => stages.find(stage => stage.startsWith(`== ${key} `)).split('\n').slice(1).map(line => line.split(' = ')[1]);
const won = (page, count) => expect(page.locator('.won').getByRole('img')).toHaveAccessibleName(`${count} av 3 stjerner`);

test.use({ serviceWorkers: 'block' });

test('a beginner follows the path by touch, and keeps the stars', async ({ page, host }) => {
  await page.goto('./#/');
  await button(page, 'Jeg er helt ny').tap();
  await expect(page.locator('.button.primary').first()).toHaveText('Begynn her');
  await expect(link(page, 'Begynn her')).toHaveAttribute('href', '#/learn/rook-1');
  await shots(page, 'home-beginner');
  await link(page, 'Trening').tap();
  await page.getByRole('link', { name: /^Lær sjakk/ }).tap();
  await page.getByRole('link', { name: /^Tårnet/ }).tap();
  await expect.poll(() => drawn(board(page), 'arrow')).toEqual(['d2d6']);
  await shots(page, 'lesson');
  await expectAccessible(page);
  await tap(page, 'd2a2 a2a6 a6d6');
  await won(page, 2);
  await expect(page.locator('.teacher .glad')).toBeAttached();
  await page.goBack();
  await link(page, 'Tårnet 1 av 3 stjerner').tap();
  await page.getByRole('button', { name: /^Oppgave 1/ }).tap();
  await button(page, 'På nytt').tap();
  for (const solution of solutions('rook')) {
    await tap(page, solution);
    await won(page, 3);
    if (solution.length === 4) await shots(page, 'lesson-won');
    await button(page, 'Neste').tap();
  }
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Løperen');
  await page.reload();
  await page.goBack();
  await expect(link(page, 'Tårnet 3 av 3 stjerner')).toBeVisible();
  await expect(page.locator('.stage[aria-current]')).toContainText('Løperen');
  await shots(page, 'learn-path');
  await expectAccessible(page);
  expect(host.requests.filter(path => path.startsWith('stockfish/'))).toEqual([]);
});

test('a wrong move is shown and taken back, and mate leads to the weakest friend', async ({ page }) => {
  await page.goto('./#/learn/capture-3');
  await boardReady(page);
  const start = await board(page).getAttribute('data-fen');
  await tap(page, 'd1d5');
  await expect.poll(() => drawn(board(page), 'arrow')).toEqual(['e6d5']);
  await expect(page.locator('.teacher .amazed')).toBeAttached();
  await expect(board(page)).toHaveAttribute('data-fen', '8/8/8/3p4/8/8/8/8');
  await expect(board(page)).toHaveAttribute('data-fen', start);
  await expect(page.getByText('Da kan svart slå.')).toBeVisible();
  await expect(page.getByText('Slå alle de svarte brikkene')).toBeInViewport({ ratio: 1 });
  await shots(page, 'lesson-wrong');
  await button(page, 'Vis meg').tap();
  await expect.poll(() => drawn(board(page), 'arrow')).toEqual([solutions('capture')[2].slice(0, 4)]);
  await tap(page, solutions('capture')[2]);
  await won(page, 2);

  await page.goto('./#/learn/worth-4');
  await boardReady(page);
  await shots(page, 'lesson-worth');
  await page.goto('./#/learn/race-3');
  await tap(page, 'e2e4');
  await boardReady(page);
  await expect(board(page)).not.toHaveAttribute('data-fen', /^8\/pppppppp/);

  await page.goto('./#/learn/mate-5');
  await tap(page, solutions('mate')[4]);
  await won(page, 3);
  await shots(page, 'lesson-last');
  await link(page, 'Spill mot Mia').tap();
  await expect(page).toHaveURL(/#\/game\//);
  await expect(square(page, 'e2')).toBeVisible();
});

test('the sentence is read aloud only by a voice on the device, and by itself once that is switched on', async ({ page }) => {
  // Headless Chromium has no voices, so these stand in.
  await page.addInitScript(() => {
    window.voices = [{ lang: 'nb-NO', voiceURI: 'Finn', localService: false }, { lang: 'en-GB', voiceURI: 'Daniel', localService: true }];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.assign(speechSynthesis, { getVoices: () => window.voices, speak: utterance => (window.spoken = utterance) });
  });
  await page.goto('./#/learn/mate-2');
  await boardReady(page);
  await expect(button(page, 'Les høyt')).toBeHidden();
  await page.evaluate(() => {
    window.voices.push({ lang: 'no-NO', voiceURI: 'Nora', localService: true });
    speechSynthesis.dispatchEvent(new Event('voiceschanged'));
  });
  await expect(button(page, 'Ole leser høyt')).toBeVisible();
  expect(await page.evaluate(() => window.spoken)).toBeUndefined();
  await button(page, 'Les høyt').tap();
  await shots(page, 'lesson-voice');
  expect(await page.evaluate(() => window.spoken)).toMatchObject({ text: await page.locator('.sentence p').textContent(), voice: { lang: 'no-NO' } });
  const heard = text => expect.poll(() => page.evaluate(() => window.spoken.text)).toContain(text);
  await button(page, 'Ole leser høyt').tap();
  await tap(page, 'b1e1');
  await heard('svart slipper unna');
  await tap(page, 'b1b8');
  await heard('Du klarte det!');
  await page.goto('./#/learn/rook-2');
  await heard('Tårnet går');
});
