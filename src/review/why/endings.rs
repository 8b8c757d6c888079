//! The reasons that are not about one man: mate, a draw, a new queen, and a lost right to castle.

use shakmaty::{Chess, Color, Move, Position, Role};

use super::{Fact, Reason, continuation::Continuation, threat::threatened_mates};
use crate::{
    chess::{Ending, mates, pawn_value},
    motif::{Motif, MotifKind, PlacedPiece, motifs_with_pins},
};

pub fn king(position: &Chess, side: Color) -> Option<PlacedPiece> {
    PlacedPiece::at(position.board(), position.board().king_of(side)?)
}

/// The motifs of the move that leads to the position after `plies`.
pub fn seen_after(line: &Continuation, plies: usize) -> Vec<Motif> {
    line.step_into(plies).map(|(before, last)| motifs_with_pins(before, last)).unwrap_or_default()
}

/// A weak back rank that the line uses at once.
pub fn back_rank(line: &Continuation, gainer: Color) -> Option<Reason> {
    let plies = line.first_ply(gainer);
    let next = line.moves.get(plies).filter(|_| line.after(plies + 1).is_check())?;
    let is_used = |motif: &Motif| matches!(motif, Motif::BackRank { landing, .. } if *landing == next.to());
    seen_after(line, plies).into_iter().find(is_used).map(|motif| Reason { plies, fact: Fact::Motif(motif) })
}

pub fn mate(line: &Continuation, gainer: Color) -> Vec<Reason> {
    let plies = line.moves.len();
    let end = line.after(plies);
    let mated = end.checkers().first().filter(|_| end.is_checkmate()).and_then(|checker| {
        Some(Reason { plies, fact: Fact::Mate { attacker: line.man(plies, checker)?, king: king(end, !gainer)? } })
    });
    [mate_ignored(line, gainer).or_else(|| back_rank(line, gainer)), mated].into_iter().flatten().collect()
}

fn mate_ignored(line: &Continuation, gainer: Color) -> Option<Reason> {
    let &blow = line.moves.get(1).filter(|_| line.first_ply(gainer) == 1 && line.after(2).is_checkmate())?;
    let is_blow = |other: Move| (other.from(), other.to()) == (blow.from(), blow.to());
    let (earlier, _) = line.step_into(0)?;
    if !threatened_mates(line.after(0)).into_iter().any(is_blow) || mates(earlier).any(is_blow) {
        return None;
    }
    let (attacker, victim) = (line.man(1, blow.from()?)?, king(line.after(1), !gainer)?);
    Some(Reason { plies: 1, fact: Fact::ThreatIgnored { attacker, landing: blow.to(), victim } })
}

/// A repetition counts if one side forces it with checks, or if the game itself has begun it. Other ones are only
/// Stockfish's way to pass the time in a level position.
pub fn draw(line: &Continuation, gainer: Color) -> Option<Reason> {
    let (plies, ending) = (line.moves.len(), line.draw()?);
    let end = line.after(plies);
    let checks =
        |side| (line.first_ply(side)..plies).step_by(2).rev().take(2).all(|ply| line.after(ply + 1).is_check());
    let is_perpetual = ending == Ending::Repetition && plies > 3 && checks(gainer);
    let king = king(end, if is_perpetual { !gainer } else { end.turn() })?;
    (ending != Ending::Repetition || is_perpetual || checks(!gainer) || line.repeats_the_game())
        .then_some(Reason { plies, fact: Fact::Draw { ending, king, is_perpetual } })
}

pub fn promotion(line: &Continuation, gainer: Color, shown: usize) -> Option<Reason> {
    promotion_at(line, line.promotion(gainer, shown)?)
}

/// A new piece that is taken at once, at the price of the piece that takes it.
pub fn promotion_paid_for(line: &Continuation, gainer: Color, shown: usize) -> Option<Reason> {
    let is_paid_for = |&ply: &usize| line.moves[ply].is_promotion() && line.is_taken(ply) && line.is_answered(ply + 1);
    promotion_at(line, (line.first_ply(gainer)..shown.saturating_sub(2)).step_by(2).find(is_paid_for)?)
}

fn promotion_at(line: &Continuation, plies: usize) -> Option<Reason> {
    let made = line.moves[plies];
    Some(Reason { plies, fact: Fact::Promotion { pawn: line.man(plies, made.from()?)?, landing: made.to() } })
}

/// A new queen that is worth the wait: it stays on the board, and only this line gets one.
pub fn race_won(line: &Continuation, other: &Continuation, gainer: Color) -> Option<Reason> {
    let (reason, end) = (promotion(line, gainer, line.moves.len())?, line.moves.len());
    let stays = (reason.plies + 1..=end).all(|plies| line.gain_after(plies, gainer) >= pawn_value(Role::Rook));
    (stays && other.promotion(gainer, other.moves.len()).is_none()).then_some(reason)
}

/// By the line's first move, or by `side`'s answer to the first check.
pub fn castling_lost(line: &Continuation, side: Color, shown: usize) -> Option<Reason> {
    let own = (line.first_ply(side)..shown.min(3)).step_by(2);
    own.filter(|&ply| ply == 0 || line.after(ply).is_check()).map(|ply| ply + 1).find_map(|plies| {
        let lost = seen_after(line, plies).into_iter().find(|motif| motif.kind() == MotifKind::CastlingLost);
        lost.map(|motif| Reason { plies, fact: Fact::Motif(motif) })
    })
}
