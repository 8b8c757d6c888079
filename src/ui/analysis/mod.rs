//! «Analysebrett», which a review opens as «Utforsk», and the position editor.

mod cursor;
mod drawing;
mod lines;
mod menu;
mod move_dialog;
mod moves;
mod screen;
mod sending;
mod setup;
mod view;

pub use screen::{AnalysisScreen, Aside};
pub use setup::SetupScreen;
