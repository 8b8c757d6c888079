//! One move ahead.

use shakmaty::{Chess, Move, Position};

use super::{capture_gain, pawn_value};

/// The position after a legal move.
pub fn played(position: &Chess, legal: Move) -> Chess {
    let mut next = position.clone();
    next.play_unchecked(legal);
    next
}

/// The moves that mate at once.
pub fn mates(position: &Chess) -> impl Iterator<Item = Move> {
    position.legal_moves().into_iter().filter(|&legal| played(position, legal).is_checkmate())
}

/// A mate at once, or else the capture that wins most, if that is `least` pawns or more.
pub fn blow(position: &Chess, least: i32) -> Option<Move> {
    let gain = |capture: &Move| capture_gain(position.board(), *capture);
    let mate = mates(position).next();
    mate.or_else(|| position.capture_moves().into_iter().filter(|capture| gain(capture) >= least).max_by_key(gain))
}

/// A mate, or the capture that wins most, if that is `least` pawns or more beyond what `tried` took.
pub fn punishment(position: &Chess, tried: Move, least: i32) -> Option<Move> {
    blow(&played(position, tried), least + tried.capture().map_or(0, pawn_value))
}
