//! The house engine: a small search that needs no download. It is the guard, the candidates, and the
//! opponent when Stockfish is not on the device. It gives an estimate, and is no stronger than a club player.

mod candidates;
mod evaluation;
mod guard;
mod limits;
mod loss;
pub mod measured;
mod opponent;
mod question;
#[cfg(any(test, feature = "lab"))]
pub mod signature;

pub use crate::chess::search::CAPTURE_PLIES;
pub use candidates::{Candidates, candidates};
pub use evaluation::search;
pub use guard::{Finding, Guarded, Warning, guard};
pub use limits::{EQUAL_WITHIN, MAX_CANDIDATES, NODE_CAP, PAWN, PLIES, SECOND_LOOK_PLIES, THIRD_LOOK_PLIES};
pub use loss::{Loss, cause};
pub use opponent::choose;
pub use question::{Question, Reply};

#[cfg(test)]
mod tests;
