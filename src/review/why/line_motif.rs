//! The motifs that a line makes use of. One that is on the board but never used is true and beside
//! the point, so it is left out.

use shakmaty::{Color, Position, Role, Square};

use super::{LineOutcome, continuation::Continuation};
use crate::{
    chess::pawn_value,
    motif::{Motif, MotifKind, motifs_with_pins},
};

/// How many of the gainer's moves are looked at for an attack.
const BLOWS: usize = 3;

/// A motif on the board after `plies` moves of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineMotif {
    pub plies: usize,
    pub motif: Motif,
}

fn seen_after(continuation: &Continuation, plies: usize) -> impl Iterator<Item = LineMotif> {
    let motifs = continuation.step_into(plies).map(|(before, last)| motifs_with_pins(before, last));
    motifs.into_iter().flatten().map(move |motif| LineMotif { plies, motif })
}

/// By the first move, or by the answer to a check that it allows.
pub fn castling_lost(continuation: &Continuation, shown: usize) -> Option<LineMotif> {
    let forced = (shown >= 3 && continuation.after(2).is_check()).then(|| seen_after(continuation, 3));
    seen_after(continuation, 1)
        .chain(forced.into_iter().flatten())
        .find(|found| found.motif.kind() == MotifKind::CastlingLost)
}

/// At most two: a weakness that is there when the gainer is first to move, and the first attack that lands.
pub fn borne_out(continuation: &Continuation, shown: usize, gainer: Color, outcome: &LineOutcome) -> Vec<LineMotif> {
    let first = usize::from(continuation.after(0).turn() != gainer);
    let is_used = |found: &LineMotif| match (&found.motif, outcome) {
        (Motif::BackRank { .. }, _) | (_, LineOutcome::Material { .. }) => is_used(continuation, shown, found),
        _ => false,
    };
    let weakness = seen_after(continuation, first).filter(|it| it.motif.is_against_mover()).find(is_used);
    let explains_all = weakness.as_ref().is_some_and(|weakness| {
        matches!(weakness.motif, Motif::Hanging { victim, .. }
            if pawn_value(victim.piece.role) + 1 >= continuation.gain(gainer))
    });
    let blows = (first + 1..shown).step_by(2).take(BLOWS).flat_map(|plies| seen_after(continuation, plies));
    let blow = blows.filter(|it| !explains_all && !it.motif.is_against_mover()).find(is_used);
    weakness.into_iter().chain(blow).collect()
}

fn is_used(continuation: &Continuation, shown: usize, found: &LineMotif) -> bool {
    let (plies, moves) = (found.plies, &continuation.moves[..shown]);
    // The man on `square` stays there for `wait` plies, and is then taken.
    let falls = |square: Square, wait: usize| {
        let is_left_alone =
            moves.iter().skip(plies).take(wait).all(|it| it.from() != Some(square) && it.to() != square);
        plies + wait < shown && is_left_alone && continuation.victim(plies + wait) == Some(square)
    };
    let strikes = |from: Square, square: Square| falls(square, 1) && moves[plies + 1].from() == Some(from);
    match &found.motif {
        Motif::BackRank { landing, .. } => {
            moves.get(plies).is_some_and(|next| next.to() == *landing) && continuation.after(plies + 1).is_check()
        }
        Motif::CastlingLost { .. } => false,
        Motif::Hanging { victim, .. } => falls(victim.square, 0) || falls(victim.square, 2),
        Motif::Fork { attacker, targets } => targets.iter().any(|target| strikes(attacker.square, target.square)),
        // A discovered check wins whatever the piece that stepped aside takes, now or next.
        Motif::Discovered { target, .. } if target.piece.role == Role::King => {
            moves.iter().skip(plies - 1).step_by(2).take(2).any(|it| it.is_capture())
        }
        Motif::Discovered { attacker, target } => strikes(attacker.square, target.square),
        Motif::Pin { attacker, front, behind } => {
            falls(front.square, 1) || falls(front.square, 3) || strikes(attacker.square, behind.square)
        }
        Motif::Skewer { attacker, front, behind } => {
            strikes(attacker.square, front.square) || strikes(attacker.square, behind.square)
        }
    }
}
