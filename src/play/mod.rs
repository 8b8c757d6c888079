//! A game in progress on this device.

mod men;
mod reach;
mod sheet;

pub use men::{Man, follow_men};
pub use reach::{Attempt, Reach};
pub use sheet::{HelpChange, Player, Sheet};
