//! The ladder of Ole and his friends, and the player's results on it.

mod chooser;
mod level;
mod play_on;
mod results;
mod terms;

pub use chooser::{ChooserScreen, character};
pub use level::LevelPicker;
pub use play_on::PlayOn;
pub use results::TrophyShelf;
pub use terms::Terms;
