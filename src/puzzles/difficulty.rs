//! How hard a puzzle is: how unlikely the friends' network is to find its solution.

use serde::{Deserialize, Serialize};
use shakmaty::Position;

use super::puzzle::Puzzle;
use crate::friends::{network::Network, predict};

/// The weakest players that the network has learnt from. Their blind spots order puzzles best.
const RATING: u16 = 800;

/// People see a mate more readily than the network does. Fitted on lichess' puzzles.
const WITHOUT_MATE: f32 = 0.55;

/// So much difficulty is one level.
pub(super) const LEVEL: u16 = 25;

/// From 0, which is a mate that nobody misses, to about 500.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Difficulty(pub u16);

impl Difficulty {
    pub fn of(network: &Network, puzzle: &Puzzle) -> Difficulty {
        let surprise = -libm::logf(chance_of_finding(network, puzzle).clamp(f32::MIN_POSITIVE, 1.0));
        let extra = if puzzle.line.position().is_checkmate() { 0.0 } else { WITHOUT_MATE };
        Difficulty(((libm::sqrtf(surprise) + extra) * 100.0).round() as u16)
    }

    /// From 1.
    pub const fn level(self) -> u16 {
        self.0 / LEVEL + 1
    }

    /// How far it is on the way to the next level, and how long that way is.
    pub const fn within_level(self) -> (u16, u16) {
        (self.0 % LEVEL, LEVEL)
    }
}

/// The chance that the network plays every move of the solution.
pub fn chance_of_finding(network: &Network, puzzle: &Puzzle) -> f32 {
    let chance_at = |ply: usize| -> f32 {
        let chances = predict(network, &puzzle.line.up_to(ply), RATING).into_iter();
        chances.filter(|&(tried, _)| puzzle.is_right(ply, tried)).map(|(_, chance)| chance).sum()
    };
    (1..puzzle.line.plies()).step_by(2).map(chance_at).product()
}

/// One move, which the network finds at least every other time.
pub fn is_for_beginners(network: &Network, puzzle: &Puzzle) -> bool {
    puzzle.line.plies() == 2 && chance_of_finding(network, puzzle) >= 0.5
}
