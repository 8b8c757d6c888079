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

/// A mate, or the capture that wins most beyond what `tried` took.
pub fn punishment(position: &Chess, tried: Move) -> Option<Move> {
    let after = played(position, tried);
    let gain = |capture: &Move| capture_gain(after.board(), *capture) - tried.capture().map_or(0, pawn_value);
    let mate = mates(&after).next();
    mate.or_else(|| after.capture_moves().into_iter().filter(|capture| gain(capture) > 0).max_by_key(gain))
}
