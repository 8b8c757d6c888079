//! A marked move, with all that is needed to explain it and to try again.

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Position};

use super::{Pair, written::WrittenMoment};
use crate::{chess::Game, uci::Line};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "WrittenMoment", try_from = "WrittenMoment")]
pub struct Moment {
    /// Ends where the move was played, and goes back as far as a position could be repeated.
    pub game: Game,
    pub best: Line,
    /// The move played, and then Stockfish's answer to it.
    pub played: Line,
}

impl Moment {
    pub fn new(before: &Game, best: Line, played: Line) -> Moment {
        // One ply more, so that the board can show the opponent's last move.
        let from = before.plies().saturating_sub(before.position().halfmoves() as usize + 1);
        let mut game = Game::new(before.position_at(from).clone());
        let replayed = before.moves()[from..].iter().try_for_each(|&played| game.play(played));
        debug_assert!(replayed.is_ok());
        Moment { game, best, played }
    }

    pub fn position(&self) -> &Chess {
        self.game.position()
    }

    pub fn pair(&self) -> Pair {
        Pair { mover: self.position().turn(), best: self.best.score, played: self.played.score }
    }
}
