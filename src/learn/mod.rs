//! «Lær sjakk»: one path of short levels on the board, from how a rook moves to a first tournament.

mod course;
mod level;
mod problem;
mod race;
mod recall;
mod scene;

pub use self::{
    course::{Lesson, LevelId, Unit, course},
    level::{Goal, Level, LevelOutcome, Slip, Stars},
    problem::{Aim, Fault, Problem},
    recall::{Recall, test_stars},
    scene::{Scene, Step},
};

#[cfg(test)]
mod tests;
