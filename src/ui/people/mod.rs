//! The people of the device.

mod faces;
mod form;
mod screen;

pub use faces::{PeopleBar, PersonFace, person_name};
pub use screen::PeopleScreen;
