//! A game in progress on this device.

mod men;
mod reach;
mod referee;
mod seat;
mod sheet;

pub use men::{Man, follow_men};
pub use reach::{Attempt, Reach};
pub use referee::Stamp;
pub use seat::{Control, Seat, Step};
pub use sheet::{HelpChange, Player, Sheet};
