//! Why a move got its mark: how Stockfish's two lines differ, and the facts on the board that bring it about.

mod continuation;
mod endings;
mod reason;
mod remedy;
mod tactics;
mod words;

use std::collections::BTreeSet;

use shakmaty::{Color, Move, Position, Role, Square};

pub(super) use self::continuation::Continuation;
use self::continuation::{HORIZON_PLIES, Win};
pub use self::{
    endings::mates,
    reason::{Fact, Reason, ReasonKind, Removal},
    remedy::Remedy,
    words::Explainer,
};
use super::{Moment, chance::clamped};
use crate::{
    chess::{Ending, Score, material_balance, pawn_value},
    motif::{Motif, PlacedPiece},
};

/// Material is given as the reason only if it is worth this share of the fall in score.
const MATERIAL_SHARE: f64 = 0.25;

/// Material that falls beyond the horizon is given as the reason only for a fall in score this great.
const ROUT_CP: i32 = 400;

/// Material that falls late and unforced is not given as the reason if it is worth this many times the fall in score.
const BAIT: i32 = 2;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branch {
    Played,
    Best,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The part of the line to show. Material and reasons are claims about these moves alone.
    pub moves: Vec<Move>,
    pub outcome: Option<LineOutcome>,
    /// What the mover has won after `moves`, in pawns, where the outcome is all of that.
    pub material: Option<i32>,
    /// The weightiest first.
    pub reasons: Vec<Reason>,
    /// Where the man stands, before the line, whose fall the reasons explain.
    victim: Option<Square>,
}

impl Reading {
    fn of(line: &Continuation, other: &Continuation, gainer: Color, material_counts: bool) -> Reading {
        let showing = |plies: usize, outcome, reasons| Reading {
            moves: line.moves[..plies].to_vec(),
            outcome,
            material: None,
            reasons,
            victim: None,
        };
        let whole = line.moves.len();
        let quiet = || showing(line.plies_to_calm(), None, Vec::new());
        let gain = || Reading::of_gain(line, other, gainer);
        match (line.score.seen_by(gainer), line.draw()) {
            (Score::Mate(moves @ 1..), _) => {
                let mut reasons = endings::mate(line, gainer);
                // The mate lies beyond the line, which may still show what falls on the way.
                if reasons.is_empty() {
                    let piece = gain().filter(|gain| line.gain_after(gain.moves.len(), gainer) > 1);
                    reasons.extend(piece.into_iter().flat_map(|gain| gain.reasons));
                }
                showing(whole, Some(LineOutcome::Mate(moves.unsigned_abs())), reasons)
            }
            (_, Some(ending)) => showing(whole, Some(LineOutcome::Draw(ending)), Vec::from_iter(endings::draw(line))),
            (_, None) => {
                // A pawn that drops somewhere along the line, for no reason that can be shown, is the engine's taste.
                let is_telling =
                    |gain: &Reading| !gain.reasons.is_empty() || line.gain_after(gain.moves.len(), gainer) > 1;
                let gain = material_counts.then(gain).flatten().filter(is_telling);
                let queening = || {
                    let reason = endings::race_won(line, other, gainer)?;
                    Some(showing(reason.plies + 1, Some(LineOutcome::Promotion), vec![reason]))
                };
                match gain {
                    Some(gain) if !gain.reasons.is_empty() => gain,
                    gain => queening().or(gain).unwrap_or_else(quiet),
                }
            }
        }
    }

    /// Up to the first gain that has a reason. What falls later is seldom the point, unless a tactic wins it soon.
    fn of_gain(line: &Continuation, other: &Continuation, gainer: Color) -> Option<Reading> {
        let tactics = |reading: &Reading| reading.reasons.iter().filter(|it| it.fact.is_tactic()).count();
        let gain = |reading: &Reading| line.gain_after(reading.moves.len(), gainer);
        let readings =
            line.gain_points(gainer).into_iter().filter_map(|shown| Reading::up_to(line, other, gainer, shown));
        readings.reduce(|short, long| {
            let adds_a_tactic = tactics(&long) > tactics(&short) && gain(&long) > gain(&short) + 1;
            let is_better = if short.reasons.is_empty() {
                !long.reasons.is_empty()
            } else {
                adds_a_tactic && long.moves.len() <= HORIZON_PLIES
            };
            if is_better { long } else { short }
        })
    }

    /// `None` if the other line wins the same men.
    fn up_to(line: &Continuation, other: &Continuation, gainer: Color, shown: usize) -> Option<Reading> {
        let (shared, own): (Vec<_>, Vec<_>) = line.wins(gainer, shown).into_iter().partition(|win| other.has(win));
        let mut outcome = line.exchange(gainer, shown);
        if let LineOutcome::Material { taken, given, .. } = &mut outcome {
            for win in &shared {
                taken.iter().position(|&role| role == win.victim.piece.role).map(|place| taken.remove(place));
            }
            let worth = |roles: &[Role]| roles.iter().copied().map(pawn_value).sum::<i32>();
            if worth(taken) <= worth(given) || (own.is_empty() && !shared.is_empty()) {
                return None;
            }
        }
        let greatest = own.iter().map(|win| win.net).max().unwrap_or_default();
        let main = own.iter().copied().find(|win| win.net * 2 > greatest);
        let mut reasons = Vec::from_iter(endings::promotion(line, gainer, shown));
        reasons.extend(main.into_iter().flat_map(|win| tactics::reasons(line, win)));
        if reasons.is_empty() {
            reasons.extend(
                own.iter().map(|&win| tactics::reasons(line, win)).find(|it| !it.is_empty()).into_iter().flatten(),
            );
        }
        // A queen that hangs in the middle of a trade of queens would only confuse.
        let is_counted = |man: PlacedPiece| matches!(&outcome, LineOutcome::Material { taken, .. } if taken.iter().any(|&it| pawn_value(it) == man.worth()));
        reasons.retain(|it| !matches!(it.fact, Fact::Motif(Motif::Hanging { victim, .. }) if !is_counted(victim)));
        let victim = main.filter(|win| is_counted(win.victim)).map(|win| win.origin);
        let others = line.captures_won(gainer, shown).into_iter().filter(|win| !shared.contains(win));
        reasons.extend(others.flat_map(|win| tactics::attacks(line, win)));
        let mut kinds = BTreeSet::new();
        reasons.retain(|reason| kinds.insert(reason.fact.kind()));
        Some(Reading {
            moves: line.moves[..shown].to_vec(),
            outcome: Some(outcome),
            material: shared.is_empty().then(|| line.gain_after(shown, line.after(0).turn())),
            reasons,
            victim,
        })
    }

    /// The best move is a tactic, or takes a piece, if only to set one up. That is its point, however little it nets.
    fn strikes_at_once(&self) -> bool {
        let takes_a_piece = self.moves[0].capture().is_some_and(|role| role != Role::Pawn);
        self.reasons.first().is_some_and(|reason| match reason.plies {
            ..=1 => reason.fact.is_tactic() || takes_a_piece,
            2..=3 => reason.fact.is_tactic() && takes_a_piece,
            _ => false,
        })
    }

    /// How much it tells a learner.
    fn weight(&self) -> (u8, i32) {
        let rank = match self.outcome {
            Some(LineOutcome::Mate(_) | LineOutcome::Draw(_)) => 3,
            Some(_) if !self.reasons.is_empty() => 2,
            Some(_) => 1,
            None => 0,
        };
        (rank, self.material.map_or(0, i32::abs))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Why {
    pub played: Reading,
    pub best: Reading,
    pub remedy: Option<Remedy>,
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
        let is_mated = matches!(played.score.seen_by(mover), Score::Mate(..0));
        let is_about_material = swing > 0 && f64::from(swing * 100) >= MATERIAL_SHARE * f64::from(best_cp - played_cp);
        // Beside a much greater sum in the other line, a stray pawn is noise.
        let stands_out = |own: i32, other: i32| own > 1 || other < 3 && !is_mated;
        let counts = |own: i32, other: i32| own > 0 && stands_out(own, other) && (is_mated || is_about_material);
        let is_real = |line: &Continuation, gainer| {
            let wins = line.gain_points(gainer).first().map(|&plies| line.wins(gainer, plies)).unwrap_or_default();
            // A prize that comes late and unforced, far above the fall in score, is a sacrifice with a later point.
            let is_bait = |win: &Win| {
                let mut blows = (line.first_ply(gainer)..win.ply).step_by(2);
                let is_unforced = blows.len() > 1 && blows.all(|ply| !line.after(ply + 1).is_check());
                is_unforced && win.net * 100 > BAIT * (best_cp - played_cp)
            };
            best_cp - played_cp >= ROUT_CP || wins.first().is_none_or(|win| win.ply < HORIZON_PLIES && !is_bait(win))
        };
        let mut harm = Reading::of(&played, &best, !mover, counts(lost, missed) && is_real(&played, !mover));
        let mut chance = Reading::of(&best, &played, mover, counts(missed, lost) && is_real(&best, mover));
        if chance.outcome.is_none() && missed > 0 && stands_out(missed, lost) {
            chance = Reading::of_gain(&best, &played, mover).filter(Reading::strikes_at_once).unwrap_or(chance);
        }
        if harm.outcome.is_none()
            && chance.outcome.is_none()
            && lost.max(missed) <= 0
            && best_cp - played_cp < ROUT_CP
            && endings::castling_lost(&best, chance.moves.len()).is_none()
        {
            harm.reasons.extend(endings::castling_lost(&played, harm.moves.len()));
        }
        let remedy = harm.outcome.as_ref().and_then(|outcome| Remedy::of(&best, &played, outcome, harm.victim));
        Why { played: harm, best: chance, remedy }
    }

    /// What the best line wins, with no move played to set it against.
    pub fn of_best_alone(moment: &Moment) -> Why {
        let (played, best) = (Continuation::new(moment, &moment.played), Continuation::new(moment, &moment.best));
        let nothing = Reading { moves: Vec::new(), outcome: None, material: None, reasons: Vec::new(), victim: None };
        Why { played: nothing, best: Reading::of(&best, &played, moment.position().turn(), true), remedy: None }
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
