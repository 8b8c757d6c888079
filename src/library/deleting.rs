//! Moving things to the trash and back, with all that hangs on them.

use std::collections::BTreeSet;

use super::{
    Entry, Fetched, GameId, GameRecord, Kind, Transaction,
    analysis::{self, Analysis},
    format, games, keys,
    kinds::{self, KINDS},
    practice, reviews,
    trash::{self, Deleted, Deletion, DeletionId, PutBack, Trashed},
};
use crate::review::{Review, practice::Card};

/// Gives whether there was anything to delete. No record is read, so a damaged game goes too.
pub fn delete(transaction: &mut Transaction, deletion: &Deletion) -> Fetched<bool> {
    let Deletion { id, what, .. } = *deletion;
    if transaction.get(&Trashed::key(id))?.is_some() {
        return Ok(true);
    }
    let doomed = [deletion.keys.clone(), keys_of_games(transaction, &deletion.games)?].concat();
    let mut entries = transaction.existing(doomed)?;
    entries.retain(|entry| what != Deleted::Card || !practice::is_removed(entry));
    if entries.is_empty() && deletion.outside.is_none() {
        return Ok(false);
    }
    trash::put(transaction, deletion, &entries)?;
    entries.iter().for_each(|entry| transaction.delete(entry.key.clone()));
    if what == Deleted::Card {
        entries.iter().for_each(|entry| practice::set_removed(transaction, entry, true));
    }
    for game in deletion.keys.iter().filter(|key| key.starts_with(Review::PREFIX)).filter_map(|key| keys::id_in(key)) {
        reviews::forget_accuracy(transaction, game)?;
    }
    Ok(true)
}

/// All that goes when the games go.
pub(super) fn keys_of_games(transaction: &Transaction, games: &[GameId]) -> Fetched<Vec<String>> {
    if games.is_empty() {
        return Ok(Vec::new());
    }
    let games = BTreeSet::from_iter(games);
    let mut found = Vec::new();
    for kind in KINDS.iter().filter(|kind| kind.goes_with_game) {
        let keys = transaction.keys(kind.prefix)?.into_iter();
        found.extend(keys.filter(|key| keys::id_in(key).is_some_and(|game| games.contains(&game))));
    }
    Ok([found, practice::orphans(transaction, &games)?].concat())
}

/// Undoes a deletion. What has been written since is merged with, never written over. What was never in the
/// database is for the caller to take from [`trash::contents`] first.
pub fn put_back(transaction: &mut Transaction, id: DeletionId) -> Fetched<PutBack> {
    let mut entries = trash::contents(transaction, id, "")?;
    if entries.is_empty() {
        return Ok(PutBack::Gone);
    }
    entries.retain(|entry| kinds::of_key(&entry.key).is_some());
    let owner = |entry: &Entry| kinds::game_of(&entry.key).map_or_else(|| entry.key.clone(), GameRecord::key);
    transaction.fetch(entries.iter().map(owner).collect())?;
    let cards = entries.iter().filter(|entry| entry.key.starts_with(Card::PREFIX) && !practice::is_removed(entry));
    for stored in transaction.existing(cards.map(|entry| entry.key.clone()).collect())? {
        practice::set_removed(transaction, &stored, false);
    }
    let own_keys: BTreeSet<_> = entries.iter().map(|entry| &entry.key).collect();
    let (mut whole, mut met) = (Vec::new(), Vec::new());
    for entry in &entries {
        match transaction.get(&owner(entry))? {
            Some(_) => met.push(entry.clone()),
            None if kinds::game_of(&entry.key).is_some() && !own_keys.contains(&owner(entry)) => {
                return Ok(PutBack::LacksGame);
            }
            None => whole.push(entry.clone()),
        }
    }
    whole.into_iter().for_each(|entry| transaction.put(entry.key, entry.value));
    // The player has asked for these comments, so they give way to none.
    let (lines, met): (Vec<_>, Vec<_>) = met.into_iter().partition(|entry| entry.key.starts_with(Analysis::PREFIX));
    kinds::merge(transaction, &met)?;
    for entry in lines {
        if let (Ok(record), Ok(Analysis { pgn, .. })) =
            (transaction.load(&owner(&entry))?, format::decode(&entry.value))
        {
            analysis::join(transaction, &record, &pgn)?;
        }
    }
    trash::forget(transaction, id).map(|_| PutBack::Done)
}

/// As a game of its own, so that putting it back does not undo the correction.
pub(super) fn trash_uncorrected(transaction: &mut Transaction, old: &GameRecord) -> Fetched {
    let name = format!("{} {}", old.id, old.updated.0);
    let copy = GameRecord { id: GameId::stable(&name), ..old.clone() };
    for key in [Review::key, Analysis::key] {
        if let Some(value) = transaction.get(&key(old.id))?.map(str::to_owned) {
            transaction.put(key(copy.id), value);
        }
    }
    games::write(transaction, None, &copy);
    trash_as_uncorrected(transaction, copy.id, &name)
}

/// `name` tells this deletion from others.
pub(super) fn trash_as_uncorrected(transaction: &mut Transaction, id: GameId, name: &str) -> Fetched {
    let deletion = Deletion::new(DeletionId::stable(name), Deleted::Uncorrected, transaction.now());
    delete(transaction, &Deletion { games: vec![id], ..deletion }).map(drop)
}
