//! How often the guard is wrong, as `tools/lab measure-guard` last found.

use serde::{Deserialize, Serialize};

/// The referee searches every legal move this deep.
pub const REFEREE_DEPTH: u8 = 9;
/// Positions where the referee has one side further ahead than this are left out.
pub const DECIDED_BEYOND: i32 = 500;
/// A move this much worse than the referee's best is bad.
pub const BAD_FROM: i32 = 150;
/// A move this close to the referee's best is good.
pub const GOOD_WITHIN: i32 = 30;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct GuardMeasurements {
    /// The node-count signature of the engine that was measured.
    pub signature: u32,
    pub referee: String,
    pub positions: u32,
    pub moves: u32,
    pub warnings: u32,
    /// Silence on a bad move whose line is mate at once, or stays a pawn down from the reply to the sixth ply.
    pub misses: u32,
    /// Warnings on good moves.
    pub false_alarms: u32,
    pub bad_moves: u32,
    /// Silence on a bad move, whatever makes it bad.
    pub bad_moves_passed: u32,
    pub withdrawn: u32,
    /// Moves on which the node cap kept the guard silent.
    pub silenced: u32,
    /// Warnings whose longer looks met the node cap, and which therefore stood.
    pub second_looks_capped: u32,
    pub median_nodes: u32,
    /// The deepest last.
    pub material: Vec<AgainstMaterial>,
    pub candidates: u32,
    pub bad_candidates: u32,
    /// Positions where the search for candidates met the node cap.
    pub candidates_capped: u32,
}

/// The guard beside a deeper search of material alone.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct AgainstMaterial {
    pub plies: i32,
    /// Silence on a move that loses material which another move keeps.
    pub overlooked: u32,
    /// Warnings on a move that does not.
    pub needless: u32,
}

impl GuardMeasurements {
    /// The published result. A test sees to it that the file can be read.
    pub fn published() -> GuardMeasurements {
        serde_json::from_str(include_str!("../../measurements/guard.json")).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::house::signature::Signature;

    #[test]
    fn the_published_result_is_of_this_engine_and_within_its_limits() {
        let found = GuardMeasurements::published();
        assert_eq!(found.signature, Signature::pinned().unwrap().nodes, "run `tools/lab measure-guard` again");
        assert!(found.positions >= 300);
        assert!(found.misses * 1000 <= found.moves * 7, "misses are at most 0.7% of moves");
        assert!(found.false_alarms * 1000 <= found.warnings * 19, "false alarms are at most 1.9% of warnings");
    }
}
