//! Ole on screen: his face, the ladder of ages, and the player's results against him.

mod chooser;
mod face;
mod results;

pub use chooser::{ChooserScreen, next_unbeaten, terms_against};
pub use face::OleFace;
