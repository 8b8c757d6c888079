//! What is asked of Stockfish, and what comes back.

use shakmaty::Move;

use crate::chess::{Game, Score};

/// The hash is cleared when the purpose changes, so neither use weakens or strengthens the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Opponent,
    Analysis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Full,
    SkillLevel(u8),
    Elo(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Depth(u8),
    Nodes(u32),
    Millis(u32),
}

/// One search, with every setting that it depends on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    /// The last position is searched. The moves go along, so that repetitions count.
    pub game: Game,
    pub purpose: Purpose,
    pub strength: Strength,
    pub limit: Limit,
    pub lines: u8,
}

impl Job {
    pub fn analysis(game: Game, limit: Limit, lines: u8) -> Job {
        Job { game, purpose: Purpose::Analysis, strength: Strength::Full, limit, lines }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub score: Score,
    /// Legal from the searched position, and never empty.
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The engine's choice. At limited strength it is often not the first line's move.
    pub chosen: Move,
    /// From the last completed depth, best first for the side to move.
    pub lines: Vec<Line>,
    pub depth: u8,
    pub nodes: u64,
}
