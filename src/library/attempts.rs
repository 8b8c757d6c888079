//! How each puzzle went.

use super::{Entry, Fetched, Transaction, format, keys};
use crate::{
    puzzles::{Attempt, PuzzleId, Solver},
    review::practice::MINUTE,
};

/// An answer stands this long, so that a reload gives no second first try.
const STANDS: u64 = 60 * MINUTE;

/// One that is given now. It also replaces an answer from the future, given while the clock was ahead.
pub fn answer(transaction: &mut Transaction, id: PuzzleId, attempt: Attempt) -> Fetched {
    transaction.put_unless(keys::puzzle(id), &attempt, |own| attempt.at.0.abs_diff(own.at.0) < STANDS)
}

/// One from a backup. The later counts.
pub fn note(transaction: &mut Transaction, key: String, attempt: Attempt) -> Fetched {
    transaction.put_unless(key, &attempt, |own| attempt.at.since(own.at) < STANDS)
}

pub fn solver(entries: &[Entry]) -> Solver {
    let read = |entry: &Entry| {
        let id = u64::from_str_radix(entry.key.strip_prefix(keys::PUZZLES)?, 16).ok()?;
        Some((PuzzleId(id), format::decode(&entry.value).ok()?))
    };
    Solver(entries.iter().filter_map(read).collect())
}
