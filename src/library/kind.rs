//! What a type must say of itself to be kept in the database.

use std::fmt::Display;

use super::{Entry, Fetched, LoadError, Transaction, format::Stored};

/// A kind of entry. The file that has its operations implements this and [`Stored`], and `kinds` lists it.
pub trait Kind: Stored {
    /// What tells one of them from the others.
    type Id: Display;
    /// What its keys begin with.
    const PREFIX: &'static str;
    /// Its id is a game's, and it is deleted with that game.
    const GOES_WITH_GAME: bool = false;
    /// A kind without it is not backed up.
    const MERGE: Option<Merge<Self>> = None;
    /// The one key under which an earlier format kept all of them, and how to take its value apart.
    const FORMER: Option<(&'static str, Split)> = None;

    fn key(id: Self::Id) -> String {
        format!("{}{id}", Self::PREFIX)
    }
}

/// Joins a value from a backup or the trash with what is under its key, and tells what that adds if it writes at all.
pub type Merge<T> = fn(&mut Transaction, &str, T) -> Fetched<Merged>;
pub type Split = fn(&str) -> Result<Vec<Entry>, LoadError>;

/// What an entry added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merged {
    Nothing,
    NewGame,
    /// The game had gone another way here, so both are kept.
    Branch,
    /// A game that was here got more moves, a correction, notes or its own side.
    FullerGame,
    /// A review, an analysis, a result, a card, a lesson's stars or an attempt at a puzzle.
    Other,
}
