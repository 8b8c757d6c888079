//! What the player has made of a game on the analysis board. It is kept apart from the game, its text and its review.

use serde::{Deserialize, Serialize};

use super::{Fetched, GameId, GameRecord, Transaction, games, keys};
use crate::chess::{pgn::Reader, tree::Tree};

/// The whole tree, an imported text's own lines included.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    pub pgn: String,
}

impl Analysis {
    pub fn of(tree: &Tree) -> Analysis {
        Analysis { pgn: tree.to_pgn() }
    }

    /// Tells one state from another.
    pub fn stamp(&self) -> GameId {
        GameId::stable(&self.pgn)
    }
}

/// The game's tree: the player's own, or else what its text has.
pub fn tree(record: &GameRecord, analysis: Option<&Analysis>) -> Tree {
    tree_in(analysis.map_or(record.origin.text(), |analysis| &analysis.pgn), record)
}

pub(super) fn tree_in(pgn: &str, record: &GameRecord) -> Tree {
    let game = &record.sheet.game;
    Reader::new(pgn).next().map_or_else(|| Tree::of(game), |read| Tree::read(&read, game))
}

/// An analysis as one screen wants it stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    /// It is stored too if it is not there, as when a board gets its first move.
    pub record: GameRecord,
    /// The stamp of the analysis that was edited.
    pub base: Option<GameId>,
    pub analysis: Analysis,
}

/// If another has been there since the base, both trees are joined, so neither loses a line.
pub fn save(transaction: &mut Transaction, edit: &Edit) -> Fetched {
    let (id, key) = (edit.record.id, keys::analysis(edit.record.id));
    transaction.fetch(vec![keys::game(id), key.clone()])?;
    if transaction.get(&keys::game(id))?.is_none() {
        games::write(transaction, None, &edit.record);
    }
    match transaction.load::<Analysis>(&key)? {
        Ok(stored) if Some(stored.stamp()) != edit.base => join(transaction, &edit.record, &edit.analysis.pgn),
        _ => transaction.put_unless(key, &edit.analysis, |stored| *stored == edit.analysis),
    }
}

/// Adds the lines in `pgn` to the game's analysis, or makes them its analysis if it has none.
pub(super) fn join(transaction: &mut Transaction, record: &GameRecord, pgn: &str) -> Fetched {
    let key = keys::analysis(record.id);
    match transaction.load::<Analysis>(&key)? {
        Ok(_) => add(transaction, record, &tree_in(pgn, record)).map(drop),
        Err(_) => transaction.put_unless(key, &Analysis { pgn: pgn.to_owned() }, |_| false),
    }
}

/// Adds `lines` to the game's tree, and gives whether it lacked any of them.
pub(super) fn add(transaction: &mut Transaction, record: &GameRecord, lines: &Tree) -> Fetched<bool> {
    let key = keys::analysis(record.id);
    let mut joined = tree(record, transaction.load(&key)?.ok().as_ref());
    let has_grown = joined.merge(lines);
    if has_grown {
        transaction.put_unless(key, &Analysis::of(&joined), |_| false)?;
    }
    Ok(has_grown)
}
