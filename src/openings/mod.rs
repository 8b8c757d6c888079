//! The lines that a player keeps. Like the tree of played moves, they go by position, and not by the order of moves.

mod drill;
mod repertoire;

pub use self::{
    drill::{Drill, Met, Stock},
    repertoire::{Addition, Departure, Repertoire},
};

/// Which of the stored games are counted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Whose {
    Own,
    All,
    Named(String),
}

#[cfg(test)]
mod tests;
