//! How each puzzle went.

use std::collections::BTreeMap;

use super::{
    Entry, Fetched, Kind, Merged, Transaction,
    format::{self, Format, Stored},
    kind::Merge,
};
use crate::{
    puzzles::{Attempt, PuzzleId, Skip, Solver},
    review::practice::MINUTE,
};

/// An answer stands this long, so that a reload gives no second first try.
const STANDS: u64 = 60 * MINUTE;

impl Stored for Attempt {
    const FORMAT: Format = Format::FIRST;
}

/// The latest at each puzzle.
impl Kind for Attempt {
    type Id = String;
    const PREFIX: &'static str = "puzzle/";
    const MERGE: Option<Merge<Self>> =
        Some(|transaction, key, attempt| note(transaction, key.to_owned(), attempt).map(|()| Merged::Other));
}

impl Stored for Skip {
    const FORMAT: Format = Format::FIRST;
}

/// It matters for a day or so, and is not backed up.
impl Kind for Skip {
    type Id = String;
    const PREFIX: &'static str = "skip/";
}

pub(super) fn key_of<T: Kind<Id = String>>(id: PuzzleId) -> String {
    T::key(format!("{:016x}", id.0))
}

/// One that is given now. It also replaces an answer from the future, given while the clock was ahead.
pub fn answer(transaction: &mut Transaction, id: PuzzleId, attempt: Attempt) -> Fetched {
    transaction.put_unless(key_of::<Attempt>(id), &attempt, |own| attempt.at.0.abs_diff(own.at.0) < STANDS)
}

/// One from a backup. The later counts.
pub fn note(transaction: &mut Transaction, key: String, attempt: Attempt) -> Fetched {
    transaction.put_unless(key, &attempt, |own| attempt.at.since(own.at) < STANDS)
}

pub fn skip(transaction: &mut Transaction, id: PuzzleId) -> Fetched {
    transaction.put_unless(key_of::<Skip>(id), &Skip(transaction.now()), |_| false)
}

pub fn solver(transaction: &Transaction) -> Fetched<Solver> {
    Ok(Solver { attempts: by_puzzle(transaction)?, skips: by_puzzle(transaction)? })
}

fn by_puzzle<T: Kind>(transaction: &Transaction) -> Fetched<BTreeMap<PuzzleId, T>> {
    let read = |entry: Entry| {
        let id = u64::from_str_radix(entry.key.strip_prefix(T::PREFIX)?, 16).ok()?;
        Some((PuzzleId(id), format::decode(&entry.value).ok()?))
    };
    Ok(transaction.entries(T::PREFIX)?.into_iter().filter_map(read).collect())
}
