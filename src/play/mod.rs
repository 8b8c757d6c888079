//! A game in progress on this device.

mod dests;
pub mod ladder;
mod machine;
mod move_input;
mod obstacle;
mod referee;
mod scoresheet;
mod terms;
mod tracking;

pub use dests::{Dests, MoveAttempt};
pub use machine::Machine;
pub use move_input::{Control, MoveAction, MoveInput};
pub use obstacle::Obstacle;
pub use referee::Stamp;
pub use scoresheet::{HelpChange, PersonMark, Player, Scoresheet};
pub use terms::Terms;
pub use tracking::{TrackedPiece, track_pieces};
