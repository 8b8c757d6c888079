//! The house engine: a small search that needs no download. It is the guard, the candidates, and the
//! opponent when Stockfish is not on the device. It gives an estimate, and is no stronger than a club player.

mod candidates;
mod evaluation;
mod guard;
mod loss;
pub mod measured;
mod opponent;
mod question;
#[cfg(any(test, feature = "lab"))]
pub mod signature;

pub use crate::chess::search::CAPTURE_PLIES;
pub use candidates::{Candidates, candidates};
pub use evaluation::{PAWN, search};
pub use guard::{Finding, Guarded, Warning, guard};
pub use loss::Loss;
pub use opponent::choose;
pub use question::{Question, Reply};

/// Every move is tried this far.
pub const PLIES: i32 = 3;
/// With the nodes that are left, a warning is searched again this far, and withdrawn if it does not hold.
pub const SECOND_LOOK_PLIES: i32 = 5;
/// A single pawn that goes after the player's next move leaves those plies no time to win it back, so it gets this many.
pub const THIRD_LOOK_PLIES: i32 = 6;
/// The most positions that one question may visit.
pub const NODE_CAP: u32 = 60_000;
/// Moves this close to the best are equal to it.
pub const EQUAL_WITHIN: i32 = PAWN / 2;
pub const MAX_CANDIDATES: usize = 3;

#[cfg(test)]
mod tests;
