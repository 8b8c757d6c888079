//! From an engine's score to a person's chance of winning.

use crate::chess::Score;

/// lichess' constant (lila PR 11148), fitted on rapid games between players rated over 2300.
const CHANCE_SLOPE: f64 = 0.003_682_08;

/// A greater lead, or a forced mate, counts as this one.
pub const CHANCE_CLAMP_CP: i32 = 1_000;

/// What lichess takes the starting position to be worth.
pub const STANDARD_START: Score = Score::Cp(15);

/// A position holds from this win chance up.
pub(super) const HOLDS: f64 = 40.0;

/// In centipawns.
pub(super) fn clamped(score: Score) -> i32 {
    match score {
        Score::Cp(cp) => cp.clamp(-CHANCE_CLAMP_CP, CHANCE_CLAMP_CP),
        Score::Mate(moves) => moves.signum() * CHANCE_CLAMP_CP,
    }
}

/// From 0 to 100, for the side that `score` is seen by.
pub fn win_chance(score: Score) -> f64 {
    100.0 / (1.0 + (-CHANCE_SLOPE * f64::from(clamped(score))).exp())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn follows_the_curve_up_to_its_ceiling() {
        for (score, chance) in [(Score::Cp(0), 50.0), (Score::Cp(100), 59.10), (Score::Cp(-300), 24.89)] {
            assert!((win_chance(score) - chance).abs() < 0.01, "{score:?}");
        }
        assert_eq!(win_chance(Score::Cp(i32::MAX)), win_chance(Score::Cp(1_000)));
        assert_eq!(win_chance(Score::Mate(-30)), win_chance(Score::Cp(-1_000)));
    }
}
