//! «Lær sjakk», for a child who cannot read.

mod level;
mod path;
mod pictures;

pub use self::{level::LevelScreen, path::PathScreen, pictures::emblem};
