//! How each puzzle went.

use std::collections::BTreeMap;

use super::{
    Entry, Fetched, Transaction,
    format::{self, Stored},
    keys,
};
use crate::{
    puzzles::{Attempt, PuzzleId, Skip, Solver},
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

pub fn skip(transaction: &mut Transaction, id: PuzzleId) -> Fetched {
    transaction.put_unless(keys::skip(id), &Skip(transaction.now()), |_| false)
}

pub fn solver(transaction: &Transaction) -> Fetched<Solver> {
    Ok(Solver { attempts: by_puzzle(transaction, keys::PUZZLES)?, skips: by_puzzle(transaction, keys::SKIPS)? })
}

fn by_puzzle<T: Stored>(transaction: &Transaction, prefix: &str) -> Fetched<BTreeMap<PuzzleId, T>> {
    let read = |entry: Entry| {
        let id = u64::from_str_radix(entry.key.strip_prefix(prefix)?, 16).ok()?;
        Some((PuzzleId(id), format::decode(&entry.value).ok()?))
    };
    Ok(transaction.entries(prefix)?.into_iter().filter_map(read).collect())
}
