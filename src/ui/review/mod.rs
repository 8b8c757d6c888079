//! The review of a game, trying its mistakes again, and practice.

mod curve;
mod exercise;
mod explaining;
mod loading;
mod overview;
mod practice;
mod retry;
mod round;
mod screen;
mod summary;
mod verdict;
mod why;
mod wording;

pub use practice::PracticeScreen;
pub use retry::RetryScreen;
pub use screen::ReviewScreen;
pub use wording::mark_name;
