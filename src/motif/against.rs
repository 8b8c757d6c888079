//! The weaknesses that a move leaves. In `after`, the opponent is to move.

use shakmaty::{CastlingSide, Chess, Move, Position, Role, Square};

use super::{Motif, PlacedPiece};
use crate::chess::{mates, pawn_value, played};

/// How many checks in a row a mate on the back rank may take.
const BACK_RANK_CHECKS: u8 = 3;

fn victim_square(capture: Move) -> Square {
    match capture {
        Move::EnPassant { from, to } => Square::from_coords(to.file(), from.rank()),
        _ => capture.to(),
    }
}

pub struct Capture {
    made: Move,
    /// In pawns, after one recapture if there is one.
    gain: i32,
    defended: bool,
}

/// The capture on `square` that wins the most for the side to move, if any wins something.
pub fn best_capture(position: &Chess, square: Square) -> Option<Capture> {
    let weigh = |made: Move| {
        let defended = played(position, made).capture_moves().iter().any(|back| back.to() == made.to());
        let gain = made.capture().map_or(0, pawn_value) - if defended { pawn_value(made.role()) } else { 0 };
        Capture { made, gain, defended }
    };
    let captures = position.capture_moves().into_iter().filter(|&made| victim_square(made) == square);
    captures.map(weigh).filter(|capture| capture.gain > 0).max_by_key(|capture| capture.gain)
}

/// The greatest loss first. A man is not named if the move has just taken as much, which makes it a
/// trade, nor if taking him allows mate at once.
pub fn hanging(after: &Chess, moved: Move) -> Vec<Motif> {
    let taken = moved.capture().map_or(0, pawn_value);
    let mut found: Vec<(i32, Motif)> = Vec::new();
    for square in after.them() {
        let Some(Capture { made, gain, defended }) = best_capture(after, square) else { continue };
        if gain <= taken || can_mate(&played(after, made)) {
            continue;
        }
        let man = |square| PlacedPiece::at(after.board(), square);
        if let (Some(victim), Some(attacker)) = (man(square), made.from().and_then(man)) {
            let place = found.partition_point(|(other, _)| *other >= gain);
            found.insert(place, (gain, Motif::Hanging { victim, attacker, defended }));
        }
    }
    found.into_iter().map(|(_, motif)| motif).collect()
}

fn can_mate(position: &Chess) -> bool {
    mates(position).next().is_some()
}

/// Named only where the check cannot be shrugged off: it mates by force, or wins what is put between.
pub fn back_rank(after: &Chess) -> Option<Motif> {
    let check = (1..=BACK_RANK_CHECKS).find_map(|checks| back_rank_check(after, checks))?;
    let king = PlacedPiece::at(after.board(), after.board().king_of(!after.turn())?)?;
    Some(Motif::BackRank { king, attacker: PlacedPiece::at(after.board(), check.from()?)?, landing: check.to() })
}

fn back_rank_check(position: &Chess, checks: u8) -> Option<Move> {
    let rank = (!position.turn()).backrank();
    if checks == 0 || position.board().king_of(!position.turn())?.rank() != rank {
        return None;
    }
    let lands = |check: &Move| matches!(check.role(), Role::Rook | Role::Queen) && check.to().rank() == rank;
    position.legal_moves().into_iter().filter(lands).find(|&check| {
        let checked = played(position, check);
        let fails = |answer: Move| {
            let answered = played(&checked, answer);
            let loses_the_shield = !answer.is_capture() && best_capture(&answered, answer.to()).is_some();
            answer.role() != Role::King && (loses_the_shield || back_rank_check(&answered, checks - 1).is_some())
        };
        checked.checkers().contains(check.to()) && checked.legal_moves().into_iter().all(fails)
    })
}

pub fn castling_lost(before: &Chess, after: &Chess, moved: Move) -> Option<Motif> {
    let mover = before.turn();
    let lost = |&wing: &CastlingSide| before.castles().has(mover, wing) && !after.castles().has(mover, wing);
    let wing = CastlingSide::ALL.into_iter().find(lost).filter(|_| !moved.is_castle())?;
    Some(Motif::CastlingLost {
        moved: PlacedPiece::at(after.board(), moved.to())?,
        from: moved.from()?,
        wing: after.castles().has_color(mover).then_some(wing),
    })
}
