//! Every kind of entry in the database. Backup, restore, deletion and the upgrade at the start all go
//! through this table, so a kind that stands here is not forgotten by any of them.

use super::{
    Entry, Fetched, GameId, GameRecord, Kind, LoadError, Merged, Summary, Transaction,
    analysis::Analysis,
    effort::TrainingDay,
    format::{self, Stored},
    games, keys,
    kind::Split,
    meetings::Meeting,
    statistics::GameResult,
    trash::Trashed,
};
use crate::{
    exercise::Round,
    learn::{Recall, Stars},
    openings::Repertoire,
    progress::{Digest, Sighting},
    puzzles::{Attempt, Skip},
    review::{Review, practice::Card},
};

/// In the order of a backup: a review or an analysis is restored only to a game that is there.
pub static KINDS: &[AnyKind] = &[
    AnyKind::of::<GameRecord>(),
    AnyKind::of::<Review>(),
    AnyKind::of::<Analysis>(),
    AnyKind::of::<GameResult>(),
    AnyKind::of::<Card>(),
    AnyKind::of::<Repertoire>(),
    AnyKind::of::<Stars>(),
    AnyKind::of::<Recall>(),
    AnyKind::of::<Attempt>(),
    AnyKind::of::<Sighting>(),
    AnyKind::of::<TrainingDay>(),
    AnyKind::of::<Skip>(),
    AnyKind::of::<Round>(),
    AnyKind::of::<Digest>(),
    AnyKind::of::<Meeting>(),
    AnyKind::list(keys::LIST),
    AnyKind::list(keys::PREPARATION),
    AnyKind::list(keys::CHAPTERS),
    AnyKind::list(keys::IN_PLAY),
    AnyKind::list(keys::CUT_SHORT),
    AnyKind::of::<Trashed>(),
];

/// A [`Kind`], for code that has only its keys and values.
pub struct AnyKind {
    pub prefix: &'static str,
    pub goes_with_game: bool,
    /// Fails unless the value can be read.
    pub check: fn(&str) -> Result<(), LoadError>,
    former: Option<(&'static str, Split)>,
    merge: Option<MergeEntry>,
}

type MergeEntry = fn(&mut Transaction, &Entry) -> Fetched<Merged>;

impl AnyKind {
    const fn of<T: Kind>() -> AnyKind {
        AnyKind {
            prefix: T::PREFIX,
            goes_with_game: T::GOES_WITH_GAME,
            check: check::<T>,
            former: T::FORMER,
            merge: if T::MERGE.is_some() { Some(merge_one::<T>) } else { None },
        }
    }

    /// Summaries are made anew from the games.
    const fn list(prefix: &'static str) -> AnyKind {
        AnyKind { prefix, goes_with_game: true, check: check::<Summary>, former: None, merge: None }
    }
}

fn check<T: Stored>(text: &str) -> Result<(), LoadError> {
    format::decode::<T>(text).map(drop)
}

fn merge_one<T: Kind>(transaction: &mut Transaction, entry: &Entry) -> Fetched<Merged> {
    let (Some(merge), Ok(value)) = (T::MERGE, format::decode(&entry.value)) else { return Ok(Merged::Nothing) };
    let before = transaction.write_count();
    let merged = merge(transaction, &entry.key, value)?;
    Ok(if transaction.write_count() > before { merged } else { Merged::Nothing })
}

pub fn of_key(key: &str) -> Option<&'static AnyKind> {
    KINDS.iter().find(|kind| key.starts_with(kind.prefix))
}

/// The game that an entry goes with.
pub fn game_of(key: &str) -> Option<GameId> {
    keys::id_in(key).filter(|_| of_key(key).is_some_and(|kind| kind.goes_with_game))
}

pub fn backed_up() -> impl Iterator<Item = &'static AnyKind> {
    KINDS.iter().filter(|kind| kind.merge.is_some())
}

/// An entry of any released format, as entries under today's keys. All of them can be read.
pub fn read(entry: Entry) -> Result<Vec<Entry>, LoadError> {
    if let Some((_, split)) = KINDS.iter().filter_map(|kind| kind.former).find(|(key, _)| *key == entry.key) {
        return split(&entry.value);
    }
    let kind = of_key(&entry.key).ok_or(LoadError::Unknown)?;
    (kind.check)(&entry.value).map(|()| vec![entry])
}

/// Joins `entries` with what is stored, and takes nothing from it.
pub fn merge(transaction: &mut Transaction, entries: &[Entry]) -> Fetched<Vec<Merged>> {
    let related = entries.iter().filter_map(|entry| game_of(&entry.key)).flat_map(games::keys_of);
    transaction.fetch(related.chain(entries.iter().map(|entry| entry.key.clone())).collect())?;
    let merges = entries.iter().filter_map(|entry| Some((of_key(&entry.key)?.merge?, entry)));
    merges.map(|(merge, entry)| merge(transaction, entry)).collect()
}

fn former_keys() -> Vec<String> {
    KINDS.iter().filter_map(|kind| Some(kind.former?.0.to_owned())).collect()
}

/// Moves what an earlier format has left to today's keys. It runs at every start, since a tab of an earlier
/// release may have written since the last.
pub fn upgrade(transaction: &mut Transaction) -> Fetched {
    transaction.fetch(former_keys())?;
    for key in former_keys() {
        let Some(value) = transaction.get(&key)?.map(str::to_owned) else { continue };
        match read(Entry { key: key.clone(), value }) {
            Ok(entries) => drop(merge(transaction, &entries)?),
            Err(LoadError::Newer) => continue,
            Err(_) => transaction.set_aside(&key)?,
        }
        transaction.delete(key);
    }
    Ok(())
}
