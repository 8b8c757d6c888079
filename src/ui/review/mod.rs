//! The review of a game, trying its mistakes again, and practice.

mod curve;
mod exercise;
mod explore;
mod overview;
mod practice;
mod queue;
mod retry;
mod screen;
mod summary;
mod verdict;
mod why;
mod wording;

pub use practice::{PracticeScreen, use_due_count};
pub use queue::{Queued, ReviewQueue, Reviews, reviews};
pub use retry::RetryScreen;
pub use screen::ReviewScreen;
pub use wording::{mark_name, opening_name};
