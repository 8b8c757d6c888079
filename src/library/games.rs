//! Saving and deleting games, with all that hangs on them.

use serde::{Deserialize, Serialize};
use shakmaty::{Color, Position};

use super::{Fetched, GameId, GameRecord, LoadError, Revision, Summary, Transaction, format, keys, reviews};
use crate::{ole::statistics::Statistics, play::Sheet};

/// A game as one writer wants it stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// The revision that the writer started from.
    pub base: Revision,
    pub record: GameRecord,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    Plainly,
    /// Another writer had been there. One of the two copies held all that was played, and it stands.
    Reconciled,
    /// The two had gone separate ways. The other's stands, and the draft became a game of its own.
    AsCopy,
}

pub fn load(transaction: &Transaction, id: GameId) -> Fetched<Result<GameRecord, LoadError>> {
    transaction.load(&keys::game(id))
}

/// Saving the same draft twice, or after a later one by the same writer, changes nothing.
pub fn save(transaction: &mut Transaction, draft: &Draft) -> Fetched<Saved> {
    let ours = &draft.record;
    let stored = match load(transaction, ours.id)? {
        Ok(stored) => stored,
        Err(LoadError::Newer) => return save_as_copy(transaction, draft),
        Err(_) => {
            transaction.set_aside(&keys::game(ours.id))?;
            return replace(transaction, None, ours.clone()).map(|()| Saved::Plainly);
        }
    };
    let (saved, write) = if stored.revision.writer == ours.revision.writer {
        (Saved::Plainly, stored.revision.count < ours.revision.count)
    } else if stored.revision == draft.base {
        (Saved::Plainly, true)
    } else if holds_all_of(&stored.sheet, &ours.sheet) || differs_only_by_machine_move(&stored.sheet, &ours.sheet) {
        (Saved::Reconciled, false)
    } else if holds_all_of(&ours.sheet, &stored.sheet) {
        (Saved::Reconciled, true)
    } else {
        return save_as_copy(transaction, draft);
    };
    if write {
        replace(transaction, Some(&stored), ours.clone())?;
    }
    Ok(saved)
}

/// The copy's id comes from the writer, so that its further saves land in the same copy.
fn save_as_copy(transaction: &mut Transaction, draft: &Draft) -> Fetched<Saved> {
    let mut copy = draft.clone();
    copy.record.id = GameId::stable(&format!("{} {}", draft.record.id, draft.record.revision.writer));
    save(transaction, &copy).map(|_| Saved::AsCopy)
}

fn holds_all_of(longer: &Sheet, shorter: &Sheet) -> bool {
    longer.game.moves().starts_with(shorter.game.moves())
        && longer.help.starts_with(&shorter.help)
        && longer.takebacks >= shorter.takebacks
        && (shorter.verdict.is_none() || (shorter.verdict == longer.verdict && shorter.game == longer.game))
}

/// Two tabs that show one game both ask the machine for its reply. The first to be stored counts.
fn differs_only_by_machine_move(stored: &Sheet, ours: &Sheet) -> bool {
    ours.machine_side() == Some(!ours.game.position().turn())
        && ours.verdict == ours.game.verdict()
        && stored.game.plies() >= ours.game.plies()
        && ours.game.moves().split_last().is_some_and(|(_, before)| stored.game.moves().starts_with(before))
}

/// Writes `new` in place of `old`. A review goes when the moves change, and a result enters the statistics.
pub(super) fn replace(transaction: &mut Transaction, old: Option<&GameRecord>, mut new: GameRecord) -> Fetched {
    if let Some(entry) = new.result_against_ole()
        && old.is_none_or(|old| old.sheet.verdict != new.sheet.verdict || old.sheet.game != new.sheet.game)
    {
        transaction.edit(keys::STATISTICS, &|statistics: &mut Statistics| statistics.enter(entry.clone()))?;
    }
    if let Some(old) = old {
        transaction.delete(keys::listed(old));
        transaction.delete(keys::in_play(old));
        if old.sheet.game == new.sheet.game {
            new.accuracy = old.accuracy;
        } else {
            new.accuracy = [None; 2];
            transaction.delete(keys::review(old.id));
        }
    }
    write(transaction, &new);
    Ok(())
}

/// Writes the record and its summaries, and nothing else.
pub(super) fn write(transaction: &mut Transaction, record: &GameRecord) -> Summary {
    let summary = Summary::of(record);
    let listed = format::encode(&summary);
    if record.in_play() {
        transaction.put(keys::in_play(record), listed.clone());
    }
    transaction.put(keys::listed(record), listed);
    transaction.put(keys::game(record.id), format::encode(record));
    summary
}

/// Stores a game that was played elsewhere, in place of any that has its id.
pub fn keep(transaction: &mut Transaction, record: &GameRecord) -> Fetched {
    match load(transaction, record.id)? {
        Ok(old) => {
            if old.sheet.game == record.sheet.game {
                reviews::change_sides(transaction, &old, record.sheet.own_side)?;
            }
            replace(transaction, Some(&old), GameRecord { created: old.created, ..record.clone() })
        }
        Err(LoadError::Newer) => Ok(()),
        Err(_) => replace(transaction, None, record.clone()),
    }
}

/// Says which side of each game is the player's own.
pub fn set_own_sides(transaction: &mut Transaction, sides: &[(GameId, Option<Color>)]) -> Fetched {
    transaction.fetch(sides.iter().flat_map(|&(id, _)| [keys::game(id), keys::review(id)]).collect())?;
    for &(id, side) in sides {
        if let Ok(mut record) = load(transaction, id)? {
            record.sheet.own_side = side;
            keep(transaction, &record)?;
        }
    }
    Ok(())
}

/// What a deletion took away, as it was stored, so that even a damaged game can be put back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Removed(Vec<(String, String)>);

/// Deletes whichever of `keys` exist.
pub fn remove(transaction: &mut Transaction, keys: &[String]) -> Fetched<Removed> {
    transaction.fetch(keys.to_vec())?;
    let mut removed = Removed::default();
    for key in keys {
        if let Some(value) = transaction.get(key)? {
            removed.0.push((key.clone(), value.to_owned()));
            transaction.delete(key.clone());
        }
    }
    Ok(removed)
}

/// Undoes a deletion. What has been written since is kept.
pub fn put_back(transaction: &mut Transaction, removed: &Removed) -> Fetched {
    transaction.fetch(removed.0.iter().map(|(key, _)| key.clone()).collect())?;
    let mut absent = Vec::new();
    for (key, value) in &removed.0 {
        let owner = keys::id_in(key).map_or_else(|| key.clone(), keys::game);
        if transaction.get(&owner)?.is_none() {
            absent.push((key, value));
        } else if let (keys::STATISTICS, Ok(earlier)) = (key.as_str(), format::decode::<Statistics>(value)) {
            transaction.edit(key, &|statistics: &mut Statistics| statistics.merge(earlier.clone()))?;
        }
    }
    absent.into_iter().for_each(|(key, value)| transaction.put(key.clone(), value.clone()));
    Ok(())
}
