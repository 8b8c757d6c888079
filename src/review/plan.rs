//! Which search comes next. The plan has no state of its own, so a stored review resumes where it was.

mod steps;

use shakmaty::Position;

pub use self::steps::{ReviewGoal, ReviewStep};
use super::{
    Checks, Judgement, Mark, Pair, Review, Stage,
    findings::{CONFIRMED_PLIES, LINE_PLIES},
};
use crate::{
    chess::Score,
    uci::{Answer, Job, Limit},
};

pub const SKETCH_NODES: u32 = 25_000;
pub const REVISIT_MILLIS: u32 = 120;
pub const SCAN_MILLIS: u32 = 250;
pub const CONFIRM_MILLIS: u32 = 1_500;
pub const CONFIRM_LINES: u8 = 3;

/// A move that loses this many points of win chance is confirmed, though it has no mark.
pub const SUSPECT_LOSS: f64 = 3.5;

/// A move is revisited from this [doubt](Review::doubt) up: a loss of about 2 to 11 points.
const REVISIT_DOUBT: f64 = 0.1;

/// One search of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlannedSearch {
    pub stage: Stage,
    pub position: usize,
}

impl Review {
    pub fn next_search(&self) -> Option<PlannedSearch> {
        self.last_lacking(Stage::Sketch)
            .or_else(|| self.most_doubtful(Stage::Revisit, REVISIT_DOUBT))
            .or_else(|| self.most_doubtful(Stage::Scan, 0.0))
            .or_else(|| self.last_lacking(Stage::Scan))
            .or_else(|| self.worst_suspect())
    }

    pub fn is_done(&self) -> bool {
        self.next_search().is_none()
    }

    /// Whether it is at least a quick review: every position has a score.
    pub fn is_sketched(&self) -> bool {
        (0..=self.game().plies()).all(|position| self.chance(position).is_some())
    }

    /// Whether its figures are to be called quick.
    pub fn is_quick(&self) -> bool {
        self.is_sketched() && !self.is_done()
    }

    /// Orders two reviews of one game. Unlike [`progress`](Review::progress), it never falls.
    pub fn extent(&self) -> impl Ord + use<> {
        let searches = self.searches.iter().flatten().filter(|lines| !lines.is_empty()).count();
        (self.is_done(), searches, self.checks.values().map(Checks::len).sum::<usize>())
    }

    pub fn job(&self, search: PlannedSearch) -> Job {
        let (limit, lines) = match search.stage {
            Stage::Sketch => (Limit::Nodes(SKETCH_NODES), 1),
            Stage::Revisit => (Limit::Millis(REVISIT_MILLIS), 1),
            Stage::Scan => (Limit::Millis(SCAN_MILLIS), 1),
            Stage::Confirm => (Limit::Millis(CONFIRM_MILLIS), CONFIRM_LINES),
        };
        Job::analysis(self.game().up_to(search.position), limit, lines)
    }

    /// Takes the answer to the job for `search`.
    pub fn take(&mut self, search: PlannedSearch, mut answer: Answer) {
        for line in &mut answer.lines {
            line.moves.truncate(if search.stage == Stage::Confirm { CONFIRMED_PLIES } else { LINE_PLIES });
        }
        if let Some(searches) = self.searches.get_mut(search.position) {
            searches[search.stage as usize] = answer.lines;
        }
        if self.is_done() {
            // Nothing shows the short searches' lines any more, and they are nearly half of what is stored.
            for searches in &mut self.searches {
                searches[Stage::Sketch as usize].iter_mut().for_each(|line| line.moves.truncate(1));
                searches[Stage::Revisit as usize].clear();
            }
        }
    }

    /// From 0 to 1: about how much of the engine's time is spent. It can fall when suspects turn up.
    pub fn progress(&self) -> f64 {
        const SKETCH_MILLIS: u32 = 50;
        let positions = || 0..=self.game().plies();
        let (mut spent, mut left) = (0, 0);
        for (stage, millis) in Stage::ALL.into_iter().zip([SKETCH_MILLIS, REVISIT_MILLIS, SCAN_MILLIS, CONFIRM_MILLIS])
        {
            let is_wanted = |position: usize| match stage {
                Stage::Sketch | Stage::Scan => true,
                Stage::Revisit => false,
                Stage::Confirm => (position.saturating_sub(1)..=position).any(|ply| self.suspicion(ply).is_some()),
            };
            spent += positions().filter(|&it| !self.lines(it, stage).is_empty()).count() as u32 * millis;
            left += positions().filter(|&it| self.lacks(it, stage) && is_wanted(it)).count() as u32 * millis;
        }
        if left == 0 { 1.0 } else { f64::from(spent) / f64::from(spent + left) }
    }

    /// Going backwards, each search finds in the hash what the move played leads to.
    fn last_lacking(&self, stage: Stage) -> Option<PlannedSearch> {
        let position = (0..=self.game().plies()).rev().find(|&position| self.lacks(position, stage))?;
        Some(PlannedSearch { stage, position })
    }

    fn highest(&self, priority: impl Fn(usize) -> Option<f64>) -> Option<usize> {
        let ranked = (0..self.game().plies()).filter_map(|ply| Some((ply, priority(ply)?)));
        ranked.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(ply, _)| ply)
    }

    /// Where a search is likeliest to add or remove a mark.
    fn most_doubtful(&self, stage: Stage, least: f64) -> Option<PlannedSearch> {
        let lacking = |ply: usize| [ply + 1, ply].into_iter().filter(move |&position| self.lacks(position, stage));
        let ply = self.highest(|ply| {
            let doubt = self.doubt(ply, self.judgement(ply).filter(|judged| judged.stage < stage)?);
            (doubt >= least).then(|| doubt / lacking(ply).count() as f64)
        })?;
        lacking(ply).next().map(|position| PlannedSearch { stage, position })
    }

    /// The move's fall on the curve, whose two ends may come from different stages.
    fn fall(&self, ply: usize, judged: Judgement) -> Pair {
        let Pair { mover, best, played } = judged.pair;
        Pair { mover, best: self.score(ply).unwrap_or(best), played: self.score(ply + 1).unwrap_or(played) }
    }

    /// About the chance that a deeper search disagrees on whether the move has a mark. The numbers follow
    /// how often the sketch disagreed with lichess in games that the benchmark does not use.
    fn doubt(&self, ply: usize, judged: Judgement) -> f64 {
        let fall = self.fall(ply, judged);
        if judged.is_first_choice || fall.is_decided() {
            return 0.01;
        }
        let is_mate = |score| matches!(score, Score::Mate(_));
        if is_mate(fall.best) || is_mate(fall.played) {
            return if fall.mark().is_some() || judged.mark.is_some() { 0.2 } else { 0.01 };
        }
        let loss = f64::midpoint(judged.pair.loss(), fall.loss()).max(0.0);
        // The error of a short search grows with the loss, so distance is measured as a ratio.
        let distance = ((loss + 1.0) / (Mark::Inaccuracy.threshold() + 1.0)).ln().abs();
        1.0 / (1.0 + (3.0 * distance).exp())
    }

    /// The loss of a move that still has to be confirmed.
    fn suspicion(&self, ply: usize) -> Option<f64> {
        let judged = self.judgement(ply).filter(Judgement::is_provisional)?;
        let is_suspect = |pair: &Pair| pair.mark().is_some() || (pair.loss() >= SUSPECT_LOSS && !pair.is_decided());
        // A fall that a neighbour's deeper search has brought to light is looked into as well.
        let suspect = [judged.pair, self.fall(ply, judged)].into_iter().find(is_suspect)?;
        let had_a_choice = || self.game().position_at(ply).legal_moves().len() > 1;
        (judged.mark.is_some() || had_a_choice()).then(|| suspect.loss())
    }

    fn worst_suspect(&self) -> Option<PlannedSearch> {
        self.confirming(self.highest(|ply| self.suspicion(ply))?)
    }

    /// The position before the move comes first: its three lines may hold the move played.
    fn confirming(&self, ply: usize) -> Option<PlannedSearch> {
        let position = [ply, ply + 1].into_iter().find(|&position| self.lacks(position, Stage::Confirm))?;
        Some(PlannedSearch { stage: Stage::Confirm, position })
    }
}

#[cfg(test)]
mod tests;
