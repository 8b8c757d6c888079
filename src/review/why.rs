//! Why a move got its mark: how Stockfish's two lines differ, and the facts on the board that bring it about.

mod blow;
mod continuation;
mod endings;
mod reading;
mod reason;
mod remedy;
mod stakes;
mod tactics;
mod threat;
mod words;

use shakmaty::Position;

pub(super) use self::continuation::Continuation;
use self::stakes::Stakes;
pub use self::{
    blow::Blow,
    reading::{LineOutcome, Reading},
    reason::{Fact, Reason, ReasonKind, Removal},
    remedy::Remedy,
    words::Explainer,
};
use super::Moment;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branch {
    Played,
    Best,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Why {
    pub played: Reading,
    pub best: Reading,
    pub remedy: Option<Remedy>,
    /// The pawns that the point's line shows are a small part of the fall in score.
    pub is_understated: bool,
}

impl Why {
    pub fn of(moment: &Moment) -> Why {
        let mover = moment.position().turn();
        let (played, best) = (Continuation::new(moment, &moment.played), Continuation::new(moment, &moment.best));
        let stakes = Stakes::new(&best, &played);
        let mut harm = Reading::of(&played, &best, !mover, stakes.loss_counts() && stakes.is_real(&played, !mover));
        let mut chance = Reading::of(&best, &played, mover, stakes.miss_counts() && stakes.is_real(&best, mover));
        if chance.outcome.is_none() && stakes.miss_stands_out() {
            chance = Reading::of_gain(&best, &played, mover).filter(Reading::strikes_at_once).unwrap_or(chance);
        }
        if harm.is_silent() && chance.is_silent() {
            harm = Reading::of_tactic(&played, &best, !mover, stakes.least_gain()).unwrap_or(harm);
        }
        if chance.is_silent() {
            chance = Reading::of_tactic(&best, &played, mover, stakes.least_gain()).unwrap_or(chance);
        }
        if harm.is_silent() && chance.is_silent() && stakes.is_level() {
            let lost = |line, reading: &Reading, side| endings::castling_lost(line, side, reading.moves.len());
            match (lost(&played, &harm, mover), lost(&best, &chance, !mover)) {
                (Some(own), _) if lost(&best, &chance, mover).is_none() => harm.reasons.push(own),
                (_, Some(theirs)) if lost(&played, &harm, !mover).is_none() => chance.reasons.push(theirs),
                _ => {}
            }
        }
        if chance.weight() > harm.weight() {
            harm.abridge(&played, !mover);
        } else {
            chance.abridge(&best, mover);
        }
        harm.add_blows(&played, !mover);
        chance.add_blows(&best, mover);
        let why = Why { remedy: Remedy::of(&best, &played, &harm), played: harm, best: chance, is_understated: false };
        Why { is_understated: why.reading(why.point()).pawns_won().is_some_and(|pawns| stakes.is_beyond(pawns)), ..why }
    }

    /// What the best line wins, with no move played to set it against.
    pub fn of_best_alone(moment: &Moment) -> Why {
        let (played, best) = (Continuation::new(moment, &moment.played), Continuation::new(moment, &moment.best));
        Why {
            played: Reading::default(),
            best: Reading::of(&best, &played, moment.position().turn(), true),
            remedy: None,
            is_understated: false,
        }
    }

    pub fn reading(&self, branch: Branch) -> &Reading {
        match branch {
            Branch::Played => &self.played,
            Branch::Best => &self.best,
        }
    }

    /// The line that holds the point: what the move allowed, or what it missed.
    pub fn point(&self) -> Branch {
        if self.best.weight() > self.played.weight() { Branch::Best } else { Branch::Played }
    }

    /// The reason that the move cost most by.
    pub fn cause(&self) -> Option<ReasonKind> {
        let reasons = [self.reading(self.point()), &self.played, &self.best].into_iter().flat_map(|it| &it.reasons);
        reasons.map(|reason| reason.fact.kind()).next()
    }
}

#[cfg(test)]
mod tests;
