// Puts a game straight into the app's database, so that a test of its review need not play it first.

export const ID = '00000000000000a1';
// White misses mate on a8, and walks into a fork.
export const FORK = { fen: '6k1/5ppp/8/8/3n4/7P/5PP1/R5K1 w - - 0 1', moves: 'a1c1 d4e2 g1f1 e2c1' };
export const WHITE_RESIGNS = { winner: 'black', ending: 'resignation' };

/** Reads an entry in the app's database, or writes it if `value` is given. */
export const entry = (page, key, value) =>
  page.evaluate(async ([key, value]) => {
    const settled = request => new Promise(resolve => request.addEventListener('success', () => resolve(request.result)));
    const opening = indexedDB.open('sjakk', 1);
    opening.addEventListener('upgradeneeded', () => opening.result.createObjectStore('entries'));
    const database = await settled(opening);
    const entries = database.transaction('entries', 'readwrite').objectStore('entries');
    const result = await settled(value ? entries.put(value, key) : entries.get(key));
    database.close();
    return result;
  }, [key, value]);

/** Stores a game in the app's own format, and opens its review. */
export async function review(page, game, verdict, { side = 'white', origin = 'entered' } = {}) {
  const players = ['Åse', '<b>Bjørn</b>'].map(name => ({ person: { name } }));
  const sheet = { game, players, own_side: side, verdict, clock: null, help: [], takebacks: 0 };
  const revision = { writer: 0, count: 0 };
  const data = { id: ID, revision, origin, created: 1, updated: 1, date: null, sheet, accuracy: [null, null] };
  await page.goto('./');
  await entry(page, `game/${ID}`, JSON.stringify({ version: 1, data }));
  await page.goto(`./#/review/${ID}`);
}
