//! An engine's judgement of a position.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use shakmaty::Color;

/// Always from White's side, and ordered as White would. Written `{"cp": N}` or `{"mate": N}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Score {
    /// Hundredths of a pawn.
    Cp(i32),
    /// Moves to mate; negative when Black mates. A mate on the board has no score, since zero has no sign.
    Mate(i32),
}

impl Score {
    /// Of a game that has ended.
    pub fn of_result(winner: Option<Color>) -> Score {
        winner.map_or(Score::Cp(0), |side| Score::Mate(1).seen_by(side))
    }

    /// The same judgement as `side` states it, so that more is better for `side`. It is its own
    /// inverse, and so also turns UCI's score for the side to move into White's.
    pub fn seen_by(self, side: Color) -> Score {
        match (side, self) {
            (Color::White, _) => self,
            (Color::Black, Score::Cp(cp)) => Score::Cp(cp.saturating_neg()),
            (Color::Black, Score::Mate(moves)) => Score::Mate(moves.saturating_neg()),
        }
    }

    fn rank(self) -> (i32, i64) {
        match self {
            Score::Cp(cp) => (0, cp.into()),
            Score::Mate(moves) => (if moves > 0 { 1 } else { -1 }, -i64::from(moves)),
        }
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Score) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Score) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[cfg(test)]
mod tests {
    use super::{Score::*, *};

    #[test]
    fn a_quick_mate_is_best_and_a_quick_loss_worst() {
        let rising = [Mate(-1), Mate(-9), Cp(-3000), Cp(0), Cp(3000), Mate(9), Mate(1)];
        assert!(rising.is_sorted());
        assert!(rising.iter().rev().map(|score| score.seen_by(Color::Black)).is_sorted());
    }
}
