//! Deleting, and putting back.

use std::collections::BTreeSet;

use super::{
    Entry, Fetched, GameId, Summary, Transaction, format, keys,
    kinds::{self, KINDS},
};

/// The keys of these games and of all that goes with them. No record is read, so a damaged game goes too.
pub fn keys_of_games(transaction: &Transaction, ids: &[GameId]) -> Fetched<Vec<String>> {
    let ids = BTreeSet::from_iter(ids);
    let mut found = Vec::new();
    for kind in KINDS.iter().filter(|kind| kind.goes_with_game) {
        let keys = transaction.keys(kind.prefix)?.into_iter();
        found.extend(keys.filter(|key| keys::id_in(key).is_some_and(|id| ids.contains(&id))));
    }
    Ok(found)
}

/// The keys of the statistics, and of the games against the ladder's opponents.
pub fn keys_of_ladder(transaction: &Transaction) -> Fetched<Vec<String>> {
    let listed = transaction.entries(keys::LIST)?;
    let summaries = listed.iter().filter_map(|entry| format::decode::<Summary>(&entry.value).ok());
    let ids: Vec<_> = summaries.filter(Summary::is_ladder_game).map(|summary| summary.id).collect();
    Ok([keys_of_games(transaction, &ids)?, transaction.keys(keys::RESULTS)?].concat())
}

/// Deletes whichever of `keys` exist, and gives them as they were stored.
pub fn remove(transaction: &mut Transaction, keys: &[String]) -> Fetched<Vec<Entry>> {
    let removed = transaction.existing(keys.to_vec())?;
    removed.iter().for_each(|entry| transaction.delete(entry.key.clone()));
    Ok(removed)
}

/// Undoes a deletion. What has been written since is merged with, never written over.
pub fn put_back(transaction: &mut Transaction, removed: &[Entry]) -> Fetched {
    let owner = |entry: &Entry| match (kinds::of_key(&entry.key), keys::id_in(&entry.key)) {
        (Some(kind), Some(id)) if kind.goes_with_game => keys::game(id),
        _ => entry.key.clone(),
    };
    transaction.fetch(removed.iter().map(owner).collect())?;
    let removed_keys: BTreeSet<_> = removed.iter().map(|entry| &entry.key).collect();
    let (mut whole, mut met) = (Vec::new(), Vec::new());
    for entry in removed {
        // Where its game went with it and is still gone, even a damaged entry comes back as it was.
        let owner = owner(entry);
        let is_whole = transaction.get(&owner)?.is_none() && removed_keys.contains(&owner);
        if is_whole { &mut whole } else { &mut met }.push(entry.clone());
    }
    whole.into_iter().for_each(|entry| transaction.put(entry.key, entry.value));
    kinds::merge(transaction, &met).map(drop)
}
