//! The facts that the two lines bear out, before any check. What happens in both lines is no reason.

use shakmaty::{Color, Position, Role, Square};

use super::{
    continuation::Continuation,
    detectors::facts,
    fact::{Fact, Threats},
    prize::Prize,
    reason::{Branch, Claim, Reason},
    strike::Strike,
};
use crate::{
    chess::{Ending, Score, pawn_value},
    motif::PlacedPiece,
    review::chance::clamped,
};

/// A longer mate is too far off to learn from.
pub const SHORT_MATE: u32 = 3;

/// Of a mate up to this length, the first move is worth telling.
const LONG_MATE: u32 = 7;

/// A mate that is allowed goes before any material, and one that is missed before all but a queen that hangs.
const MATE_WEIGHT: i32 = 100;
const MISSED_MATE_WEIGHT: i32 = 9;

/// A rook that is simply taken is more to the point than a mate that is far off.
const LONG_MATE_WEIGHT: i32 = 4;

/// The scores bear out a pawn of material if they differ by this much for it.
const BORNE_OUT_CP: i32 = 60;

/// Where the scores differ by this much, a lone pawn is not what it is about.
const ROUT_CP: i32 = 350;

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
        let claim = prize.and_then(|prize| prize.claim(line, &fact)).filter(is_won);
        let shown = prize.map_or_else(|| line.quiet_from(ply + 2), |prize| prize.shown(line));
        (Reason { claim, ..Reason::new(branch, ply, made, fact, shown) }, prize)
    };
    found.into_iter().map(with_prize).collect()
}

/// What `side` wins in the line by taking the man who stands on `origin` before it, if that comes by move `by`.
fn won_on(line: &Continuation, origin: Square, side: Color, by: usize) -> i32 {
    line.fall_of(origin, 0).filter(|&ply| ply <= by).map_or(0, |ply| {
        line.gain_after(line.exchange_end(ply), side) - line.gain_after(line.exchange_start(ply), side)
    })
}

/// Whether the other line loses the same man as cheaply. A piece that is paid for there is not lost.
fn is_lost_anyway(line: &Continuation, other: &Continuation, prize: Prize) -> bool {
    let (Some(square), side) = (line.victim(prize.ply), line.after(prize.ply).turn()) else { return false };
    won_on(other, line.traced(square, prize.ply, 0), side, prize.ply + 4) >= (prize.worth - 1).max(1)
        && (prize.worth == 1 || 2 * other.gain(side) >= prize.worth)
}

/// By how much Stockfish prefers the line for `side`, in centipawns.
fn gap(line: &Continuation, other: &Continuation, side: Color) -> i32 {
    clamped(line.score.seen_by(side)) - clamped(other.score.seen_by(side))
}

/// How much better off the striker is by this line than by the other, as far as the prize accounts for it.
fn difference(line: &Continuation, other: &Continuation, reason: &Reason, prize: Prize) -> Option<i32> {
    let (side, mover) = (line.after(reason.ply).turn(), line.after(0).turn());
    // What the first move takes is no merit of its own if the other line wins it too.
    let shared = line.victim(0).map_or(0, |square| won_on(other, square, mover, 2).max(0));
    let net = |gain: i32| if side == mover { gain - shared } else { gain + shared };
    let own = prize.worth.min(net(line.gain_after(reason.shown, side)));
    let is_enough = match line.mate_by(side).or(other.mate_by(!side)) {
        // Beside a mate in either line, a pawn is not worth a word.
        Some(_) => own > 1,
        None => {
            let is_kept = net(line.gain(side)) > 0 && line.gain(side) > other.gain(side);
            // Further on, either line may give up material of its own accord. The scores tell whether it was real.
            is_kept || own > 1 && gap(line, other, side) >= BORNE_OUT_CP * own.min(pawn_value(Role::Knight))
        }
    };
    // What is taken back elsewhere at once makes it a trade, with a sum that nobody follows.
    let is_clean = 2 * (line.gain_after(reason.shown, side) - line.gain_after(reason.ply, side)) >= prize.worth;
    (own > 0 && is_enough && (is_clean || !reason.fact.is_plain()) && !is_lost_anyway(line, other, prize))
        .then_some(own)
}

/// `None` for a fact that readers find beside the point, or hard to follow, however true it is.
fn evidence(line: &Continuation, other: &Continuation, reason: &Reason, weight: i32) -> Option<Evidence> {
    let Reason { fact, branch, ply, strike, .. } = reason;
    let (side, is_pawn, is_traded) = (line.after(*ply).turn(), weight < 2, line.victim(ply + 1) == Some(strike.to()));
    let hits_a_piece = fact.targets().iter().any(|man| !matches!(man.piece.role, Role::Pawn | Role::King));
    // "Why not just take it?"
    let hangs = !is_traded && line.recapture(ply + 1, strike.to()) > strike.capture().map_or(0, pawn_value);
    Some(match fact {
        Fact::NotRecaptured { .. } => Evidence::Plain,
        Fact::Promotion { .. } if strike.is_promotion() && is_traded => Evidence::Slight,
        _ if strike.is_promotion() => Evidence::Plain,
        // A piece is taken, and a pawn is all that comes of it.
        _ if is_pawn && hits_a_piece && fact.is_plain() => return None,
        Fact::Pin { front, .. } if front.piece.role == Role::Pawn => return None,
        Fact::Attack(Threats { targets, .. }) if is_pawn && targets[0].piece.role != Role::Queen => return None,
        Fact::Sacrifice { .. } if *branch == Branch::Best => return None,
        Fact::MateThreat(_) if *branch == Branch::Best && !hits_a_piece => return None,
        _ if is_pawn && (*branch == Branch::Best || !hits_a_piece && gap(line, other, side) >= ROUT_CP) => return None,
        Fact::DefenderMoved { .. } => Evidence::Plain,
        Fact::PinnedDefender { .. } if is_traded => Evidence::Slight,
        _ if fact.is_plain() && is_pawn => Evidence::Slight,
        _ if fact.is_plain() => Evidence::Plain,
        // Beside a mate, any tactic but a rich fork is a detour.
        _ if line.mate_by(side).is_some() && (weight < LONG_MATE_WEIGHT || !matches!(fact, Fact::Fork { .. })) => {
            return None;
        }
        Fact::DefenderRemoved { .. } | Fact::Attack(_) if !hits_a_piece => return None,
        Fact::Sacrifice { .. } if !hits_a_piece => Evidence::Slight,
        Fact::Sacrifice { .. } | Fact::Zwischenzug { .. } => Evidence::OneLine,
        Fact::Fork { .. } if hangs => Evidence::Slight,
        _ if hangs => return None,
        Fact::Fork { .. } if hits_a_piece => Evidence::OneLine,
        Fact::Attack(_) if !is_traded => Evidence::OneLine,
        _ if is_traded || is_pawn || !hits_a_piece || !fact.is_tactic() => Evidence::Slight,
        _ => Evidence::OneLine,
    })
}

/// What the first move of a long mate does, if it leaves no respite.
fn king_hunt(line: &Continuation, branch: Branch) -> Option<Suspect> {
    let ply = branch.first_ply();
    let strike = Strike::new(line, ply, *line.moves.get(ply)?);
    let mut threats = strike.threats();
    threats.targets.retain(|man| man.piece.role == Role::King);
    let is_forcing = threats != Threats::default();
    let (fact, shown) = (Fact::KingHunt(threats), line.moves.len());
    is_forcing.then(|| Suspect::plain(Reason::new(branch, ply, strike.made, fact, shown), LONG_MATE_WEIGHT))
}

/// The king walks in answer to the first check, to its cost, and does not in the other line.
fn drives_the_king(line: &Continuation, other: &Continuation) -> bool {
    let walks =
        |line: &Continuation| line.moves.get(2).is_some_and(|it| it.role() == Role::King && line.after(2).is_check());
    let is_bare = line.victim(1).is_none() && !matches!(line.score, Score::Mate(_));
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
            (Fact::Zwischenzug { victim, .. }, None) => (Evidence::Unused, is_saved(victim).then_some(1)?),
            (_, prize) => {
                let weight = difference(line, other, &reason, prize?)?;
                (evidence(line, other, &reason, weight)?, weight)
            }
        };
        Some(Suspect { reason, evidence, weight })
    };
    // What falls on the way to a perpetual check is not the point of it.
    let gains = gains(line, branch, branch.first_ply()).into_iter().filter(|_| !line.only_checks(branch.first_ply()));
    let mut found = Vec::from_iter(gains.filter_map(weighed));
    found.extend(
        mate.filter(|&moves| moves <= LONG_MATE && branch == Branch::Played).and_then(|_| king_hunt(line, branch)),
    );
    found.extend(draw(line, branch).filter(|_| other.draw().is_none()));
    found
}
