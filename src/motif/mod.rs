//! What a move does to the position, as facts read from the board before and after it.
//!
//! A motif is named only where its definition holds, and is left out where it would explain nothing.
//! It says nothing of whether the move is good.

mod against;
mod attacks;
mod kinds;

use shakmaty::{Chess, Move, Position, Role};

pub use self::{
    against::back_rank,
    attacks::{discovered, fork, pins_and_skewers, standing_pins},
    kinds::{Motif, MotifKind, PlacedPiece},
};

/// The five motifs of live help, the weightiest kinds first. A move that ends the game has none but a
/// discovered check, and an illegal move has none.
pub fn motifs(before: &Chess, played: Move) -> Vec<Motif> {
    let mut found = motifs_with_pins(before, played);
    found.retain(|motif| !matches!(motif.kind(), MotifKind::Pin | MotifKind::Skewer));
    found
}

/// [`motifs`], and also pins and skewers.
pub fn motifs_with_pins(before: &Chess, played: Move) -> Vec<Motif> {
    let Ok(after) = before.clone().play(played) else { return Vec::new() };
    if after.legal_moves().is_empty() {
        let mut found = attacks::discovered(before, &after);
        found.retain(|motif| matches!(motif, Motif::Discovered { target, .. } if target.piece.role == Role::King));
        return found;
    }
    let mut found = Vec::from_iter(against::back_rank(&after));
    found.extend(against::hanging(&after, played));
    found.extend(attacks_made(before, &after, played));
    found.extend(against::castling_lost(before, &after, played));
    found
}

/// The forks, pins, skewers and discovered attacks of the move that leads from `before` to `after`.
pub fn attacks_made(before: &Chess, after: &Chess, played: Move) -> Vec<Motif> {
    let mut found = Vec::new();
    // An attacker that is simply taken threatens nothing.
    let moved = PlacedPiece::at(after.board(), played.to()).filter(|_| !played.is_castle());
    if let Some(moved) = moved.filter(|man| against::best_capture(after, man.square).is_none()) {
        found.extend(attacks::fork(after.board(), moved));
        found.extend(attacks::pins_and_skewers(after.board(), moved));
    }
    found.extend(attacks::discovered(before, after));
    found
}

#[cfg(test)]
mod tests;
