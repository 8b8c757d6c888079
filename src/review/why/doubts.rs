//! Why a true fact may go untold: readers find it beside the point, or hard to follow.

use shakmaty::{Color, Position, Role, Square};

use super::{
    continuation::Continuation,
    fact::{Fact, Removal, Threats},
    prize::Prize,
    reason::{Branch, Reason},
};
use crate::{
    chess::{at_stake, pawn_value},
    motif::PlacedPiece,
    review::chance::clamped,
};

/// The scores bear out a pawn of material if they differ by this much for it.
const BORNE_OUT_CP: i32 = 60;

/// Where the scores differ by this much, it is about a piece, and not a lone pawn.
const ROUT_CP: i32 = 250;

/// Beside a long mate, less than this many pawns is a detour.
const BESIDE_MATE: i32 = 4;

/// A fact that its line wins something by.
pub struct Case<'a> {
    line: &'a Continuation,
    other: &'a Continuation,
    reason: &'a Reason,
    prize: Prize,
    /// The striker's.
    side: Color,
    /// How much better off the striker is by this line, as far as the prize accounts for it.
    pub weight: i32,
    /// What the line's first move takes is no merit of its own if the other line wins it too.
    shared: i32,
}

/// What `side` wins in the line by taking the man who stands on `origin` before it, if that comes by move `by`.
pub fn won_on(line: &Continuation, origin: Square, side: Color, by: usize) -> i32 {
    line.fall_of(origin, 0).filter(|&ply| ply <= by).map_or(0, |ply| {
        line.gain_after(line.exchange_end(ply), side) - line.gain_after(line.exchange_start(ply), side)
    })
}

/// It takes no piece, and goes for neither king nor queen.
pub fn is_idle_zwischenzug(Reason { fact, strike, .. }: &Reason) -> bool {
    let Fact::Zwischenzug { threats, .. } = fact else { return false };
    strike.capture().is_none_or(|role| role == Role::Pawn)
        && threats.mate.is_none()
        && threats.targets.iter().all(|man| man.piece.role < Role::Queen)
}

impl<'a> Case<'a> {
    pub fn new(line: &'a Continuation, other: &'a Continuation, reason: &'a Reason, prize: Prize) -> Case<'a> {
        let (side, mover) = (line.after(reason.ply).turn(), line.after(0).turn());
        let shared = line.victim(0).map_or(0, |square| won_on(other, square, mover, 2).max(0));
        let shared = if side == mover { shared } else { -shared };
        let weight = prize.worth.min(line.gain_after(reason.shown, side) - shared);
        Case { line, other, reason, prize, side, weight, shared }
    }

    pub fn doubts(&self) -> impl Iterator<Item = Doubt> {
        Doubt::ALL.into_iter().filter(|doubt| doubt.holds(self))
    }

    /// By how much Stockfish prefers the line for the striker, in centipawns.
    fn gap(&self) -> i32 {
        clamped(self.line.score.seen_by(self.side)) - clamped(self.other.score.seen_by(self.side))
    }

    pub const fn is_pawn(&self) -> bool {
        self.weight < 2
    }

    pub fn hits_a_piece(&self) -> bool {
        self.reason.fact.targets().iter().any(|man| !matches!(man.piece.role, Role::Pawn | Role::King))
    }

    /// The line takes the striker at once.
    pub fn is_traded(&self) -> bool {
        self.line.victim(self.reason.ply + 1) == Some(self.reason.strike.to())
    }

    /// "Why not just take it?"
    pub fn striker_hangs(&self) -> bool {
        let Reason { ply, strike, .. } = self.reason;
        !self.is_traded() && self.line.recapture(ply + 1, strike.to()) > strike.capture().map_or(0, pawn_value)
    }

    /// Where the man who is won stands after `plies`.
    fn won_man(&self, plies: usize) -> Option<Square> {
        Some(self.line.traced(self.line.victim(self.prize.ply)?, self.prize.ply, plies))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The move took as much as it loses.
    EvenTrade,
    /// The other line loses the same man as cheaply, or promotes too. A piece that is paid for there is not lost.
    LostAnyway,
    /// The move played wins as much as the one that was missed.
    AsMuchPlayed,
    /// A missed tactic is no news beside a piece that the move gives away.
    PieceGivenAway,
    /// What is taken is paid for, at once or further on.
    BoughtDearly,
    /// The scores differ too little for a piece.
    NotBorneOut,
    /// A pawn that could have been won, or one that is the least of what happens.
    LonePawn,
    /// There is a long mate, and this is a detour.
    BesideMate,
    /// The man was there for the taking without the tactic.
    HungAlready,
    /// The reader would simply take the striker.
    StrikerHangs,
    /// An in-between move that need not be answered.
    IdleZwischenzug,
    /// A tactic against a pawn, or one that takes several moves to see.
    Obscure,
}

impl Doubt {
    pub const ALL: [Doubt; 12] = [
        Doubt::EvenTrade,
        Doubt::LostAnyway,
        Doubt::AsMuchPlayed,
        Doubt::PieceGivenAway,
        Doubt::BoughtDearly,
        Doubt::NotBorneOut,
        Doubt::LonePawn,
        Doubt::BesideMate,
        Doubt::HungAlready,
        Doubt::StrikerHangs,
        Doubt::IdleZwischenzug,
        Doubt::Obscure,
    ];

    fn holds(self, case: &Case) -> bool {
        let &Case { line, other, reason, prize, side, weight, shared } = case;
        let &Reason { ref fact, branch, ply, strike, shown, .. } = reason;
        let (is_missed, is_recapture) = (branch == Branch::Best, matches!(fact, Fact::NotRecaptured { .. }));
        let (mates, misses_mate) = (line.mate_by(side).is_some(), other.mate_by(!side).is_some());
        let is_a_pawn = |man: &PlacedPiece| man.piece.role == Role::Pawn;
        match self {
            Doubt::EvenTrade => {
                let takes_back = ply > 0 && line.victim(0) == line.victim(ply) && line.victim(0).is_some();
                takes_back && line.gain_after(line.exchange_end(0), side) <= 0
            }
            Doubt::LostAnyway if matches!(fact, Fact::Promotion { .. }) => {
                other.moves.iter().skip(ply).step_by(2).take(3).any(|it| it.is_promotion())
            }
            Doubt::LostAnyway => {
                case.won_man(0).is_some_and(|man| won_on(other, man, side, prize.ply + 4) >= (prize.worth - 1).max(1))
                    && (prize.worth == 1 || 2 * other.gain(side) >= prize.worth)
            }
            Doubt::AsMuchPlayed => {
                let takes_it = fact.targets().iter().any(|man| other.victim(0) == Some(man.square));
                let played = other.gain_after(other.quiet_from(1), side).min(other.gain(side));
                is_missed && (takes_it && !fact.is_plain() || played > 0 && played >= weight - 1)
            }
            Doubt::PieceGivenAway => {
                is_missed
                    && !fact.is_plain()
                    && other.victim(1).is_some()
                    && other.gain_after(other.exchange_end(1), !side) > 1
            }
            Doubt::BoughtDearly => {
                let is_clean = 2 * (line.gain_after(shown, side) - line.gain_after(ply, side)) >= prize.worth;
                let is_kept = line.gain(side) > shared && line.gain(side) - other.gain(side) >= weight.min(2);
                // Far ahead, the striker may give material back of its own accord.
                let is_rout = weight > 1 && case.gap() >= ROUT_CP;
                weight <= 0 || fact.is_plain() && !is_clean || !(is_kept || is_rout || mates || misses_mate)
            }
            Doubt::NotBorneOut => {
                let is_sure = fact.is_plain() && reason.claim.is_some();
                !is_sure && !mates && !misses_mate && case.gap() < BORNE_OUT_CP * weight.min(pawn_value(Role::Knight))
            }
            Doubt::LonePawn if !case.is_pawn() || strike.is_promotion() => false,
            Doubt::LonePawn if mates || misses_mate => true,
            Doubt::LonePawn if case.hits_a_piece() && !is_recapture => is_missed || fact.is_plain(),
            Doubt::LonePawn => {
                let goes_on = line.after(ply + 1).is_check() || line.victim(ply + 2).is_some();
                let is_more =
                    line.gain(side) > if goes_on { 1 } else { 2 } || other.gain(!side) > 1 || case.gap() >= ROUT_CP;
                is_more || is_missed && !is_recapture
            }
            Doubt::BesideMate => {
                let is_simple = fact.is_plain() || matches!(fact, Fact::Fork { .. });
                mates && (weight < BESIDE_MATE || !is_simple) || is_missed && misses_mate && weight < BESIDE_MATE
            }
            Doubt::HungAlready => {
                let hung = |man| at_stake(line.after(ply).board(), man) >= prize.worth.max(2);
                fact.is_tactic() && !matches!(fact, Fact::Zwischenzug { .. }) && case.won_man(ply).is_some_and(hung)
            }
            Doubt::StrikerHangs => {
                let is_told = fact.is_plain() || matches!(fact, Fact::Fork { .. } | Fact::Zwischenzug { .. });
                case.striker_hangs() && !is_told && !strike.is_promotion()
            }
            Doubt::IdleZwischenzug => is_idle_zwischenzug(reason),
            Doubt::Obscure => match fact {
                Fact::Pin { front: man, .. } | Fact::Discovered { target: man, .. } => is_a_pawn(man),
                Fact::Attack(Threats { targets, .. }) if case.is_pawn() => targets[0].piece.role != Role::Queen,
                Fact::DefenderRemoved { removal: Removal::Lured, .. } => true,
                Fact::DefenderRemoved { .. } | Fact::Attack(_) => !case.hits_a_piece(),
                Fact::MateThreat(_) => is_missed && !case.hits_a_piece(),
                _ => false,
            },
        }
    }
}
