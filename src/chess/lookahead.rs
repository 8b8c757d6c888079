//! One move ahead.

use shakmaty::{Chess, Move, Position};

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
