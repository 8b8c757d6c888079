//! A game's review, and what the list takes from it.

use super::{Fetched, GameId, GameRecord, Transaction, format, games, keys, practice};
use crate::review::Review;

/// A review of a game that is gone, or has other moves now, is dropped. A later release's is left alone.
pub fn save(transaction: &mut Transaction, id: GameId, review: &Review) -> Fetched {
    transaction.fetch(vec![keys::game(id), keys::review(id)])?;
    if let Ok(record) = games::load(transaction, id)?
        && record.sheet.game == *review.game()
        && !transaction.get(&keys::review(id))?.is_some_and(format::is_newer::<Review>)
    {
        transaction.put(keys::review(id), format::encode(review));
        let exact = if review.is_done() { review.accuracy() } else { Default::default() };
        show_accuracy(
            transaction,
            record,
            [exact.white, exact.black].map(|side| side.map(|exact| exact.round() as u8)),
        );
    }
    Ok(())
}

/// For a review that runs here. A finished one brings its practice cards, so that neither is stored alone.
pub fn save_searched(transaction: &mut Transaction, id: GameId, review: &Review) -> Fetched {
    save(transaction, id, review)?;
    match games::load(transaction, id)? {
        Ok(record) if review.is_done() && record.sheet.game == *review.game() => {
            practice::collect(transaction, &record, review)
        }
        _ => Ok(()),
    }
}

pub(super) fn forget_accuracy(transaction: &mut Transaction, id: GameId) -> Fetched {
    if let Ok(record) = games::load(transaction, id)? {
        show_accuracy(transaction, record, [None; 2]);
    }
    Ok(())
}

fn show_accuracy(transaction: &mut Transaction, record: GameRecord, accuracy: [Option<u8>; 2]) {
    if record.accuracy != accuracy {
        games::write(transaction, Some(&record), &GameRecord { accuracy, ..record.clone() });
    }
}
