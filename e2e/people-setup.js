// Adding people, and switching between them, through the screens.
import { button, expect } from './support/index.js';

const isHere = (page, name) => expect(page.locator('.people-bar [aria-current=true]')).toHaveText(name, { timeout: 15_000 });
const open = page => page.goto(page.url().startsWith('http') ? new URL('./#/people', page.url()).href : './#/people');

async function saveName(page, name) {
  await page.getByLabel('Navn').fill(name);
  await button(page, 'Lagre').click();
}

/** Gives a name to the one who was alone. */
export async function nameFirst(page, name) {
  await open(page);
  await button(page, 'Endre Spiller 1').click();
  await saveName(page, name);
}

/** Ends on their Home. */
export async function addPerson(page, name) {
  await open(page);
  await button(page, 'Ny spiller').click();
  await saveName(page, name);
  await isHere(page, name);
}

/** Ends on their Home. */
export async function switchTo(page, name) {
  await open(page);
  await page.locator('[data-person]', { hasText: name }).click();
  await isHere(page, name);
}
