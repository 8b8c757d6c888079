//! The people of the device.

mod faces;
mod form;
mod moving;
mod screen;

pub use faces::{PeopleBar, PersonFace, person_name};
pub use moving::MoveGames;
pub use screen::PeopleScreen;
