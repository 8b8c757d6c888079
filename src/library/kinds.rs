//! Every kind of thing that is stored. Backup, restore, deletion and the upgrade at the start all go
//! through these tables, so a kind that stands here is not forgotten by any of them.

use super::{
    Entry, Fetched, GameId, GameRecord, LoadError, Summary, Transaction,
    analysis::Analysis,
    format::{self, Format, Local, Stored},
    jobs::{ErrorLog, Jobs},
    keys, merge,
    merge::Merged,
    migrations,
    settings::Settings,
    statistics::GameResult,
    trash::{Deletion, Trashed},
};
use crate::{
    exercise::Round,
    fetch::Accounts,
    learn::Stars,
    progress::Digest,
    puzzles::{Attempt, Skip},
    review::{Review, practice::Card},
    room::{Keyring, Outboxes},
};

/// A kind of entry in the database.
pub struct Kind {
    /// What its keys begin with.
    pub prefix: &'static str,
    /// Fails unless the value can be read.
    pub check: fn(&str) -> Result<(), LoadError>,
    /// The one key under which an earlier format kept all of them, and how to take its value apart.
    pub former: Option<(&'static str, Split)>,
    /// Joins an entry from elsewhere with what is here. A kind without it is not backed up.
    pub merge: Option<Merge>,
    /// Its keys end in a game's id, and it is deleted with that game.
    pub goes_with_game: bool,
}

type Split = fn(&str) -> Result<Vec<Entry>, LoadError>;
type Merge = fn(&mut Transaction, &Entry) -> Fetched<Merged>;

impl Kind {
    const fn of<T: Stored>(prefix: &'static str) -> Kind {
        let check = |text: &str| format::decode::<T>(text).map(drop);
        Kind { prefix, check, former: None, merge: None, goes_with_game: false }
    }
}

/// In the order of a backup: a review or an analysis is restored only to a game that is there.
pub static KINDS: [Kind; 14] = [
    Kind { merge: Some(merge::game), goes_with_game: true, ..Kind::of::<GameRecord>(keys::GAMES) },
    Kind { merge: Some(merge::review), goes_with_game: true, ..Kind::of::<Review>(keys::REVIEWS) },
    Kind { merge: Some(merge::analysis), goes_with_game: true, ..Kind::of::<Analysis>(keys::ANALYSES) },
    Kind {
        merge: Some(merge::result),
        former: Some(("statistics", migrations::split_statistics)),
        ..Kind::of::<GameResult>(keys::RESULTS)
    },
    Kind {
        merge: Some(merge::card),
        former: Some(("practice", migrations::split_deck)),
        ..Kind::of::<Card>(keys::CARDS)
    },
    Kind { merge: Some(merge::lesson), ..Kind::of::<Stars>(keys::LESSONS) },
    Kind { merge: Some(merge::attempt), ..Kind::of::<Attempt>(keys::PUZZLES) },
    // These matter for a day or so.
    Kind::of::<Skip>(keys::SKIPS),
    Kind::of::<Round>(keys::ROUNDS),
    // Made anew from the games.
    Kind { goes_with_game: true, ..Kind::of::<Digest>(keys::DIGESTS) },
    Kind { goes_with_game: true, ..Kind::of::<Summary>(keys::LIST) },
    Kind { goes_with_game: true, ..Kind::of::<Summary>(keys::IN_PLAY) },
    Kind { goes_with_game: true, ..Kind::of::<Summary>(keys::CUT_SHORT) },
    // What is deleted stays on this device.
    Kind::of::<Trashed>(keys::TRASH),
];

macro_rules! formats {
    ($($stored:ty: $format:expr,)+) => {
        $(impl Stored for $stored {
            const FORMAT: Format = $format;
        })+
    };
}

formats! {
    // From version 2, a player may be one of Ole's friends, and from 3 an entered game has tags.
    GameRecord: Format { version: 3, ..Format::FIRST },
    // From version 3, it has what the game's text says of event, round, ratings and faults. From 4, whether it counts.
    Summary: Format { version: 4, ..Format::FIRST },
    Review: Format::FIRST,
    // From version 2, it has a revision and a time.
    Analysis: Format { version: 2, ..Format::FIRST },
    Stars: Format::FIRST,
    Attempt: Format::FIRST,
    Skip: Format::FIRST,
    Round: Format::FIRST,
    // Version 1 may hold paces of daily games. It is made anew, and never read.
    Digest: Format { version: 2, ..Format::FIRST },
    GameResult: Format { version: 2, migrate: migrations::result },
    Card: Format { version: 2, migrate: migrations::card },
    Settings: Format { version: Settings::VERSION, ..Format::FIRST },
    Keyring: Format { version: Keyring::VERSION, ..Format::FIRST },
    Outboxes: Format::FIRST,
    Trashed: Format::FIRST,
    Deletion: Format::FIRST,
    Jobs: Format::FIRST,
    ErrorLog: Format::FIRST,
    // From version 2, an account has the games that it still waits for.
    Accounts: Format { version: 2, ..Format::FIRST },
}

impl Local for Settings {
    const KEY: &'static str = "sjakk.settings";
    const IS_BARE: bool = true;
}

impl Local for Keyring {
    const KEY: &'static str = "sjakk.rooms";
    const IS_BARE: bool = true;
}

impl Local for Outboxes {
    const KEY: &'static str = "sjakk.outbox";
}

impl Local for Accounts {
    const KEY: &'static str = "sjakk.accounts";
}

impl Local for Deletion {
    const KEY: &'static str = "sjakk.deletion.";
}

impl Local for Jobs {
    const KEY: &'static str = "sjakk.jobs";
}

impl Local for ErrorLog {
    const KEY: &'static str = "sjakk.errors";
}

pub fn of_key(key: &str) -> Option<&'static Kind> {
    KINDS.iter().find(|kind| key.starts_with(kind.prefix))
}

/// The game that an entry goes with.
pub fn game_of(key: &str) -> Option<GameId> {
    keys::id_in(key).filter(|_| of_key(key).is_some_and(|kind| kind.goes_with_game))
}

pub fn backed_up() -> impl Iterator<Item = &'static Kind> {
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
    let related = entries.iter().filter_map(|entry| game_of(&entry.key)).flat_map(keys::of_game);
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
