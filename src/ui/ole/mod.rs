//! Ole on screen: the ladder of ages, and the player's results against him.

mod chooser;
mod results;

pub use chooser::{ChooserScreen, Terms, next_unbeaten};
