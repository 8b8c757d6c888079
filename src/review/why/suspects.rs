//! The facts that the two lines bear out, before any check. What happens in both lines is no reason.

use shakmaty::{Position, Role};

use super::{
    continuation::Continuation,
    detectors::facts,
    doubts::{Case, is_idle_zwischenzug, won_on},
    fact::Fact,
    prize::Prize,
    reason::{Branch, Claim, Reason},
    strike::Strike,
};
use crate::{
    chess::{Ending, Score, pawn_value},
    motif::PlacedPiece,
};

/// A longer mate is too far off to learn from.
pub const SHORT_MATE: u32 = 3;

/// A mate that is allowed goes before any material, and one that is missed before all but a queen that hangs.
const MATE_WEIGHT: i32 = 100;
const MISSED_MATE_WEIGHT: i32 = 9;

/// How far the line bears a fact out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// The board and the line are enough.
    Plain,
    /// The line wins something by it, but the other side may have had a way out.
    OneLine,
    /// It would leave a reader in doubt, unless it comes with a sum.
    Slight,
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
    let reason =
        |fact| Reason { claim: Some(Claim::Mate(moves)), ..Reason::new(branch, ply, strike.made, fact, shown) };
    let weight = if branch == Branch::Played { MATE_WEIGHT } else { MISSED_MATE_WEIGHT };
    Some(found.into_iter().map(|fact| Suspect::plain(reason(fact), weight)).collect())
}

/// A repetition counts if checks force it, or if it comes at once. Others are Stockfish's way to pass the time.
fn draw(line: &Continuation, branch: Branch) -> Option<Suspect> {
    let (first, shown, ending) = (branch.first_ply(), line.moves.len(), line.draw()?);
    let is_perpetual = ending == Ending::Repetition && line.only_checks(first);
    let (ply, side) = (first.min(shown.checked_sub(1)?), line.after(shown).turn());
    let board = line.after(ply).board();
    let king = PlacedPiece::at(board, board.king_of(if is_perpetual { !line.after(first).turn() } else { side })?)?;
    let reason = Reason::new(branch, ply, line.moves[ply], Fact::Draw { ending, king }, shown);
    let at_once = first + if ending == Ending::Repetition { 1 } else { 2 };
    (shown <= at_once || is_perpetual).then(|| Suspect::plain(reason, 2))
}

/// The facts of move `ply`, each with what the line wins by it.
pub fn gains(line: &Continuation, branch: Branch, ply: usize) -> Vec<(Reason, Option<Prize>)> {
    let Some(&made) = line.moves.get(ply) else { return Vec::new() };
    let strike = Strike::new(line, ply, made);
    // Nobody wins what only makes up for the capture just before.
    let owed = strike.last.filter(|_| ply == 0).and_then(|(_, last)| last.capture()).map_or(0, pawn_value);
    let found = facts(&strike);
    let takes_back = found.iter().any(|fact| matches!(fact, Fact::NotRecaptured { .. }));
    // What the error only took back was not given for it.
    let error_takes_back =
        ply == 1 && line.step_into(0).is_some_and(|(_, last)| last.is_capture() && line.victim(0) == Some(last.to()));
    let is_won = |claim: &Claim| {
        let Claim::Material { pawns, given, .. } = claim else { return false };
        !takes_back && (owed < 2 || *pawns > owed) && (!error_takes_back || given.is_empty())
    };
    let with_prize = |fact: Fact| {
        let prize = Prize::of(line, ply, &strike, &fact);
        let claim = prize.and_then(|prize| prize.claim(line, &fact)).filter(is_won);
        let shown = prize.map_or_else(|| line.quiet_from(ply + 2), |prize| prize.shown(line));
        (Reason { claim, ..Reason::new(branch, ply, made, fact, shown) }, prize)
    };
    found.into_iter().map(with_prize).collect()
}

/// Of a fact that is not in doubt.
fn evidence(case: &Case, Reason { fact, strike, .. }: &Reason) -> Evidence {
    let is_a_piece = case.hits_a_piece() && !case.is_pawn();
    match fact {
        Fact::NotRecaptured { .. } | Fact::DefenderMoved { .. } => Evidence::Plain,
        Fact::Promotion { .. } | Fact::PinnedDefender { .. } if case.is_traded() => Evidence::Slight,
        _ if strike.is_promotion() || fact.is_plain() && !case.is_pawn() => Evidence::Plain,
        Fact::Zwischenzug { .. } => Evidence::OneLine,
        Fact::Fork { targets } if targets.iter().any(|man| man.piece.role == Role::Pawn) => Evidence::Slight,
        Fact::Fork { .. } if !case.striker_hangs() => Evidence::OneLine,
        Fact::Attack(_) if !case.is_traded() => Evidence::OneLine,
        _ if fact.is_tactic() && is_a_piece && !case.is_traded() && !case.striker_hangs() => Evidence::OneLine,
        _ => Evidence::Slight,
    }
}

/// The king walks in answer to the first check, to its cost, and does not in the other line. No piece falls.
fn drives_the_king(line: &Continuation, other: &Continuation) -> bool {
    let walks =
        |line: &Continuation| line.moves.get(2).is_some_and(|it| it.role() == Role::King && line.after(2).is_check());
    let is_bare =
        line.victim(1).is_none() && line.gain(line.after(1).turn()) < 2 && !matches!(line.score, Score::Mate(_));
    is_bare && walks(line) && !walks(other) && line.is_worse_for(line.after(0).turn())
}

pub fn suspects(line: &Continuation, other: &Continuation, branch: Branch) -> Vec<Suspect> {
    let side = line.after(0).turn() ^ (branch == Branch::Played);
    let mate = line.mate_by(side).filter(|&moves| other.mate_by(side).is_none_or(|others| others > moves));
    if let Some(moves) = mate.filter(|&moves| moves <= SHORT_MATE) {
        return mates(line, branch, moves).unwrap_or_default();
    }
    let weighed = |(reason, prize): (Reason, Option<Prize>)| {
        let is_saved = |man: &PlacedPiece| won_on(other, line.traced(man.square, reason.ply, 0), side, 4) < 2;
        let (evidence, weight) = match (&reason.fact, prize) {
            (Fact::KingExposed { .. }, _) => (Evidence::Plain, drives_the_king(line, other).then_some(0)?),
            (Fact::Zwischenzug { victim, .. }, None) => {
                (Evidence::Unused, (is_saved(victim) && !is_idle_zwischenzug(&reason)).then_some(1)?)
            }
            (_, prize) => {
                let case = Case::new(line, other, &reason, prize?);
                (evidence(&case, &reason), case.doubts().next().is_none().then_some(case.weight)?)
            }
        };
        Some(Suspect { reason, evidence, weight })
    };
    // What falls on the way to a perpetual check is not the point of it.
    let gains = gains(line, branch, branch.first_ply()).into_iter().filter(|_| !line.only_checks(branch.first_ply()));
    let mut found = Vec::from_iter(gains.filter_map(weighed));
    found.extend(draw(line, branch).filter(|_| other.draw().is_none()));
    found
}
