//! Win chance, marks, accuracy, the plan of searches, and practice.

mod accuracy;
mod chance;
pub mod checks;
mod findings;
mod key_moments;
mod mark;
pub mod measured;
mod moment;
pub mod plan;
pub mod practice;
mod praise;
mod queen;
mod story;
mod tries;
pub mod why;
mod written;

pub use accuracy::accuracy;
pub use chance::{CHANCE_CLAMP_CP, STANDARD_START, win_chance};
pub use checks::{CHECK_RATING, Check, Checks};
pub use findings::{Judgement, Review, Stage};
pub use mark::{DECIDED_CP, Mark, Pair};
pub use moment::Moment;
pub use praise::{ONLY_MOVE_GAP, Praise};
pub use story::{Plot, Standing, Story};
pub use tries::{Judged, TRY_MARGIN, TRY_NODES, Try};

#[cfg(test)]
pub(crate) mod testing;
