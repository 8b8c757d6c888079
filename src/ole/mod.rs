//! Ole: ten ages, and how each chooses a move.

mod age;
mod choice;
pub mod ladder;
mod levels;
mod pace;

pub use age::{Age, InvalidAge, Odds};
pub use choice::choose;
pub use levels::{RANKED_MOVES, Setting, job, setting};
pub use pace::{PAUSE, pause};
