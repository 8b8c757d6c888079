//! A starting position and the legal moves played from it.

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Move, Position};
use thiserror::Error;

use super::{Ending, FenError, Verdict, parse_fen, parse_uci, to_fen, to_uci_line};

/// The longest game that is read, stored or played.
pub const MAX_PLIES: usize = 3_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("illegal move")]
pub struct IllegalMove;

/// Every move is legal, but a game may run past a draw by rule, as games under FIDE rules do.
/// Whoever referees asks [`Game::verdict`] after each move.
///
/// Position `n` is the one after `n` plies, so move `n` (from 0) is played in position `n`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Written", try_from = "Written")]
pub struct Game {
    moves: Vec<Move>,
    /// One more than there are moves.
    positions: Vec<Chess>,
}

impl Game {
    pub fn new(start: Chess) -> Game {
        Game { moves: Vec::new(), positions: vec![start] }
    }

    pub fn start(&self) -> &Chess {
        self.position_at(0)
    }

    pub fn has_standard_start(&self) -> bool {
        same_with_counters(self.start(), &Chess::new())
    }

    pub fn position(&self) -> &Chess {
        self.position_at(self.plies())
    }

    /// The position after `ply` plies, or the last one if the game is shorter.
    pub fn position_at(&self, ply: usize) -> &Chess {
        &self.positions[ply.min(self.plies())]
    }

    pub fn positions(&self) -> &[Chess] {
        &self.positions
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn plies(&self) -> usize {
        self.moves.len()
    }

    /// The move that led to the position after `ply` plies.
    pub fn move_into(&self, ply: usize) -> Option<Move> {
        self.moves.get(ply.checked_sub(1)?).copied()
    }

    pub fn play(&mut self, chosen: Move) -> Result<(), IllegalMove> {
        if self.plies() >= MAX_PLIES {
            return Err(IllegalMove);
        }
        let next = self.position().clone().play(chosen).map_err(|_| IllegalMove)?;
        self.moves.push(chosen);
        self.positions.push(next);
        Ok(())
    }

    pub fn play_uci(&mut self, uci: &str) -> Result<Move, IllegalMove> {
        let chosen = parse_uci(self.position(), uci).ok_or(IllegalMove)?;
        self.play(chosen).map(|()| chosen)
    }

    pub fn truncate(&mut self, plies: usize) {
        let plies = plies.min(self.plies());
        self.moves.truncate(plies);
        self.positions.truncate(plies + 1);
    }

    /// The first `plies` plies as a game of their own.
    pub fn up_to(&self, plies: usize) -> Game {
        let plies = plies.min(self.plies());
        Game { moves: self.moves[..plies].to_vec(), positions: self.positions[..=plies].to_vec() }
    }

    /// What follows the first `plies` plies, from the position that they lead to.
    pub(super) fn since(&self, plies: usize) -> Game {
        let plies = plies.min(self.plies());
        Game { moves: self.moves[plies..].to_vec(), positions: self.positions[plies..].to_vec() }
    }

    /// The game after all of `moves`.
    pub fn after(&self, moves: &[Move]) -> Result<Game, IllegalMove> {
        let mut game = self.clone();
        moves.iter().try_for_each(|&next| game.play(next)).map(|()| game)
    }

    /// The ending that the rules give the last position, if any.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict_at(self.plies())
    }

    /// Mate comes first: it beats the 50-move rule.
    pub fn verdict_at(&self, ply: usize) -> Option<Verdict> {
        let position = self.position_at(ply);
        let draw = if position.legal_moves().is_empty() {
            if position.is_check() {
                return Some(Verdict::win(!position.turn(), Ending::Checkmate));
            }
            Ending::Stalemate
        } else if position.is_insufficient_material() {
            Ending::InsufficientMaterial
        } else if position.halfmoves() >= 100 {
            Ending::FiftyMoves
        } else if self.occurrences(ply.min(self.plies())) >= 3 {
            Ending::Repetition
        } else {
            return None;
        };
        Some(Verdict::draw(draw))
    }

    fn occurrences(&self, ply: usize) -> usize {
        let position = self.position_at(ply);
        // Nothing before the last capture or pawn move can come again.
        let reversible = position.halfmoves() as usize + 1;
        self.positions[..=ply].iter().rev().take(reversible).step_by(2).filter(|&seen| seen == position).count()
    }
}

/// shakmaty's own equality ignores the counters.
fn same_with_counters(a: &Chess, b: &Chess) -> bool {
    a == b && a.halfmoves() == b.halfmoves() && a.fullmoves() == b.fullmoves()
}

impl Default for Game {
    fn default() -> Game {
        Game::new(Chess::new())
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        self.moves == other.moves && same_with_counters(self.start(), other.start())
    }
}

impl Eq for Game {}

/// The stored and transmitted form. Reading it replays the moves, so a `Game` is always legal.
#[derive(Serialize, Deserialize)]
struct Written {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fen: Option<String>,
    /// UCI, separated by spaces.
    moves: String,
}

impl From<Game> for Written {
    fn from(game: Game) -> Written {
        Written { fen: (!game.has_standard_start()).then(|| to_fen(game.start())), moves: to_uci_line(&game.moves) }
    }
}

#[derive(Debug, Error)]
enum ReplayError {
    #[error("in the starting position, {0}")]
    Start(#[from] FenError),
    #[error("illegal move at ply {0}")]
    IllegalMove(usize),
}

impl TryFrom<Written> for Game {
    type Error = ReplayError;

    fn try_from(written: Written) -> Result<Game, ReplayError> {
        let mut game = match written.fen {
            Some(fen) => Game::new(parse_fen(&fen)?),
            None => Game::default(),
        };
        for uci in written.moves.split_ascii_whitespace() {
            game.play_uci(uci).map_err(|_| ReplayError::IllegalMove(game.plies() + 1))?;
        }
        Ok(game)
    }
}

#[cfg(test)]
mod tests;
