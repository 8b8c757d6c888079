//! «Oppgaver»: positions with one winning idea, and which of them to give to whom.

mod collection;
mod defence;
mod difficulty;
mod packing;
mod puzzle;
mod solver;
mod theme;

pub use self::{
    collection::{Collection, Listing, PuzzleId},
    defence::{SERIOUS, Threat, Way},
    difficulty::{Difficulty, chance_of_finding, is_for_beginners},
    puzzle::Puzzle,
    solver::{Attempt, Skip, Solver},
    theme::Theme,
};

#[cfg(test)]
mod tests;
