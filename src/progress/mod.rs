//! «Fremgang»: what many games add up to. Every verdict needs enough of them, and a difference beyond chance.

mod digest;
mod figures;
mod trend;

pub use self::{
    digest::{Clocks, Cost, Digest, ErrorRate, GamePhase, SideDigest, TimeUse},
    figures::{FEWEST_REVIEWED, Figures, Played, Results, Weakness, standing_out},
    trend::{Direction, FEWEST_FOR_A_TREND, Trend},
};

#[cfg(test)]
mod tests;
