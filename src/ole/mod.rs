//! Ole: ten ages, how each chooses a move, and the player's results against them.

mod age;
pub mod statistics;

pub use age::{Age, Odds};
