//! A marked move, with all that is needed to explain it and to try again.

use shakmaty::{Chess, Position};

use super::{Check, Checks, Pair};
use crate::{
    chess::{Game, Tail},
    uci::{Answer, Line},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Ends where the move was played.
    pub game: Tail,
    pub best: Line,
    /// The move played, and then Stockfish's answer to it.
    pub played: Line,
    pub checks: Checks,
}

impl Moment {
    pub fn new(before: &Game, best: Line, played: Line) -> Moment {
        Moment { game: Tail::of(before), best, played, checks: Checks::default() }
    }

    pub fn take_check(&mut self, check: Check, answer: Answer) {
        self.checks.add(check, answer);
    }

    pub fn position(&self) -> &Chess {
        self.game.position()
    }

    pub fn pair(&self) -> Pair {
        Pair { mover: self.position().turn(), best: self.best.score, played: self.played.score }
    }
}
