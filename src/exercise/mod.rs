//! Finding the right move: one exercise, whether it comes from a lesson, a puzzle or the player's own game.

mod choosing;
mod defence;
mod endgame;
mod lesson;
mod line;
mod machine;
mod mistake;
mod passing;
mod problem;
mod puzzle;
mod round;
mod source;

pub use self::{
    choosing::{daily, has_puzzles, starting_skill, trains},
    endgame::EndgameSource,
    lesson::LessonSource,
    machine::{Cue, Exercise, Standstill, Status},
    mistake::KeyMomentSource,
    passing::{TEST_LENGTH, puzzles_for, spares_for, tests_behind},
    problem::ProblemSource,
    round::{MOST_OWN, ROUND_LENGTH, Round, Task, Topic},
    source::{Heard, Hint, Inquiry, Phrasing, Refutation, Reveals, Ruling, Solution, Source, Steppable},
};

#[cfg(test)]
mod tests;
