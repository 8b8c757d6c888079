//! The review of a game, and trying one of its mistakes again.

mod curve;
mod exercise;
mod loading;
mod overview;
mod screen;
mod summary;
mod verdict;
mod why;
mod wording;

pub use exercise::MistakeView;
pub use loading::use_reviewed;
pub use screen::ReviewScreen;
pub use wording::mark_name;
