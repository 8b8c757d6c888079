//! «Nylig slettet». Whatever is deleted or replaced is moved here as it was stored, so that even a damaged
//! game can be put back.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize};

use super::{
    Entry, Fetched, GameId, Kind, Summary, Transaction,
    format::{self, Format, Local, Stored},
    keys,
};
use crate::game_id::{FNV_START, fnv};
use crate::{chess::Millis, review::practice::DAY};

pub const KEPT_DAYS: u64 = 7;
/// A deletion that lies further than this from now, either way, is put down to a wrong clock. If the app has
/// really been unused for so long, the mistake costs only seven more days in the trash.
const MOST_BELIEVED_DAYS: u64 = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeletionId(pub u32);

impl DeletionId {
    /// For what may be put in the trash twice, and should be there once.
    pub fn stable(name: &str) -> DeletionId {
        DeletionId(fnv(FNV_START, name) as u32)
    }
}

impl fmt::Display for DeletionId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deleted {
    Games,
    /// The statistics, and the games against the ladder's opponents.
    Ladder,
    Review,
    Card,
    /// A game that was being entered or corrected.
    Scoresheet,
    /// A game as it was before a correction.
    Uncorrected,
    /// A line of an analysis, or the comments that gave way to later ones.
    Line,
    /// Lines of a repertoire, or all of it.
    Repertoire,
    /// With all that they have. This is noted on the person, and in no database.
    Person,
}

/// What is to go. Carrying it out twice changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deletion {
    pub id: DeletionId,
    pub what: Deleted,
    pub when: Millis,
    /// Each with all that goes with it.
    pub games: Vec<GameId>,
    pub keys: Vec<String>,
    /// What was never in the database, and is put straight in the trash.
    pub outside: Option<Entry>,
    /// The summary of the one game that it is about, in its own envelope. Filled in if it is left out.
    pub about: Option<String>,
}

/// One row in the trash.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trashed {
    pub id: DeletionId,
    pub what: Deleted,
    pub when: Millis,
    pub games: usize,
    about: Option<String>,
}

impl Stored for Trashed {
    /// From version 2, it may be lines of a repertoire.
    const FORMAT: Format = Format { version: 2, ..Format::FIRST };
}

/// What is deleted stays on this device.
impl Kind for Trashed {
    type Id = DeletionId;
    const PREFIX: &'static str = "trash/";
}

impl Stored for Deletion {
    const FORMAT: Format = Format::FIRST;
}

impl Local for Deletion {
    const KEY: &'static str = "sjakk.deletion.";
}

/// What stands before the key of each entry that a deletion took away.
fn prefix_of(id: DeletionId) -> String {
    format!("trashed/{id}/")
}

impl Trashed {
    pub(super) const fn of(id: DeletionId, what: Deleted, when: Millis) -> Trashed {
        Trashed { id, what, when, games: 0, about: None }
    }

    pub fn game(&self) -> Option<Summary> {
        format::decode(self.about.as_ref()?).ok()
    }

    /// Zero once its time is up.
    pub fn days_left(&self, now: Millis) -> u64 {
        if self.is_misdated(now) { KEPT_DAYS } else { KEPT_DAYS.saturating_sub(now.since(self.when) / DAY) }
    }

    pub fn is_misdated(&self, now: Millis) -> bool {
        now.0.abs_diff(self.when.0) > MOST_BELIEVED_DAYS * DAY
    }
}

impl Deletion {
    pub fn new(id: DeletionId, what: Deleted, when: Millis) -> Deletion {
        Deletion { id, what, when, games: Vec::new(), keys: Vec::new(), outside: None, about: None }
    }
}

/// Lays `entries` in the trash, with what the deletion brings from outside, unless it is there already.
pub(super) fn put(transaction: &mut Transaction, deletion: &Deletion, entries: &[Entry]) -> Fetched {
    let Deletion { id, what, when, .. } = *deletion;
    if transaction.get(&Trashed::key(id))?.is_some() {
        return Ok(());
    }
    let is_listed = |entry: &&Entry| keys::SHELVES.iter().any(|shelf| entry.key.starts_with(shelf));
    let listed = BTreeMap::from_iter(entries.iter().filter(is_listed).map(|it| (keys::id_in(&it.key), &it.value)));
    let only = listed.values().next().filter(|_| listed.len() == 1).map(|&value| value.clone());
    let trashed = Trashed { id, what, when, games: listed.len(), about: deletion.about.clone().or(only) };
    transaction.put(Trashed::key(id), format::encode(&trashed));
    for entry in entries.iter().chain(&deletion.outside) {
        transaction.put(prefix_of(id) + &entry.key, entry.value.clone());
    }
    Ok(())
}

/// The latest first.
pub fn list(transaction: &Transaction) -> Fetched<Vec<Trashed>> {
    let entries = transaction.entries(Trashed::PREFIX)?;
    let mut rows: Vec<Trashed> = entries.iter().filter_map(|entry| format::decode(&entry.value).ok()).collect();
    rows.sort_by_key(|row| std::cmp::Reverse(row.when));
    Ok(rows)
}

/// Begins the seven days anew where the clock cannot be believed. The rows keep their order.
pub fn redate(transaction: &mut Transaction) -> Fetched {
    let now = transaction.now();
    for (row, place) in list(transaction)?.into_iter().filter(|row| row.is_misdated(now)).zip(0..) {
        let when = Millis(now.0.saturating_sub(place));
        transaction.put(Trashed::key(row.id), format::encode(&Trashed { when, ..row }));
    }
    Ok(())
}

/// What a deletion took away, under those of the keys it had that begin with `start`.
pub fn contents(transaction: &Transaction, id: DeletionId, start: &str) -> Fetched<Vec<Entry>> {
    let prefix = prefix_of(id);
    let entries = transaction.entries(&format!("{prefix}{start}"))?.into_iter();
    Ok(entries.map(|entry| Entry { key: entry.key[prefix.len()..].to_owned(), ..entry }).collect())
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PutBack {
    Done,
    /// It belongs to a game that has been deleted since, so it stays in the trash.
    LacksGame,
    /// It has been put back or emptied already.
    #[default]
    Gone,
}

/// Gives the keys that the entries had.
pub(super) fn forget(transaction: &mut Transaction, id: DeletionId) -> Fetched<Vec<String>> {
    let prefix = prefix_of(id);
    let trashed = transaction.keys(&prefix)?;
    trashed.iter().cloned().chain([Trashed::key(id)]).for_each(|key| transaction.delete(key));
    Ok(trashed.iter().map(|key| key[prefix.len()..].to_owned()).collect())
}

/// Deletes for good. A full disk may have refused the move to the trash, so the entries' old keys are deleted
/// too, unless something has been stored there since.
pub fn empty(transaction: &mut Transaction, ids: &[DeletionId]) -> Fetched {
    let mut old_keys = Vec::new();
    for &id in ids {
        old_keys.extend(forget(transaction, id)?);
    }
    transaction.fetch(old_keys.clone())?;
    for key in old_keys {
        if transaction.get(&key)?.is_none() {
            transaction.delete(key);
        }
    }
    Ok(())
}
