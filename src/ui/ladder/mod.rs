//! The ladder of Ole and his friends, and the player's results on it.

mod chooser;
mod play_on;
mod results;
mod terms;

pub use chooser::ChooserScreen;
pub use play_on::PlayOn;
pub use results::TrophyShelf;
pub use terms::Terms;
