//! Joining an entry from a backup with the one that is here, for each kind. Nothing here is lost by it.

use super::{
    Entry, Fetched, GameRecord, LoadError, Origin, Revision, Saved, Transaction,
    analysis::{self, Analysis},
    attempts, format, games, keys, lessons, practice, reviews, scoresheet, texts,
};
use crate::review::Review;

/// What an entry added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merged {
    Nothing,
    NewGame,
    /// The game had gone another way here, so both are kept.
    Branch,
    /// A game that was here got more moves, a correction, notes or its own side.
    FullerGame,
    /// A review, an analysis, a result, a card, a lesson's stars or an attempt at a puzzle.
    Other,
}

/// `merged` if `change` wrote anything.
fn noting(
    transaction: &mut Transaction,
    merged: Merged,
    change: impl FnOnce(&mut Transaction) -> Fetched,
) -> Fetched<Merged> {
    let before = transaction.write_count();
    change(transaction)?;
    Ok(if transaction.write_count() > before { merged } else { Merged::Nothing })
}

/// A game that is also here is merged as if another tab had played it. Its accuracy comes with its review.
pub fn game(transaction: &mut Transaction, entry: &Entry) -> Fetched<Merged> {
    let Ok(record) = format::decode::<GameRecord>(&entry.value) else { return Ok(Merged::Nothing) };
    let mut record = GameRecord { accuracy: [None; 2], ..record };
    let own = match games::load(transaction, record.id)? {
        Ok(own) => own,
        Err(LoadError::Newer) => return Ok(Merged::Nothing),
        Err(_) => {
            games::write(transaction, None, &record);
            return Ok(Merged::NewGame);
        }
    };
    record.sheet.own_side = own.sheet.own_side.or(record.sheet.own_side);
    let mut is_branch = false;
    let merged = noting(transaction, Merged::FullerGame, |transaction| match own.origin {
        Origin::Device | Origin::Room => {
            let base = Revision { writer: 0, count: u32::MAX };
            games::save(transaction, base, &record).map(|saved| is_branch = matches!(saved, Saved::AsCopy(_)))
        }
        // A correction is meant to replace what it corrects.
        Origin::Entered if record.updated > own.updated => scoresheet::correct(transaction, &record),
        Origin::Entered | Origin::Imported { .. } => {
            let mut sided = own.clone();
            sided.sheet.own_side = record.sheet.own_side;
            if sided != own {
                games::keep(transaction, &sided)?;
            }
            if own.origin == Origin::Entered { Ok(()) } else { texts::join(transaction, &sided, &record).map(drop) }
        }
    })?;
    Ok(if is_branch && merged != Merged::Nothing { Merged::Branch } else { merged })
}

/// The one that has come further counts.
pub fn review(transaction: &mut Transaction, entry: &Entry) -> Fetched<Merged> {
    let (Some(id), Ok(review)) = (keys::id_in(&entry.key), format::decode::<Review>(&entry.value)) else {
        return Ok(Merged::Nothing);
    };
    if transaction.load::<Review>(&entry.key)?.is_ok_and(|own| own.progress() >= review.progress()) {
        return Ok(Merged::Nothing);
    }
    noting(transaction, Merged::Other, |transaction| reviews::save(transaction, id, &review))
}

pub fn analysis(transaction: &mut Transaction, entry: &Entry) -> Fetched<Merged> {
    let (Some(id), Ok(theirs)) = (keys::id_in(&entry.key), format::decode::<Analysis>(&entry.value)) else {
        return Ok(Merged::Nothing);
    };
    let Ok(record) = games::load(transaction, id)? else { return Ok(Merged::Nothing) };
    noting(transaction, Merged::Other, |transaction| analysis::restore(transaction, &record, &theirs))
}

pub fn result(transaction: &mut Transaction, entry: &Entry) -> Fetched<Merged> {
    let Ok(result) = format::decode(&entry.value) else { return Ok(Merged::Nothing) };
    noting(transaction, Merged::Other, |transaction| games::enter_result(transaction, &result))
}

pub fn card(transaction: &mut Transaction, entry: &Entry) -> Fetched<Merged> {
    let Ok(card) = format::decode(&entry.value) else { return Ok(Merged::Nothing) };
    noting(transaction, Merged::Other, |transaction| practice::add(transaction, &card))
}

pub fn lesson(transaction: &mut Transaction, entry: &Entry) -> Fetched<Merged> {
    let Ok(stars) = format::decode(&entry.value) else { return Ok(Merged::Nothing) };
    noting(transaction, Merged::Other, |transaction| lessons::note(transaction, entry.key.clone(), stars))
}

pub fn attempt(transaction: &mut Transaction, entry: &Entry) -> Fetched<Merged> {
    let Ok(attempt) = format::decode(&entry.value) else { return Ok(Merged::Nothing) };
    noting(transaction, Merged::Other, |transaction| attempts::note(transaction, entry.key.clone(), attempt))
}
