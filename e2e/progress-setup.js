// Marks stored games as reviewed, with given figures, since a real review takes most of a minute a game.
import { database } from './database.js';

const stored = (version, data) => JSON.stringify({ version, data });
const rates = pairs => pairs.map(([errors, moves]) => ({ errors, moves }));

/** `figures(index)` gives the accuracy, blunders, phases, paces and costs of each game, from the oldest. */
export async function markReviewed(page, figures) {
  const summaries = Object.entries(await database(page)).filter(([key]) => key.startsWith('list/')).reverse();
  const entries = summaries.flatMap(([key, text], index) => {
    const [{ version, data }, { accuracy, blunders, phases, paces, costs }] = [JSON.parse(text), figures(index)];
    const side = { blunders, phases: rates(phases), paces: rates(paces), costs };
    return [[key, stored(version, { ...data, accuracy: [accuracy, accuracy] })], [`digest/${data.id}`, stored(2, [side, side])]];
  });
  await database(page, Object.fromEntries(entries));
}

/** A player who gets better, errs in the middlegame and when quick, and leaves pieces hanging. */
export const improving = count => index => ({
  accuracy: 60 + Math.floor((20 * index) / count) + (index % 3),
  blunders: index < count / 2 ? 3 - (index % 2) : index % 2,
  phases: [[0, 10], [3, 20], [index % 2, 10]],
  paces: [[0, 3], [3, 7], [index % 2, 20]],
  costs: [{ reason: 'hanging', is_missed: false, loss: 30 }, ...(index % 2 ? [{ reason: 'fork', is_missed: true, loss: 20 }] : [])],
});
