//! What is asked of Stockfish, and what comes back.

use std::ops::RangeInclusive;

use shakmaty::Move;
use thiserror::Error;

use crate::chess::{Game, Score};

pub const SKILL_LEVELS: RangeInclusive<u8> = 0..=20;
pub const ELO_RANGE: RangeInclusive<u16> = 1320..=3190;

/// The hash is cleared when the purpose changes, so neither use weakens or strengthens the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Opponent,
    Analysis,
    /// Analysis that gives the same answer each time it is limited by nodes: one thread, and an empty hash.
    Verdict,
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
    /// Whichever comes first.
    DepthWithin {
        depth: u8,
        millis: u32,
    },
}

/// Who is waiting for the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// A person is. These run in the order they came.
    Foreground,
    /// Nobody is. Such a search is interrupted by any other, and starts over afterwards.
    Background,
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
    /// The only moves to consider. Empty for all.
    pub among: Vec<Move>,
}

impl Job {
    pub fn analysis(game: Game, limit: Limit, lines: u8) -> Job {
        Job { game, purpose: Purpose::Analysis, strength: Strength::Full, limit, lines, among: Vec::new() }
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
    /// The engine's choice. In analysis it is the first line's move; an opponent often plays another.
    pub chosen: Move,
    /// From the last completed depth, best first for the side to move. Never empty.
    pub lines: Vec<Line>,
    pub depth: u8,
    pub nodes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum EngineError {
    /// The position is mate or stalemate, so there is nothing to search.
    #[error("the position has no moves to search")]
    Finished,
    /// Stockfish is not on the device.
    #[error("Stockfish is not on the device")]
    Missing,
    /// Stockfish died or hung, and did so again after restarts.
    #[error("Stockfish keeps failing")]
    Failed,
}
