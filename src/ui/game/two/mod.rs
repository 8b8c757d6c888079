//! A game for two at this device: who plays, on what terms, and how they stand.

mod pair;
mod screen;
mod seat;
mod suggestion;

pub use pair::{seated, use_score};
pub use screen::TwoPlayersScreen;
