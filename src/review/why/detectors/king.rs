//! What a strike does to the king.

use shakmaty::{Move, Position, Role, attacks::between};

use crate::{
    chess::{mates, squares_of},
    motif::{self, Motif},
    review::{
        checks::passed,
        why::{fact::Fact, strike::Strike},
    },
};

pub fn mate_ignored(strike: &Strike) -> Option<Fact> {
    let (before_error, _) = strike.error().filter(|_| strike.after.is_checkmate())?;
    let is_it = |mate: Move| squares_of(mate) == squares_of(strike.made);
    (mates(&passed(before_error)?).any(is_it) && !mates(strike.earlier?).any(is_it))
        .then_some(Fact::ThreatIgnored { victim: strike.king()? })
}

pub fn back_rank(strike: &Strike) -> Option<Fact> {
    match strike.after.is_check().then(|| motif::back_rank(strike.before))?? {
        Motif::BackRank { king, landing, .. } if landing == strike.made.to() => Some(Fact::BackRank { king }),
        _ => None,
    }
}

pub fn mate_threat(strike: &Strike) -> Option<Fact> {
    let threats = strike.threats();
    threats.mate.is_some().then_some(Fact::MateThreat(threats))
}

pub fn king_exposed(strike: &Strike) -> Option<Fact> {
    let ((_, error), king) = (strike.error()?, strike.king()?);
    let is_opened = between(strike.made.to(), king.square).contains(error.from()?);
    (is_opened && error.role() != Role::King && strike.after.checkers().contains(strike.made.to()))
        .then_some(Fact::KingExposed { king })
}
