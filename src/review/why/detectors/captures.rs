//! Why a man can simply be taken.

use shakmaty::{Board, Position, Role, attacks};

use crate::{
    chess::{at_stake, capture_gain, material_balance, xray_attackers},
    motif::{Motif, PlacedPiece, standing_pins},
    review::why::{
        fact::{Fact, Threats},
        strike::Strike,
    },
};

pub fn hanging(strike: &Strike) -> Option<Fact> {
    let (victim, attacker) = (strike.victim()?, PlacedPiece::at(strike.board(), strike.from())?);
    let defended = strike.defenders().any();
    (!defended || attacker.worth() < victim.worth()).then_some(Fact::Hanging { victim, defended })
}

pub fn outnumbered(strike: &Strike) -> Option<Fact> {
    let (board, victim) = (strike.board(), strike.victim()?);
    let [attackers, defenders] = [strike.side(), !strike.side()].map(|side| xray_attackers(board, victim.square, side));
    (defenders.any() && attackers.count() > defenders.count() && capture_gain(board, strike.made) > 0)
        .then(|| Fact::Outnumbered { victim, attackers: attackers.into_iter().collect(), defenders: defenders.count() })
}

pub fn pinned_defender(strike: &Strike) -> Option<Fact> {
    let victim = strike.victim()?;
    standing_pins(strike.after.board(), strike.side()).find_map(|pin| match pin {
        Motif::Pin { attacker: pinner, front, behind }
            if strike.defenders().contains(front.square)
                && !attacks::aligned(pinner.square, front.square, victim.square) =>
        {
            Some(Fact::PinnedDefender { victim, pinner, front, behind })
        }
        _ => None,
    })
}

pub fn threat_ignored(strike: &Strike) -> Option<Fact> {
    let ((before_error, _), victim) = (strike.error()?, strike.victim()?);
    (strike.wins_on(strike.board()) && strike.wins_on(before_error.board()) && !strike.wins_on(strike.earlier?.board()))
        .then_some(Fact::ThreatIgnored { victim })
}

pub fn defender_moved(strike: &Strike) -> Option<Fact> {
    let ((before_error, error), victim) = (strike.error()?, strike.victim()?);
    let (old, defender) = (before_error.board(), PlacedPiece::at(before_error.board(), error.from()?)?);
    let shielded = attacks::between(strike.from(), victim.square).contains(defender.square);
    let guards = |board| xray_attackers(board, victim.square, victim.piece.color);
    let guarded = guards(old).contains(defender.square) && guards(strike.board()).count() < guards(old).count();
    let stood_there = PlacedPiece::at(old, victim.square) == Some(victim);
    (stood_there && (shielded || guarded) && !strike.wins_on(old) && strike.wins_on(strike.board()))
        .then_some(Fact::DefenderMoved { defender, victim, shielded })
}

/// A piece that has taken a pawn is won, and not merely taken back. Where the last move is not known, the
/// counter of fifty moves and the missing man tell of a capture.
pub fn not_recaptured(strike: &Strike) -> Option<Fact> {
    let victim = strike.victim().filter(|_| !strike.punishes)?;
    let takes_back = match strike.last {
        Some((_, last)) => {
            last.to() == victim.square && (last.capture()? != Role::Pawn || victim.piece.role == Role::Pawn)
        }
        None => {
            strike.before.halfmoves() == 0
                && victim.worth() > 1
                && material_balance(strike.board(), strike.side()) <= 1 - victim.worth()
        }
    };
    takes_back.then_some(Fact::NotRecaptured { victim })
}

/// A piece that hung before the error still hangs after it, and the strike leaves no time to save it.
pub fn zwischenzug(strike: &Strike) -> Option<Fact> {
    let (before_error, _) = strike.error()?;
    let hangs = |board: &Board, victim: &PlacedPiece| {
        PlacedPiece::at(board, victim.square) == Some(*victim) && at_stake(board, victim.square) > 1
    };
    let men = strike.after.us().into_iter().filter_map(|square| PlacedPiece::at(strike.board(), square));
    let boards = [before_error.board(), strike.board(), strike.after.board()];
    let victim = men.filter(|man| boards.iter().all(|board| hangs(board, man))).max_by_key(|man| man.worth())?;
    let captures = strike.before.capture_moves().into_iter().filter(|it| it.to() == victim.square);
    let attacker =
        PlacedPiece::at(strike.board(), captures.max_by_key(|&it| capture_gain(strike.board(), it))?.from()?)?;
    let is_new = strike.earlier.is_some_and(|earlier| !hangs(earlier.board(), &victim));
    let mut threats = strike.threats();
    threats.targets.retain(|man| man.piece.role != Role::Pawn);
    // With two threats of its own, the strike is a tactic by itself.
    let is_forcing = threats.targets.len() < 2 && (strike.made.is_capture() || threats != Threats::default());
    is_forcing.then_some(Fact::Zwischenzug { victim, attacker, is_new, threats })
}
