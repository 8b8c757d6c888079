//! «Lær sjakk»: short levels played on the board, from how a rook moves to mating with a queen.

mod course;
mod level;
mod race;
mod scene;

pub use self::{
    course::{CourseStage, LevelId, course},
    level::{Goal, Level, LevelOutcome, Slip, Stars},
    scene::{Scene, Step},
};

#[cfg(test)]
mod tests;
