//! «Lær sjakk»: short levels played on the board, from how a rook moves to mating with a queen.

mod course;
mod level;
mod race;
mod scene;

pub use self::{
    course::{LevelId, Stage, Stars, course},
    level::{Goal, Level, Outcome, Slip},
    scene::{Scene, Step},
};

#[cfg(test)]
mod tests;
