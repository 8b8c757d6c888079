//! Why a move got its mark. It flows one way: Stockfish's two lines, the facts on the board, the checks, one ranking,
//! the words.

mod checking;
mod continuation;
mod detectors;
mod doubts;
mod fact;
mod kind;
mod prize;
mod reason;
mod strike;
mod suspects;
mod words;

use std::cmp::Reverse;

use shakmaty::{Move, Position};

pub(super) use self::continuation::Continuation;
use self::{
    checking::Checker,
    suspects::{Suspect, gains, mates, suspects},
};
pub use self::{
    fact::{Fact, Removal, Threats},
    kind::ReasonKind,
    reason::{Branch, Claim, Reason},
    suspects::SHORT_MATE,
    words::Explainer,
};
use super::{Check, Moment};

/// How much is shown of a line that has no reason.
const QUIET_PLIES: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Why {
    /// The weightiest first.
    reasons: Vec<Reason>,
    /// By [`Branch`].
    shown: [Vec<Move>; 2],
    wanted: Option<Check>,
}

/// What it adds to a missed capture that it takes the very man that strikes.
const STRIKER_TAKEN: i32 = 5;

/// The weightiest first. A piece that is simply taken is worth a pawn more than a tactic, and so is what the move
/// allowed beside what it missed.
fn ranked(mut suspects: Vec<Suspect>) -> Vec<Suspect> {
    let striker = suspects.iter().find(|it| it.reason.branch == Branch::Played).and_then(|it| it.reason.strike.from());
    suspects.sort_by_key(|Suspect { reason, weight, .. }| {
        let is_taken = reason.fact.is_plain() && *weight > 1;
        let side = match reason.branch {
            Branch::Played => 1,
            Branch::Best if is_taken && Some(reason.strike.to()) == striker => STRIKER_TAKEN,
            Branch::Best => 0,
        };
        Reverse(weight + i32::from(is_taken) + side)
    });
    suspects
}

fn continuations(moment: &Moment) -> [Continuation; 2] {
    [&moment.played, &moment.best].map(|line| Continuation::new(&moment.game, line))
}

impl Why {
    /// What holds by the checks that the moment has.
    pub fn of(moment: &Moment) -> Why {
        Why::among(moment, &Branch::ALL)
    }

    /// Only what the move allows, since what it misses would give the answer away.
    pub fn of_try(moment: &Moment) -> Why {
        Why::among(moment, &[Branch::Played])
    }

    fn among(moment: &Moment, branches: &[Branch]) -> Why {
        let (given, checker) = (continuations(moment), Checker::new(moment));
        let completed = Branch::ALL.map(|branch| checker.completed(&given[branch as usize], branch));
        let lines = [0, 1].map(|branch| completed[branch].as_ref().unwrap_or(&given[branch]));
        let found = branches.iter().flat_map(|&it| suspects(lines[it as usize], lines[1 - it as usize], it));
        let mut suspects = ranked(found.collect()).into_iter();
        let main = suspects.find_map(|it| checker.check(lines[it.reason.branch as usize], it));
        let main = main.or_else(|| checker.standing_threat(lines[0], lines[1]));
        let is_beside_main = |it: &Reason| main.as_ref().is_some_and(|main| main.claim == it.claim);
        let mate = suspects.map(|it| it.reason).find(|it| matches!(it.fact, Fact::Mate { .. }) && is_beside_main(it));
        let mut reasons: Vec<_> = main.into_iter().chain(mate).collect();
        // Only Stockfish's own line is shown, and a sum is about the moves shown.
        for reason in &mut reasons {
            let (line, given) = (lines[reason.branch as usize], &given[reason.branch as usize]);
            if !given.moves.starts_with(&line.moves[..reason.shown]) {
                reason.claim.take_if(|claim| matches!(claim, Claim::Material { .. }));
                reason.shown = given.moves.len();
            }
        }
        Why::showing(reasons, &given, checker.wanted.into_inner())
    }

    /// Of a puzzle, whose whole solution is the best line and is known to be forced. A reason of the kind `theme`
    /// goes first.
    pub fn of_solution(moment: &Moment, theme: Option<ReasonKind>) -> Why {
        let lines = continuations(moment);
        let line = &lines[Branch::Best as usize];
        let found = match line.mate_by(moment.position().turn()) {
            Some(moves) => mates(line, Branch::Best, moves).unwrap_or_default(),
            None => {
                let gains = (0..line.moves.len()).step_by(2).flat_map(|ply| gains(line, Branch::Best, ply));
                gains.filter_map(|(reason, prize)| Some(Suspect::plain(reason, prize?.worth))).collect()
            }
        };
        let mut reasons: Vec<_> = ranked(found).into_iter().map(|it| it.reason).collect();
        reasons.sort_by_key(|it| (Some(it.fact.kind()) != theme, it.ply));
        Why::showing(reasons, &lines, None)
    }

    fn showing(reasons: Vec<Reason>, lines: &[Continuation; 2], wanted: Option<Check>) -> Why {
        let shown = Branch::ALL.map(|branch| {
            let (line, reason) = (&lines[branch as usize], reasons.iter().find(|it| it.branch == branch));
            line.moves[..reason.map_or_else(|| line.quiet_from(QUIET_PLIES), |it| it.shown)].to_vec()
        });
        Why { reasons, shown, wanted }
    }

    /// The one that the card tells.
    pub fn reason(&self) -> Option<&Reason> {
        self.reasons.first()
    }

    pub fn reasons_in(&self, branch: Branch) -> impl Iterator<Item = &Reason> {
        self.reasons.iter().filter(move |reason| reason.branch == branch)
    }

    pub fn reason_in(&self, branch: Branch) -> Option<&Reason> {
        self.reasons_in(branch).next()
    }

    /// The line that the card tells of.
    pub fn point(&self) -> Option<Branch> {
        self.reason().map(|reason| reason.branch)
    }

    pub fn cause(&self) -> Option<ReasonKind> {
        self.reason().map(|reason| reason.fact.kind())
    }

    /// The next search that could change it.
    pub const fn wanted(&self) -> Option<&Check> {
        self.wanted.as_ref()
    }

    /// The part of a line that is worth showing.
    pub fn shown(&self, branch: Branch) -> &[Move] {
        &self.shown[branch as usize]
    }
}

impl Moment {
    pub fn next_check(&self) -> Option<Check> {
        Why::of(self).wanted
    }
}

#[cfg(test)]
mod tests;
