//! A game's review, and what the list and the practice deck take from it.

use shakmaty::Color;

use super::{Fetched, GameId, GameRecord, Transaction, format, games, keys};
use crate::review::{Review, practice::Deck};

/// A review of a game that is gone, or has other moves now, is dropped. A later release's is left alone.
pub fn save(transaction: &mut Transaction, id: GameId, review: &Review) -> Fetched {
    transaction.fetch(vec![keys::game(id), keys::review(id)])?;
    if let Ok(record) = games::load(transaction, id)?
        && record.sheet.game == *review.game()
        && !transaction.get(&keys::review(id))?.is_some_and(format::is_newer)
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

pub fn delete(transaction: &mut Transaction, id: GameId) -> Fetched {
    if let Ok(record) = games::load(transaction, id)? {
        show_accuracy(transaction, record, [None; 2]);
    }
    transaction.delete(keys::review(id));
    Ok(())
}

fn show_accuracy(transaction: &mut Transaction, record: GameRecord, accuracy: [Option<u8>; 2]) {
    if record.accuracy != accuracy {
        games::write(transaction, &GameRecord { accuracy, ..record });
    }
}

/// The player turns out to have had `own_side`: practice swaps the other side's mistakes for theirs.
pub(super) fn change_sides(transaction: &mut Transaction, record: &GameRecord, own_side: Option<Color>) -> Fetched {
    let believed = record.sheet.own_side;
    if believed == own_side {
        return Ok(());
    }
    let Ok(review) = transaction.load::<Review>(&keys::review(record.id))? else { return Ok(()) };
    transaction.edit(keys::PRACTICE, &|deck: &mut Deck| {
        if believed.is_some() {
            review.lessons(believed).for_each(|moment| deck.remove(&moment));
        }
        if let Some(side) = own_side {
            deck.collect(&review, side);
        }
    })
}
