//! Telling when a text is the correction of a game that a fault cut short.

use std::collections::BTreeSet;

use super::{Fetched, GameRecord, Kind, Transaction, games, keys};
use crate::chess::pgn::Outline;

/// A file of games without tags may leave thousands that share a key's beginning.
const MOST_CANDIDATES: usize = 20;

/// The stored game that `new` corrects. `cut_short` has the keys of all that are cut short, in order.
pub(super) fn corrected_by(
    transaction: &Transaction,
    new: &GameRecord,
    cut_short: &[String],
) -> Fetched<Option<GameRecord>> {
    if cut_short.is_empty() {
        return Ok(None);
    }
    let prefix = keys::cut_short_like(new);
    let alike =
        cut_short[cut_short.partition_point(|key| *key < prefix)..].iter().take_while(|key| key.starts_with(&prefix));
    let ids: Vec<_> = alike.take(MOST_CANDIDATES).filter_map(|key| keys::id_in(key)).collect();
    transaction.fetch(ids.iter().map(|&id| GameRecord::key(id)).collect())?;
    for id in ids {
        if let Ok(old) = games::load(transaction, id)?
            && old.created != new.created
            && (new.sheet.game.plies() > old.sheet.game.plies() || !new.is_cut_short())
            && is_much_alike(old.origin.text(), new.origin.text())
        {
            return Ok(Some(old));
        }
    }
    Ok(None)
}

/// The slip may lie before the move that failed, so the texts are compared as a whole: by pairs of moves in a row,
/// which a move put in or taken out does not shift. One wrong move spoils two pairs.
fn is_much_alike(old: &str, new: &str) -> bool {
    let [old, new] = [old, new].map(|text| Outline::of(text).targets);
    let pairs = BTreeSet::from_iter(new.windows(2));
    let missing = old.windows(2).filter(|pair| !pairs.contains(pair)).count();
    new.starts_with(&old) || missing <= (old.len() / 4).max(2).min(old.len().saturating_sub(2))
}

/// Whether `text` has every word of `other`, but for those in the `slip` that cut it short.
pub(super) fn holds_words_of(text: &str, other: &str, slip: &str) -> bool {
    let words = |text| str::split(text, |ch: char| !ch.is_alphanumeric()).filter(|word| !word.is_empty());
    let known = BTreeSet::from_iter(words(text).chain(words(slip)));
    words(other).all(|word| known.contains(word))
}
