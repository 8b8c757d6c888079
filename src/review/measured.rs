//! The results of `tools/lab review-benchmark` and `reasons`, which the method sheet quotes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::motif::MotifKind;

/// How one way of reviewing agrees with lichess' marks.
#[derive(Serialize, Deserialize)]
pub struct Agreement {
    /// The mean for a game.
    pub seconds: f64,
    /// On whether a move is marked.
    pub f1: f64,
    /// A gap to the depth peer's F1 that is smaller than this may be chance (95%).
    pub margin: f64,
    /// lichess' blunders that are marked as a mistake or a blunder.
    pub blunders_found: usize,
}

#[derive(Serialize, Deserialize)]
pub struct Measured {
    pub engine: String,
    pub games: usize,
    pub plies: usize,
    /// lichess' own.
    pub marks: usize,
    pub blunders: usize,
    pub sketch: Agreement,
    /// The app's marks at half of the depth peer's time for each game.
    pub halfway: Agreement,
    pub finished: Agreement,
    /// Depth 14 with three lines.
    pub depth_peer: Agreement,
    /// 500 ms a position.
    pub time_peer: Agreement,
}

impl Measured {
    pub fn published() -> Option<Measured> {
        serde_json::from_str(include_str!("../../measurements/review.json")).ok()
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Share {
    pub count: usize,
    pub of: usize,
}

impl Share {
    pub fn count(&mut self, counts: bool) {
        self.count += usize::from(counts);
        self.of += 1;
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct MeasuredReasons {
    pub games: usize,
    /// Those with a reason that is soon and short.
    pub blunders: Share,
    pub mistakes: Share,
    /// Of the reasons that are shown, those that are soon and short.
    pub brief: Share,
    /// Of the claims of mate or material, those that are so too, and hold in a longer search.
    pub claims: Share,
    /// Of the lost games, those whose headline has a reason.
    pub headlines: Share,
    /// Those whose theme is named.
    pub puzzles: BTreeMap<MotifKind, Share>,
    /// Tries that give away a piece, and are called right.
    pub gifts_accepted: Share,
}

impl MeasuredReasons {
    pub fn published() -> Option<MeasuredReasons> {
        serde_json::from_str(include_str!("../../measurements/reasons.json")).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_published_result_can_be_read() {
        assert!(Measured::published().is_some_and(|measured| measured.engine.starts_with("Stockfish 18")));
        assert!(MeasuredReasons::published().is_some_and(|measured| measured.blunders.of > 0));
    }
}
