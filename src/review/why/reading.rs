//! What one line comes to, and by what means.

use std::collections::BTreeSet;

use shakmaty::{Color, Move, Position, Role, Square};

use super::{
    Blow, Fact, Reason,
    continuation::{Continuation, HORIZON_PLIES, Win},
    endings, tactics,
};
use crate::{
    chess::{Ending, Score, pawn_value},
    motif::{Motif, PlacedPiece},
    review::chance::clamped,
};

const HOLLOW_CP: i32 = 300;

/// A mate in this many moves is hard to see, so what it begins by winning is told too.
const LONG_MATE: u32 = 3;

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
        /// It takes the gaining side more than two moves, so the other side may have other ways to go wrong.
        is_slow: bool,
        /// Even trades are left out.
        is_net: bool,
    },
    /// The gaining side gets a new piece.
    Promotion,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// The part of the line to show. Material and reasons are claims about these moves alone.
    pub moves: Vec<Move>,
    pub outcome: Option<LineOutcome>,
    /// What the mover has won after `moves`, in pawns, where the outcome is all of that.
    pub material: Option<i32>,
    /// The weightiest first.
    pub reasons: Vec<Reason>,
    /// The forcing moves that lead up to the first reason. They are never counted as one.
    pub blows: Vec<Blow>,
    /// Where the man stands, before the line, whose fall the reasons explain.
    pub(super) victim: Option<Square>,
}

fn keep_first_of_each_kind(reasons: &mut Vec<Reason>) {
    let mut kinds = BTreeSet::new();
    reasons.retain(|reason| kinds.insert(reason.fact.kind()));
}

impl Reading {
    pub(super) fn of(line: &Continuation, other: &Continuation, gainer: Color, material_counts: bool) -> Reading {
        let showing = |plies: usize, outcome, reasons| Reading {
            moves: line.moves[..plies].to_vec(),
            outcome,
            reasons,
            ..Reading::default()
        };
        let whole = line.moves.len();
        let quiet = || showing(line.plies_to_calm(), None, Vec::new());
        let gain = || Reading::of_gain(line, other, gainer);
        match (line.score.seen_by(gainer), endings::draw(line, gainer)) {
            (Score::Mate(moves @ 1..), _) => {
                let mut reasons = endings::mate(line, gainer);
                // The mate lies beyond the line, which may still show what falls on the way.
                if reasons.is_empty() {
                    let piece = gain().filter(|gain| line.gain_after(gain.moves.len(), gainer) > 1);
                    reasons.extend(piece.into_iter().flat_map(|gain| gain.reasons));
                }
                showing(whole, Some(LineOutcome::Mate(moves.unsigned_abs())), reasons)
            }
            (_, Some(reason @ Reason { fact: Fact::Draw { ending, .. }, .. })) => {
                showing(whole, Some(LineOutcome::Draw(ending)), vec![reason])
            }
            _ => {
                // A pawn that drops somewhere along the line, for no reason that can be shown, is the engine's taste.
                let least = |gain: &Reading| if gain.is_slow() { pawn_value(Role::Knight) } else { 2 };
                let is_telling = |gain: &Reading| {
                    !gain.reasons.is_empty() || line.gain_after(gain.moves.len(), gainer) >= least(gain)
                };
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
    pub(super) fn of_gain(line: &Continuation, other: &Continuation, gainer: Color) -> Option<Reading> {
        let tactics = |reading: &Reading| {
            reading.reasons.iter().filter(|it| it.fact.is_tactic() && it.plies < reading.moves.len()).count()
        };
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
        // Of a knight and a bishop, of which one is traded, the one that is won is the one that the reason is about.
        if let (LineOutcome::Material { taken, .. }, Some(Win { victim, .. })) = (&mut outcome, main)
            && !taken.contains(&victim.piece.role)
            && let Some(role) = taken.iter_mut().find(|role| pawn_value(**role) == victim.worth())
        {
            *role = victim.piece.role;
        }
        let mut reasons = Vec::from_iter(endings::promotion(line, gainer, shown));
        reasons.extend(main.into_iter().flat_map(|win| tactics::reasons(line, win)));
        if reasons.is_empty() {
            reasons.extend(
                own.iter().map(|&win| tactics::reasons(line, win)).find(|it| !it.is_empty()).into_iter().flatten(),
            );
        }
        if reasons.is_empty() {
            reasons.extend(endings::promotion_paid_for(line, gainer, shown));
        }
        // A queen that hangs in the middle of a trade of queens would only confuse.
        let is_counted = |man: PlacedPiece| matches!(&outcome, LineOutcome::Material { taken, .. } if taken.iter().any(|&it| pawn_value(it) == man.worth()));
        reasons.retain(|it| !matches!(it.fact, Fact::Motif(Motif::Hanging { victim, .. }) if !is_counted(victim)));
        let victim = main.filter(|win| is_counted(win.victim)).map(|win| win.origin);
        let others = line.captures_won(gainer, shown).into_iter().filter(|win| !shared.contains(win));
        reasons.extend(others.flat_map(|win| tactics::attacks(line, win)));
        keep_first_of_each_kind(&mut reasons);
        Some(Reading {
            moves: line.moves[..shown].to_vec(),
            outcome: Some(outcome),
            material: shared.is_empty().then(|| line.gain_after(shown, line.after(0).turn())),
            reasons,
            blows: Vec::new(),
            victim,
        })
    }

    /// A man that is won for `least` pawns or more at the start of a line whose sum is still open: by a tactic, or at
    /// once. No material is claimed.
    pub(super) fn of_tactic(line: &Continuation, other: &Continuation, gainer: Color, least: i32) -> Option<Reading> {
        let shown = line.end();
        let is_early = |reason: &Reason| reason.plies <= line.first_ply(gainer) + 3;
        let explain = |win: Win| match win.net {
            _ if win.ply == line.first_ply(gainer) && line.gain_after(line.plies_to_calm(), gainer) > 0 => {
                tactics::reasons(line, win)
            }
            2.. => tactics::attacks(line, win),
            _ => Vec::new(),
        };
        let wins = line.captures_won(gainer, shown).into_iter().filter(|win| win.net >= least && !other.has(win));
        let (victim, mut reasons) = wins
            .map(|win| (Some(win.origin), explain(win)))
            .find(|(_, reasons)| reasons.first().is_some_and(is_early))?;
        keep_first_of_each_kind(&mut reasons);
        (line.gain(gainer) > other.gain(gainer).max(0)).then(|| Reading {
            moves: line.moves[..shown].to_vec(),
            reasons,
            victim,
            ..Reading::default()
        })
    }

    /// The best move is a tactic, or takes a piece, if only to set one up. That is its point, however little it nets.
    pub(super) fn strikes_at_once(&self) -> bool {
        let takes_a_piece = self.moves[0].capture().is_some_and(|role| role != Role::Pawn);
        self.reasons.first().is_some_and(|reason| match reason.plies {
            ..=1 => reason.fact.is_tactic() || takes_a_piece,
            2..=3 => reason.fact.is_tactic() && takes_a_piece,
            _ => false,
        })
    }

    /// Adds the forcing moves that lead up to the reason, or stand in for one.
    pub(super) fn add_blows(&mut self, line: &Continuation, gainer: Color) {
        let first = line.first_ply(gainer);
        let blows = |until: usize| {
            (first..until.min(first + 5)).step_by(2).filter_map(|ply| Blow::of(line, ply)).filter(Blow::is_telling)
        };
        let refuting = |blow: Blow| blow.with_refutations(line);
        self.blows = match (&self.outcome, self.reasons.first()) {
            (Some(LineOutcome::Mate(LONG_MATE..)), _) => blows(first + 1).filter_map(|blow| blow.booty(line)).collect(),
            (Some(LineOutcome::Mate(_) | LineOutcome::Draw(_)), _) | (None, None) => Vec::new(),
            (Some(_), None) => blows(self.moves.len()).take(2).map(refuting).collect(),
            // A pawn that hangs is the lesser news if taking it attacks a piece.
            (_, Some(reason)) if reason.plies == first && self.pawns_won().is_some() => {
                blows(first + 1).filter(|blow| blow.takes.is_some() && !blow.attacks.is_empty()).map(refuting).collect()
            }
            (_, Some(reason)) => {
                let blow = blows(reason.plies).next().map(refuting);
                Vec::from_iter(blow.and_then(|blow| match blow.ply + 1 < reason.plies {
                    true => Some(blow),
                    false => blow.beside(&reason.fact),
                }))
            }
        };
    }

    /// Of the line that does not hold the point, only a combination, or what it does at once, is worth telling.
    pub(super) fn abridge(&mut self, line: &Continuation, gainer: Color) {
        let least = if self.reasons.iter().any(|it| it.fact.is_tactic()) { 2 } else { pawn_value(Role::Knight) };
        let is_combination = line.gain_after(self.moves.len(), gainer) >= least;
        let is_prompt = self.reasons.first().is_some_and(|it| it.plies <= line.first_ply(gainer) + 1);
        // One who is still far behind has won nothing worth the word.
        let is_hollow = clamped(line.score.seen_by(gainer)) < -HOLLOW_CP;
        if self.is_slow() && (is_hollow || !is_combination && !is_prompt) {
            *self = Reading { moves: std::mem::take(&mut self.moves), ..Reading::default() };
        }
    }

    /// How many, where the line wins nothing else.
    pub(super) fn pawns_won(&self) -> Option<i32> {
        let Some(LineOutcome::Material { taken, .. }) = &self.outcome else { return None };
        taken.iter().all(|&role| role == Role::Pawn).then_some(taken.len() as i32)
    }

    const fn is_slow(&self) -> bool {
        matches!(self.outcome, Some(LineOutcome::Material { is_slow: true, .. }))
    }

    pub fn is_silent(&self) -> bool {
        self.outcome.is_none() && self.reasons.is_empty()
    }

    /// How much it tells a learner.
    pub(super) fn weight(&self) -> (u8, i32) {
        let material = self.material.map_or(0, i32::abs);
        match self.outcome {
            // A piece that was there to win teaches more than the checks that came instead.
            Some(LineOutcome::Draw(Ending::Repetition)) => (3, 2),
            Some(LineOutcome::Mate(_) | LineOutcome::Draw(_)) => (4, 0),
            Some(_) if !self.reasons.is_empty() => (3, material),
            Some(_) => (2, material),
            None => (u8::from(!self.reasons.is_empty()), 0),
        }
    }
}
