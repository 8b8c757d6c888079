//! A marked move, with all that is needed to explain it and to try again.

use shakmaty::{Chess, Position};

use super::Pair;
use crate::{
    chess::{Game, Tail},
    uci::Line,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Ends where the move was played.
    pub game: Tail,
    pub best: Line,
    /// The move played, and then Stockfish's answer to it.
    pub played: Line,
}

impl Moment {
    pub fn new(before: &Game, best: Line, played: Line) -> Moment {
        Moment { game: Tail::of(before), best, played }
    }

    pub fn position(&self) -> &Chess {
        self.game.position()
    }

    pub fn pair(&self) -> Pair {
        Pair { mover: self.position().turn(), best: self.best.score, played: self.played.score }
    }
}
