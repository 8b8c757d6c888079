//! How bad a move was, by lichess' limits.

use serde::{Deserialize, Serialize};
use shakmaty::Color;

use super::win_chance;
use crate::chess::Score;

/// A side that is this far ahead both before and after a move has a decided game, which gets no marks.
pub const DECIDED_CP: i32 = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Mark {
    pub const ALL: [Mark; 3] = [Mark::Inaccuracy, Mark::Mistake, Mark::Blunder];

    /// The loss, in points of win chance, from which a move gets this mark.
    pub const fn threshold(self) -> f64 {
        match self {
            Mark::Inaccuracy => 5.0,
            Mark::Mistake => 10.0,
            Mark::Blunder => 15.0,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Mark::Inaccuracy => "inaccuracy",
            Mark::Mistake => "mistake",
            Mark::Blunder => "blunder",
        }
    }

    pub const fn glyph(self) -> &'static str {
        match self {
            Mark::Inaccuracy => "?!",
            Mark::Mistake => "?",
            Mark::Blunder => "??",
        }
    }

    /// PGN's numeric annotation glyph.
    pub const fn nag(self) -> u8 {
        match self {
            Mark::Inaccuracy => 6,
            Mark::Mistake => 2,
            Mark::Blunder => 4,
        }
    }

    /// A mate matters less the further ahead the mating side is without it.
    fn for_mate(lead_without_mate: i32) -> Mark {
        match lead_without_mate {
            1_000.. => Mark::Inaccuracy,
            701.. => Mark::Mistake,
            _ => Mark::Blunder,
        }
    }
}

/// The best move's score and the played move's, from searches of like depth. Both are from White's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    pub mover: Color,
    pub best: Score,
    pub played: Score,
}

impl Pair {
    /// A pair for each move, from nothing but the score of each position. White moves first.
    pub fn along(scores: &[Score]) -> Vec<Pair> {
        let pair = |(ply, step): (usize, &[Score])| Pair {
            mover: Color::from_white(ply % 2 == 0),
            best: step[0],
            played: step[1],
        };
        scores.windows(2).enumerate().map(pair).collect()
    }

    /// Points of win chance that the mover gave away. Negative if the move looks better than the best.
    pub fn loss(self) -> f64 {
        win_chance(self.best.seen_by(self.mover)) - win_chance(self.played.seen_by(self.mover))
    }

    pub fn is_decided(self) -> bool {
        matches!((self.best, self.played), (Score::Cp(before), Score::Cp(after))
            if before.min(after) >= DECIDED_CP || before.max(after) <= -DECIDED_CP)
    }

    pub fn mark(self) -> Option<Mark> {
        match (self.best.seen_by(self.mover), self.played.seen_by(self.mover)) {
            (Score::Mate(1..), Score::Cp(after)) => Some(Mark::for_mate(after)),
            (Score::Mate(1..), Score::Mate(..0)) => Some(Mark::Blunder),
            (Score::Cp(before), Score::Mate(..0)) => Some(Mark::for_mate(before.saturating_neg())),
            (Score::Cp(_), Score::Cp(_)) if !self.is_decided() => {
                Mark::ALL.into_iter().rev().find(|mark| self.loss() >= mark.threshold())
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Mark::*, *};
    use crate::chess::Score::*;

    #[test]
    fn marks_by_the_limits_for_either_side() {
        for (best, played, mark) in [
            (Cp(0), Cp(-54), None),
            (Cp(0), Cp(-55), Some(Inaccuracy)),
            (Cp(0), Cp(-110), Some(Inaccuracy)),
            (Cp(0), Cp(-111), Some(Mistake)),
            (Cp(0), Cp(-168), Some(Mistake)),
            (Cp(0), Cp(-169), Some(Blunder)),
            (Cp(0), Cp(400), None),
            (Mate(3), Cp(1_000), Some(Inaccuracy)),
            (Mate(3), Cp(999), Some(Mistake)),
            (Mate(3), Cp(701), Some(Mistake)),
            (Mate(3), Cp(700), Some(Blunder)),
            (Mate(3), Mate(-9), Some(Blunder)),
            (Cp(-1_000), Mate(-2), Some(Inaccuracy)),
            (Cp(-701), Mate(-2), Some(Mistake)),
            (Cp(-700), Mate(-2), Some(Blunder)),
            (Mate(6), Mate(7), None),
            (Mate(-9), Mate(-1), None),
            (Mate(-9), Cp(-200), None),
            (Cp(100), Mate(4), None),
            (Cp(1_500), Cp(600), None),
            (Cp(1_500), Cp(599), Some(Inaccuracy)),
            (Cp(-600), Cp(-1_500), None),
            (Cp(700), Cp(-700), Some(Blunder)),
        ] {
            for mover in Color::ALL {
                let pair = Pair { mover, best: best.seen_by(mover), played: played.seen_by(mover) };
                assert_eq!(pair.mark(), mark, "{pair:?}");
            }
        }
    }
}
