//! «Fremgang»: what many games add up to. A count needs enough of them, and a comparison must be beyond chance.

mod diagnosis;
mod digest;
mod evidence;
mod figures;
mod habit;
mod played;
mod proportion;
mod trend;
mod weakness;

pub use self::{
    diagnosis::{Diagnosis, FEWEST_REVIEWED, FollowUp, Sighting, Sightings, are_enough},
    digest::{Defeat, Digest, GamePhase},
    evidence::{Among, Evidence, Spot},
    figures::{Figures, RatingCurve, Results},
    habit::Habit,
    played::{Played, Pool, Selection, habits},
    proportion::Proportion,
    trend::Trend,
    weakness::Weakness,
};

#[cfg(test)]
mod tests;
