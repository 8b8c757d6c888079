//! Why a move got its mark: what happens in Stockfish's two lines, and the motifs that those lines bear out.

mod continuation;
mod line_motif;

use shakmaty::{Color, Move, Position, Role};

use self::continuation::{Continuation, HORIZON_PLIES};
pub use self::line_motif::LineMotif;
use super::{Moment, chance::clamped};
use crate::{
    chess::{Ending, Score, material_balance},
    motif::MotifKind,
};

/// Material is given as the reason only if it is worth this share of the fall in score.
const MATERIAL_SHARE: f64 = 0.25;

/// Material that falls beyond the horizon is given as the reason only for a fall in score this great.
const ROUT_CP: i32 = 400;

/// What a line comes to: against the mover in the line played, and for the mover in the best one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineOutcome {
    /// In this many moves, by Stockfish's score.
    Mate(u32),
    Draw(Ending),
    /// The men that the gaining side takes and gives, dearest first, with even trades left out.
    Material {
        taken: Vec<Role>,
        given: Vec<Role>,
        /// Stockfish itself gives the dearest man for a lesser one, as the least of evils.
        is_given_up: bool,
    },
    /// The gaining side gets a new piece.
    Promotion,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The part of the line to show. Material and motifs are claims about these moves alone.
    pub moves: Vec<Move>,
    pub outcome: Option<LineOutcome>,
    pub motifs: Vec<LineMotif>,
}

impl Reading {
    fn of(continuation: &Continuation, gainer: Color, material_counts: bool) -> Reading {
        let (shown, outcome) = match (continuation.score.seen_by(gainer), continuation.draw()) {
            (Score::Mate(moves @ 1..), _) => (continuation.moves.len(), Some(LineOutcome::Mate(moves.unsigned_abs()))),
            (_, Some(ending)) => (continuation.moves.len(), Some(LineOutcome::Draw(ending))),
            _ if material_counts => (continuation.plies_to_gain(gainer), Some(continuation.exchange(gainer))),
            _ => (continuation.plies_to_calm(), None),
        };
        let motifs = outcome.as_ref().map(|outcome| line_motif::borne_out(continuation, shown, gainer, outcome));
        Reading { moves: continuation.moves[..shown].to_vec(), outcome, motifs: motifs.unwrap_or_default() }
    }

    /// How much it tells a learner.
    fn weight(&self) -> u8 {
        match self.outcome {
            Some(LineOutcome::Mate(_) | LineOutcome::Draw(_)) => 3,
            Some(_) if !self.motifs.is_empty() => 2,
            Some(_) => 1,
            None => 0,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Why {
    pub played: Reading,
    pub best: Reading,
}

impl Why {
    pub fn of(moment: &Moment) -> Why {
        let mover = moment.position().turn();
        let (played, best) = (Continuation::new(moment, &moment.played), Continuation::new(moment, &moment.best));
        let (lost, missed) = (-played.gain(mover), best.gain(mover));
        let (best_cp, played_cp) = (clamped(best.score.seen_by(mover)), clamped(played.score.seen_by(mover)));
        // What the best line gives up is a sacrifice, and no loss, as far as its score makes up for it.
        let standing = material_balance(moment.position().board(), mover);
        let swing = lost + missed.max((best_cp / 100 - standing).min(0));
        let is_about_material = swing > 0
            && !matches!(played.score.seen_by(mover), Score::Mate(..0))
            && f64::from(swing * 100) >= MATERIAL_SHARE * f64::from(best_cp - played_cp);
        // Beside a much greater sum in the other line, a stray pawn is noise.
        let counts = |own: i32, other: i32| is_about_material && own > 0 && own * 3 > other;
        let is_soon = |continuation: &Continuation, gainer| {
            best_cp - played_cp >= ROUT_CP || continuation.plies_to_gain(gainer) <= HORIZON_PLIES
        };
        let mut why = Why {
            played: Reading::of(&played, !mover, counts(lost, missed) && is_soon(&played, !mover)),
            best: Reading::of(&best, mover, counts(missed, lost) && is_soon(&best, mover)),
        };
        if why.played.outcome.is_none()
            && why.best.outcome.is_none()
            && line_motif::castling_lost(&best, why.best.moves.len()).is_none()
        {
            why.played.motifs.extend(line_motif::castling_lost(&played, why.played.moves.len()));
        }
        why
    }

    /// Whether the point is what the move missed, more than what it allowed.
    pub fn is_a_missed_chance(&self) -> bool {
        self.best.weight() > self.played.weight()
    }

    /// The motif that the move cost most by: one that it allowed, or else one that it missed.
    pub fn cause(&self) -> Option<MotifKind> {
        self.played.motifs.last().or(self.best.motifs.last()).map(|found| found.motif.kind())
    }
}

#[cfg(test)]
mod tests;
