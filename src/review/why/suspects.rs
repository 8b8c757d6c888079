//! The facts that the two lines bear out, before any check. What happens in both lines is no reason.

use shakmaty::{Position, Role};

use super::{
    continuation::Continuation,
    detectors::facts,
    fact::{Fact, Threats},
    prize::Prize,
    reason::{Branch, Claim, Reason},
    strike::Strike,
};
use crate::{
    chess::{Ending, at_stake, pawn_value},
    motif::PlacedPiece,
};

/// A longer mate is too far off to learn from.
pub const SHORT_MATE: u32 = 3;

/// Above any material.
const MATE_WEIGHT: i32 = 100;

/// A piece that is simply taken is more to the point than a mate that is far off.
const LONG_MATE_WEIGHT: i32 = 3;

/// How far the line bears a fact out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// The board and the line are enough.
    Plain,
    /// The line wins something by it, but the other side may have had a way out.
    OneLine,
    /// The line steers clear of it.
    Unused,
}

/// A reason, with the claim that it will have if the checks hold.
#[derive(Debug)]
pub struct Suspect {
    pub reason: Reason,
    pub evidence: Evidence,
    /// About how many pawns it explains.
    pub weight: i32,
}

impl Suspect {
    pub const fn plain(reason: Reason, weight: i32) -> Suspect {
        Suspect { reason, evidence: Evidence::Plain, weight }
    }
}

/// The mate that the line gives from move `ply` on, with what made it possible first.
pub fn mates(line: &Continuation, branch: Branch, moves: u32) -> Option<Vec<Suspect>> {
    let ply = branch.first_ply();
    let strike = Strike::new(line, ply, *line.moves.get(ply)?);
    let king = strike.king()?;
    let mut found = facts(&strike);
    found.retain(|fact| fact.victim() == Some(king) || matches!(fact, Fact::BackRank { .. }));
    found.push(Fact::Mate { king });
    let shown = line.moves.len();
    let reason = |fact| Reason { branch, ply, strike: strike.made, fact, claim: Some(Claim::Mate(moves)), shown };
    Some(found.into_iter().map(|fact| Suspect::plain(reason(fact), MATE_WEIGHT)).collect())
}

/// A repetition counts if checks force it, or if it comes at once. Others are Stockfish's way to pass the time.
fn draw(line: &Continuation, branch: Branch) -> Option<Suspect> {
    let (first, shown, ending) = (branch.first_ply(), line.moves.len(), line.draw()?);
    let is_perpetual =
        ending == Ending::Repetition && (first..shown).step_by(2).all(|ply| line.after(ply + 1).is_check());
    let (ply, side) = (first.min(shown.checked_sub(1)?), line.after(shown).turn());
    let board = line.after(ply).board();
    let king = PlacedPiece::at(board, board.king_of(if is_perpetual { !line.after(first).turn() } else { side })?)?;
    let reason = Reason { branch, ply, strike: line.moves[ply], fact: Fact::Draw { ending, king }, claim: None, shown };
    (shown <= first + 2 || is_perpetual).then(|| Suspect::plain(reason, 2))
}

/// The facts of move `ply`, each with what the line wins by it.
pub fn gains(line: &Continuation, branch: Branch, ply: usize) -> Vec<(Reason, Option<Prize>)> {
    let Some(&made) = line.moves.get(ply) else { return Vec::new() };
    let strike = Strike::new(line, ply, made);
    // Nobody wins what only makes up for the capture just before.
    let owed = strike.last.filter(|_| ply == 0).and_then(|(_, last)| last.capture()).map_or(0, pawn_value);
    let found = facts(&strike);
    let takes_back = found.iter().any(|fact| matches!(fact, Fact::NotRecaptured { .. }));
    let is_won =
        |claim: &Claim| !takes_back && matches!(claim, Claim::Material { pawns, .. } if owed < 2 || *pawns > owed);
    let with_prize = |fact: Fact| {
        let prize = Prize::of(line, ply, &strike, &fact);
        let claim = prize.and_then(|prize| prize.claim(line)).filter(is_won);
        let shown = prize.map_or_else(|| line.quiet_from(ply + 2), |prize| prize.shown(line));
        (Reason { branch, ply, strike: made, fact, claim, shown }, prize)
    };
    found.into_iter().map(with_prize).collect()
}

/// Whether the other line loses the same man as cheaply, or leaves him to be taken.
fn is_lost_anyway(line: &Continuation, other: &Continuation, prize: Prize) -> bool {
    let (Some(square), side) = (line.victim(prize.ply), line.after(prize.ply).turn()) else { return false };
    let origin = line.traced(square, prize.ply, 0);
    match other.fall_of(origin, 0).filter(|&ply| ply <= prize.ply + 4) {
        Some(ply) => {
            let (start, end) = (other.exchange_start(ply), other.exchange_end(ply));
            let net = other.gain_after(end, side) - other.gain_after(start, side);
            net >= (prize.worth - 1).max(1) && (prize.worth == 1 || other.gain_after(other.quiet_from(end), side) > 0)
        }
        None => {
            other.moves.len() == 1
                && other.after(1).turn() == side
                && at_stake(other.after(1).board(), origin) >= prize.worth
        }
    }
}

/// How much better off the striker is by this line than by the other, as far as the prize accounts for it.
fn difference(line: &Continuation, other: &Continuation, reason: &Reason, prize: Prize) -> Option<i32> {
    let side = line.after(reason.ply).turn();
    // Both first moves take the same man, so that is nobody's merit.
    let shared = line.moves[0].capture().filter(|_| line.victim(0) == other.victim(0)).map_or(0, pawn_value);
    let net = |gain: i32| if reason.branch == Branch::Played { gain + shared } else { gain - shared };
    let (gain, kept) = (line.gain_after(reason.shown, side), line.gain(side));
    let own = prize.worth.min(net(gain));
    let swing = kept.min(gain) - other.gain(side);
    // Beside a mate in either line, only a piece is worth a word.
    let is_enough = match line.mate_by(side).or(other.mate_by(!side)) {
        Some(_) => own >= pawn_value(Role::Knight),
        None => swing >= (own - 1).clamp(1, 2) || own >= pawn_value(Role::Knight) && net(kept) > 0,
    };
    (own > 0 && is_enough && !is_lost_anyway(line, other, prize)).then_some(own)
}

/// What the first move of a long mate does, if it leaves no respite.
fn king_hunt(line: &Continuation, branch: Branch) -> Option<Suspect> {
    let ply = branch.first_ply();
    let strike = Strike::new(line, ply, *line.moves.get(ply)?);
    let mut threats = strike.threats();
    threats.targets.retain(|man| man.piece.role == Role::King);
    let is_forcing = threats != Threats::default();
    let (fact, shown) = (Fact::KingHunt(threats), line.moves.len());
    is_forcing.then(|| {
        Suspect::plain(Reason { branch, ply, strike: strike.made, fact, claim: None, shown }, LONG_MATE_WEIGHT)
    })
}

pub fn suspects(line: &Continuation, other: &Continuation, branch: Branch) -> Vec<Suspect> {
    let side = line.after(0).turn() ^ (branch == Branch::Played);
    let mate = line.mate_by(side).filter(|&moves| other.mate_by(side).is_none_or(|others| others > moves));
    if let Some(moves) = mate.filter(|&moves| moves <= SHORT_MATE) {
        return mates(line, branch, moves).unwrap_or_default();
    }
    let weighed = |(reason, prize): (Reason, Option<Prize>)| match prize {
        Some(prize) => {
            let is_plain = reason.fact.victim().is_some() || reason.strike.is_promotion();
            let evidence = if is_plain { Evidence::Plain } else { Evidence::OneLine };
            Some(Suspect { weight: difference(line, other, &reason, prize)?, evidence, reason })
        }
        None => (reason.fact.victim().is_none() && branch == Branch::Played).then_some(Suspect {
            reason,
            evidence: Evidence::Unused,
            weight: 1,
        }),
    };
    let mut found = Vec::from_iter(gains(line, branch, branch.first_ply()).into_iter().filter_map(weighed));
    found.extend(mate.and_then(|_| king_hunt(line, branch)));
    found.extend(draw(line, branch).filter(|_| other.draw().is_none()));
    found
}
