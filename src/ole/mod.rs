//! Ole: ten ages, how each chooses a move, and the player's results against them.

mod age;
mod choice;
pub mod ladder;
mod levels;
mod pace;
pub mod statistics;

pub use age::{Age, Odds};
pub use choice::choose;
pub use levels::{RANKED_MOVES, Setting, job, setting};
pub use pace::{PAUSE, pause};
