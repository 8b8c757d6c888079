//! Ole: ten ages, how each chooses a move, and the player's results against them.

mod age;

pub use age::{Age, Odds};
