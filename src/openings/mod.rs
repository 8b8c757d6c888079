//! The lines that a player keeps. Like the tree of played moves, they go by position, and not by the order of moves.

mod drill;
mod repertoire;

use shakmaty::{Chess, EnPassantMode, Position, zobrist::Zobrist64};

pub use self::{
    drill::{Drill, Met, Stock},
    repertoire::{Addition, Departure, Repertoire},
};

/// The Polyglot hash, which never changes, so it can be stored.
pub fn key(position: &Chess) -> u64 {
    position.zobrist_hash::<Zobrist64>(EnPassantMode::Legal).0
}

/// Which of the stored games are counted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Whose {
    Own,
    All,
    Named(String),
}

#[cfg(test)]
mod tests;
