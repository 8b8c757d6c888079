//! A game in progress on this device.

mod sheet;

pub use sheet::{HelpChange, Player, Sheet};
