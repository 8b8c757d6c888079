//! «Fremgang»: what many games add up to. A count needs enough of them, and a comparison must be beyond chance.

mod diagnosis;
mod digest;
mod evidence;
mod figures;
mod played;
mod proportion;
mod trend;
mod weakness;

pub use self::{
    diagnosis::{Diagnosis, FEWEST_REVIEWED, FollowUp, Sighting, Sightings, are_enough},
    digest::{Defeat, Digest, GamePhase},
    evidence::{Among, Evidence, Spot},
    figures::{Figures, RatingCurve, Results},
    played::{Played, Pool, Selection},
    proportion::Proportion,
    trend::Trend,
    weakness::Weakness,
};

#[cfg(test)]
mod tests;
