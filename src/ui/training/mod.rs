//! Finding the right move: in puzzles, and in the player's own mistakes.

mod drill;
mod practice;
mod puzzles;
mod retry;
mod round;

pub use self::{
    drill::DrillScreen,
    practice::PracticeScreen,
    puzzles::PuzzlesScreen,
    retry::RetryScreen,
    round::{MixedRound, RoundScreen, daily_detail},
};
