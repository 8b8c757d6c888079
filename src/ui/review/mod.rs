//! The review of a game, and trying one of its mistakes again.

mod curve;
mod explanation;
mod loading;
mod overview;
mod running;
mod screen;
mod story;
mod summary;
mod task;
mod verdict;
mod walk;
mod why;
mod wording;

pub use loading::use_reviewed;
pub use running::Running;
pub use screen::ReviewScreen;
pub use task::TaskView;
pub use wording::mark_name;
