//! «Lær sjakk». Its beginning is for a child who cannot read.

mod endgame;
mod frame;
mod level;
mod path;
mod pictures;
mod problem;
mod rule;
mod test;
mod tournament;

pub use self::{level::LevelScreen, path::PathScreen, pictures::stars};
