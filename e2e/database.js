// The app's IndexedDB, from outside.
import { expect } from '@playwright/test';

/** Writes `entries` (text by key), and gives all that the database then holds. The first person's is the default. */
export const database = (page, entries = {}, name = 'sjakk') =>
  page.evaluate(async ([entries, name]) => {
    const settled = request => new Promise(resolve => request.addEventListener('success', () => resolve(request.result)));
    const opening = indexedDB.open(name);
    opening.addEventListener('upgradeneeded', () => opening.result.createObjectStore('entries'));
    const connection = await settled(opening);
    const store = connection.transaction('entries', 'readwrite').objectStore('entries');
    for (const [key, value] of Object.entries(entries)) store.put(value, key);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(settled));
    connection.close();
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  }, [entries, name]);

/** The moves of every stored game, in UCI. */
export const storedMoves = async page =>
  Object.entries(await database(page))
    .filter(([key]) => key.startsWith('game/'))
    .map(([, record]) => JSON.parse(record).data.sheet.game.moves)
    .sort();

/** Waits until the list has made anew the summaries of an earlier release, and gives the database. */
export async function relisted(page) {
  const isOlder = ([key, value]) => key.startsWith('list/') && JSON.parse(value).version < 6;
  await expect.poll(async () => Object.entries(await database(page)).filter(isOlder)).toEqual([]);
  return database(page);
}
