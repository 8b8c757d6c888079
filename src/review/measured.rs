//! The result of `tools/lab review-benchmark`, which the method sheet quotes.

use serde::{Deserialize, Serialize};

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_published_result_can_be_read() {
        assert!(Measured::published().is_some_and(|measured| measured.engine.starts_with("Stockfish 18")));
    }
}
