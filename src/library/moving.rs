//! Moving games to another person, with all that hangs on them. They are [packed](pack) in one database,
//! [delivered](deliver) in the other, and only then [released](release), so a kill can double a game but not lose it.

use std::collections::BTreeSet;

use super::{
    Entry, Fetched, GameId, GameKind, GameRecord, Kind, Summary, Transaction, deleting, format, games, keys, kinds,
    names, practice, statistics::GameResult,
};
use crate::review::practice::Card;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Parcel {
    pub games: Vec<GameId>,
    entries: Vec<Entry>,
}

fn keys_of(id: GameId) -> Vec<String> {
    let kinds = kinds::backed_up().filter(|kind| kind.goes_with_game);
    kinds.map(|kind| format!("{}{id}", kind.prefix)).chain([GameResult::key(id)]).collect()
}

/// A game stays where it is if any part of it cannot be read.
pub fn pack(transaction: &Transaction, ids: &[GameId]) -> Fetched<Parcel> {
    transaction.fetch(ids.iter().copied().flat_map(keys_of).collect())?;
    let mut parcel = Parcel::default();
    for &id in ids {
        let entries = transaction.existing(keys_of(id))?;
        let is_there = entries.iter().any(|entry| entry.key == GameRecord::key(id));
        if is_there && entries.iter().all(|entry| kinds::read(entry.clone()).is_ok()) {
            parcel.games.push(id);
            parcel.entries.extend(entries);
        }
    }
    let (named, orphans) = (named(&parcel.games), practice::orphans(transaction, &BTreeSet::from_iter(&parcel.games))?);
    for (key, mut card) in practice::cards(transaction)? {
        card.games.retain(|game| named.contains(game));
        if !card.games.is_empty() || orphans.contains(&key) {
            parcel.entries.push(Entry { key, value: format::encode(&card) });
        }
    }
    Ok(parcel)
}

/// Gives the games that are here now. One that has any of `own_names` is turned to that side.
pub fn deliver(transaction: &mut Transaction, parcel: &Parcel, own_names: &[String]) -> Fetched<Vec<GameId>> {
    kinds::merge(transaction, &parcel.entries)?;
    let (mut arrived, mut sides) = (Vec::new(), Vec::new());
    for &id in &parcel.games {
        let Ok(record) = games::load(transaction, id)? else { continue };
        let side = names::own_side(&record.sheet.players, own_names);
        if side.is_some() && side != record.sheet.own_side && Summary::of(&record).kind() == GameKind::Brought {
            sides.push((id, side));
        }
        arrived.push(id);
    }
    games::set_own_sides(transaction, &sides).map(|()| arrived)
}

/// Takes out those that have `arrived`, unless they have changed since they were packed. Gives how many went.
pub fn release(transaction: &mut Transaction, parcel: &Parcel, arrived: &[GameId]) -> Fetched<usize> {
    transaction.fetch(arrived.iter().copied().flat_map(keys_of).collect())?;
    let mut gone = Vec::new();
    for &id in arrived {
        let packed =
            parcel.entries.iter().filter(|it| !it.key.starts_with(Card::PREFIX) && keys::id_in(&it.key) == Some(id));
        if transaction.existing(keys_of(id))?.iter().eq(packed) {
            gone.push(id);
        }
    }
    let doomed = deleting::keys_of_games(transaction, &gone)?;
    let named = named(&gone);
    for (key, mut card) in practice::cards(transaction)?.into_iter().filter(|(_, card)| !card.games.is_disjoint(&named))
    {
        card.games.retain(|game| !named.contains(game));
        transaction.put(key, format::encode(&card));
    }
    doomed.into_iter().chain(gone.iter().copied().map(GameResult::key)).for_each(|key| transaction.delete(key));
    Ok(gone.len())
}

/// As a card names them.
fn named(ids: &[GameId]) -> BTreeSet<String> {
    ids.iter().map(GameId::to_string).collect()
}
