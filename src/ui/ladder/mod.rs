//! The ladder of Ole and his friends, and the player's results on it.

mod chooser;
mod results;
mod terms;

pub use chooser::ChooserScreen;
pub use results::TrophyShelf;
pub use terms::Terms;
