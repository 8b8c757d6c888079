//! «Fremgang»: what many games add up to. Every verdict needs enough of them, and a difference beyond chance.

mod digest;
mod figures;
mod trend;

pub use self::{
    digest::{Clocks, Cost, Digest, Pace, Phase, Rate, Record},
    figures::{FEWEST_REVIEWED, Figures, Played, Results, Weakness, standing_out},
    trend::{Direction, FEWEST_FOR_A_TREND, Trend},
};

/// A difference counts when it is this many standard errors.
const CLEAR: f64 = 2.0;

#[cfg(test)]
mod tests;
