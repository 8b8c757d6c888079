// Games for «Fremgang», with made-up digests in place of reviews.
import { database } from './database.js';
import { appUp } from './support/index.js';

const stored = (version, data) => JSON.stringify({ version, data });
const rates = pairs => pairs.map(([count, of]) => ({ count, of }));

/** Imports `games` as Kari's. */
export async function importAsKari(page, games) {
  await page.goto('./#/settings');
  await appUp(page);
  await page.evaluate(() => localStorage.setItem('sjakk.settings', '{"version":1,"own_names":["Kari"]}'));
  await page.goto('./#/import');
  await page.reload();
  await page.locator('[type=file]').setInputFiles({ name: 'kari.pgn', mimeType: 'text/plain', buffer: Buffer.from(games.join('\n')) });
  await page.getByText(`${games.length} partier er importert`).waitFor();
}

/** Kari has White in the Italian against Per, and Black in the Sicilian against Liv. She loses every third. */
export function game(index) {
  const [isWhite, isLost] = [index % 2 === 0, index % 3 === 0];
  const [white, black, moves] = isWhite ? ['Kari', 'Per', '1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5'] : ['Liv', 'Kari', '1. e4 c5 2. Nf3 d6 3. d4 cxd4'];
  const date = new Date(Date.UTC(2025, 0, 1 + index)).toISOString().slice(0, 10).replaceAll('-', '.');
  const [control, rating] = index % 4 === 3 ? ['600+0', 1400] : ['180+2', 1100 + index];
  const tags = { Site: 'https://lichess.org/', Date: date, White: white, Black: black, WhiteElo: rating, BlackElo: rating, TimeControl: control };
  return `${Object.entries(tags).map(([name, value]) => `[${name} "${value}"]`).join('\n')}\n\n${moves} ${isWhite === isLost ? '0-1' : '1-0'}\n`;
}

/** `figures(index)` gives the accuracy, the lapses and the downfall of each game, from the oldest. */
export async function markReviewed(page, figures) {
  const summaries = Object.entries(await database(page)).filter(([key]) => key.startsWith('list/')).reverse();
  const entries = summaries.flatMap(([key, text], index) => {
    const [{ version, data }, { accuracy, lapses, downfall }] = [JSON.parse(text), figures(index)];
    const sides = [0, 1].map(first => ({
      phases: rates([[0, 10], [lapses.length, 20], [0, 10]]),
      paces: rates([[0, 5], [lapses.length, 25]]),
      lapses: lapses.map((lapse, place) => ({ ply: first + 2 * place, cost: 30, is_missed: false, allows_mate: false, phase: 'middlegame', is_hasty: false, ...lapse })),
      downfall: downfall && { defeat: downfall, ply: first + 4, peak: first + 2 },
    }));
    return [[key, stored(version, { ...data, accuracy: [accuracy, accuracy] })], [`digest/${data.id}`, stored(5, sides)]];
  });
  await database(page, Object.fromEntries(entries));
}

/** A player who gets better: she overlooks threats in the first half of the games, misses forks, and lets won games go. */
export const improving = count => index => ({
  accuracy: 60 + Math.floor((20 * index) / count) + (index % 3),
  lapses: [...(index < count / 2 ? [{ reason: 'threat_ignored' }] : []), ...(index % 2 ? [{ reason: 'fork', is_missed: true }] : [])],
  downfall: index % 3 ? null : ['let_go', 'let_go', 'one_blunder', 'clock'][(index / 3) % 4],
});
