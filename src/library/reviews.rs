//! A game's review, and what the list takes from it.

use super::{
    Fetched, GameId, GameRecord, Kind, Merged, Transaction,
    format::{self, Format, Stored},
    games, keys,
    kind::Merge,
    practice,
};
use crate::{progress::Digest, review::Review};

impl Stored for Review {
    /// Version 2 adds the checks of the reasons.
    const FORMAT: Format = Format { version: 2, ..Format::FIRST };
}

impl Kind for Review {
    type Id = GameId;
    const PREFIX: &'static str = "review/";
    const GOES_WITH_GAME: bool = true;
    const MERGE: Option<Merge<Self>> = Some(merge);
}

/// The one that has come further counts.
fn merge(transaction: &mut Transaction, key: &str, review: Review) -> Fetched<Merged> {
    let is_behind = transaction.load::<Review>(key)?.is_ok_and(|own| own.extent() >= review.extent());
    if let Some(id) = keys::id_in(key).filter(|_| !is_behind) {
        save(transaction, id, &review)?;
    }
    Ok(Merged::Other)
}

/// A review of a game that is gone, or has other moves now, is dropped. A later release's is left alone, and so
/// is one that another tab has taken further.
pub fn save(transaction: &mut Transaction, id: GameId, review: &Review) -> Fetched {
    transaction.fetch(vec![GameRecord::key(id), Review::key(id)])?;
    if let Ok(record) = games::load(transaction, id)?
        && record.sheet.game == *review.game()
        && !transaction.get(&Review::key(id))?.is_some_and(format::is_newer::<Review>)
        && !transaction
            .load::<Review>(&Review::key(id))?
            .is_ok_and(|own| own.game() == review.game() && own.extent() > review.extent())
    {
        transaction.put(Review::key(id), format::encode(review));
        // It is made anew when it is needed.
        transaction.delete(Digest::key(id));
        show_accuracy(transaction, record, Some(review));
    }
    Ok(())
}

/// For a review that has come as far as was asked. It brings its practice cards, so that neither is stored alone.
pub fn save_searched(transaction: &mut Transaction, id: GameId, review: &Review) -> Fetched {
    save(transaction, id, review)?;
    match games::load(transaction, id)? {
        Ok(record) if record.sheet.game == *review.game() => practice::collect(transaction, &record, review),
        _ => Ok(()),
    }
}

pub(super) fn forget_accuracy(transaction: &mut Transaction, id: GameId) -> Fetched {
    if let Ok(record) = games::load(transaction, id)? {
        show_accuracy(transaction, record, None);
    }
    Ok(())
}

fn show_accuracy(transaction: &mut Transaction, record: GameRecord, review: Option<&Review>) {
    let exact = review.map(Review::accuracy).unwrap_or_default();
    let accuracy = exact.map(|side| side.map(|exact| exact.round() as u8));
    let is_quick = review.is_some_and(Review::is_quick);
    if (record.accuracy, record.is_quick) != (accuracy, is_quick) {
        games::write(transaction, Some(&record), &GameRecord { accuracy, is_quick, ..record.clone() });
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::ByColor;

    use super::*;
    use crate::{
        chess::{Millis, Score::Cp},
        library::{Memory, Origin},
        play::{Player, Scoresheet},
        review::{
            Stage,
            testing::{answer, finish, other_move},
        },
        testing::game,
    };

    #[test]
    fn a_quick_review_is_called_so_and_never_replaces_a_finished_one() {
        let sheet = Scoresheet::new(game("", "e4 e5"), ByColor::new_with(|_| Player::UNNAMED), None);
        let (mut memory, mut quick) = (Memory::default(), Review::new(sheet.game.clone()));
        let record = GameRecord::new(GameId::stable("a"), sheet, Origin::Entered, Millis(0));
        memory.run(|transaction| games::keep(transaction, &record));
        while let Some(search) = quick.next_search().filter(|search| search.stage == Stage::Sketch) {
            quick.take(search, answer(&[(Cp(0), other_move(quick.game(), search.position))]));
        }
        let mut whole = quick.clone();
        finish(&mut whole, |_| Cp(0));
        for (saved, kept) in [(&quick, &quick), (&whole, &whole), (&quick, &whole)] {
            memory.run(|transaction| save(transaction, record.id, saved));
            assert_eq!(format::decode(&memory.0[&Review::key(record.id)]).as_ref(), Ok(kept));
            let stored: GameRecord = format::decode(&memory.0[&GameRecord::key(record.id)]).unwrap();
            assert_eq!((stored.accuracy.white, stored.is_quick), (Some(100), kept == &quick));
        }
    }
}
