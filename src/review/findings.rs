//! What Stockfish has found in a game so far, and what that says of each move.

use std::collections::BTreeMap;

use shakmaty::{ByColor, Color, Move, Position};

use super::{Check, Checks, Mark, Moment, Pair, STANDARD_START, accuracy, win_chance};
use crate::{
    chess::{Game, Score},
    uci::{Answer, Line},
};

/// The longest line that is kept.
pub(super) const LINE_PLIES: usize = 12;
/// A suspect's lines are kept long enough to show a mate or a new queen.
pub(super) const CONFIRMED_PLIES: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Sketch,
    /// A second short search, only where the sketch leaves a mark in doubt.
    Revisit,
    Scan,
    Confirm,
}

impl Stage {
    pub const ALL: [Stage; 4] = [Stage::Sketch, Stage::Revisit, Stage::Scan, Stage::Confirm];
}

/// The lines that each stage found in one position, best first. Empty until that stage has been there.
pub(super) type Searches = [Vec<Line>; Stage::ALL.len()];

/// What the deepest stage that has scored both the best move and the played one says of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub stage: Stage,
    pub pair: Pair,
    pub mark: Option<Mark>,
    pub is_first_choice: bool,
}

impl Judgement {
    pub fn is_provisional(&self) -> bool {
        self.stage < Stage::Confirm
    }
}

/// A review at any point between not begun and done. Only searches are stored; marks follow from them.
///
/// As in [`Game`], position `n` is the one after `n` plies, and move `n` (from 0) is played in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    game: Game,
    /// One for each position.
    pub(super) searches: Vec<Searches>,
    /// By move.
    pub(super) checks: BTreeMap<usize, Checks>,
    /// The last position is a draw by rule.
    ends_drawn: bool,
    /// The side that mates with the last move.
    mating_side: Option<Color>,
}

impl Review {
    pub fn new(game: Game) -> Review {
        let verdict = game.verdict();
        Review {
            searches: vec![Searches::default(); game.plies() + 1],
            checks: BTreeMap::new(),
            ends_drawn: verdict.is_some_and(|verdict| verdict.winner.is_none()),
            mating_side: verdict.and_then(|verdict| verdict.winner),
            game,
        }
    }

    /// The game as it was when reviewed. A review of other moves than a record's own is stale.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether nothing has been searched yet.
    pub fn is_blank(&self) -> bool {
        self.searches.iter().flatten().all(Vec::is_empty)
    }

    fn is_mate(&self, position: usize) -> bool {
        position == self.game.plies() && self.mating_side.is_some()
    }

    /// A repetition or fifty moves that the players went past is still a position to search.
    fn is_drawn(&self, position: usize) -> bool {
        (position == self.game.plies() && self.ends_drawn) || self.game.position_at(position).is_insufficient_material()
    }

    pub(super) fn lines(&self, position: usize, stage: Stage) -> &[Line] {
        self.searches.get(position).map_or(&[], |searches| &searches[stage as usize])
    }

    /// Whether `stage` has yet to score a position that needs a score.
    pub fn lacks(&self, position: usize, stage: Stage) -> bool {
        !self.is_mate(position) && self.score_at(position, stage).is_none()
    }

    fn score_at(&self, position: usize, stage: Stage) -> Option<Score> {
        match self.lines(position, stage).first() {
            Some(line) => Some(line.score),
            None => self.is_drawn(position).then_some(Score::Cp(0)),
        }
    }

    /// The deepest score of a position. A mate on the board has none.
    pub fn score(&self, position: usize) -> Option<Score> {
        Stage::ALL.into_iter().rev().find_map(|stage| self.score_at(position, stage))
    }

    /// The deepest line from a position.
    pub fn best_line(&self, position: usize) -> Option<&Line> {
        Stage::ALL.into_iter().rev().find_map(|stage| self.lines(position, stage).first())
    }

    /// White's win chance in a position: the curve.
    pub fn chance(&self, position: usize) -> Option<f64> {
        match self.mating_side.filter(|_| self.is_mate(position)) {
            Some(winner) => Some(winner.fold_wb(100.0, 0.0)),
            None => self.score(position).map(win_chance),
        }
    }

    fn line_starting(&self, position: usize, stage: Stage, first: Move) -> Option<&Line> {
        self.lines(position, stage).iter().find(|line| line.moves.first() == Some(&first))
    }

    /// `None` for a move that is not scored yet, and for a mating move, which never is.
    pub fn judgement(&self, ply: usize) -> Option<Judgement> {
        let &played = self.game.moves().get(ply).filter(|_| !self.is_mate(ply + 1))?;
        Stage::ALL.into_iter().rev().find_map(|stage| {
            let best = self.score_at(ply, stage)?;
            let own_line = self.line_starting(ply, stage, played);
            let after = own_line.map(|line| line.score).or_else(|| self.score_at(ply + 1, stage))?;
            let pair = Pair { mover: self.game.position_at(ply).turn(), best, played: after };
            let is_first_choice = own_line.is_some() && own_line == self.lines(ply, stage).first();
            Some(Judgement { stage, pair, mark: pair.mark(), is_first_choice })
        })
    }

    pub fn mark(&self, ply: usize) -> Option<Mark> {
        self.judgement(ply)?.mark
    }

    /// One for each move.
    pub fn marks(&self) -> Vec<Option<Mark>> {
        (0..self.game.plies()).map(|ply| self.mark(ply)).collect()
    }

    /// What Stockfish would have played in place of a marked move.
    pub fn better_line(&self, ply: usize) -> Option<&Line> {
        self.lines(ply, self.judgement(ply).filter(|judged| judged.mark.is_some())?.stage).first()
    }

    /// A marked move with the two lines that its mark rests on.
    pub fn moment(&self, ply: usize) -> Option<Moment> {
        self.mark(ply).and_then(|_| self.comparison(ply))
    }

    /// Any scored move, with the best line beside its own.
    pub fn comparison(&self, ply: usize) -> Option<Moment> {
        let Judgement { stage, pair, .. } = self.judgement(ply)?;
        let best = self.lines(ply, stage).first()?.clone();
        let first = *self.game.moves().get(ply)?;
        let played = self.line_starting(ply, stage, first).cloned().unwrap_or_else(|| {
            let reply = self.lines(ply + 1, stage).first().map_or(&[][..], |line| &line.moves);
            Line { score: pair.played, moves: [&[first], reply].concat() }
        });
        let checks = self.checks.get(&ply).cloned().unwrap_or_default();
        Some(Moment { checks, ..Moment::new(&self.game.up_to(ply), best, played) })
    }

    /// The first search that the reason for one of these moves still needs. No mark depends on it.
    pub fn next_check(&self, plies: impl IntoIterator<Item = usize>) -> Option<(usize, Check)> {
        plies.into_iter().find_map(|ply| Some((ply, self.comparison(ply)?.next_check()?)))
    }

    pub fn take_check(&mut self, ply: usize, check: Check, answer: Answer) {
        self.checks.entry(ply).or_default().add(check, answer);
    }

    /// `None` until the sketch is done, and for a side with no scored move.
    pub fn accuracy(&self) -> ByColor<Option<f64>> {
        let scored = self.game.plies().saturating_sub(usize::from(self.mating_side.is_some()));
        let pairs: Option<Vec<Pair>> = (0..scored).map(|ply| Some(self.judgement(ply)?.pair)).collect();
        let score = |position| match position {
            0 if self.game.has_standard_start() => Some(STANDARD_START),
            _ => self.score(position),
        };
        let curve: Option<Vec<Score>> = (0..=scored).map(score).collect();
        pairs.zip(curve).map(|(pairs, curve)| accuracy(&pairs, &curve)).unwrap_or_default()
    }

    pub(super) fn judgements(&self) -> impl Iterator<Item = (usize, Judgement)> {
        (0..self.game.plies()).filter_map(|ply| Some((ply, self.judgement(ply)?)))
    }

    pub fn count(&self, side: Color, mark: Mark) -> usize {
        self.judgements().filter(|(_, judged)| judged.pair.mover == side && judged.mark == Some(mark)).count()
    }

    /// The confirmed mistakes and blunders of `side`, or of both sides, to try again.
    pub fn mistakes(&self, side: Option<Color>) -> impl Iterator<Item = Moment> {
        self.judgements()
            .filter(move |(_, judged)| side.is_none_or(|side| side == judged.pair.mover))
            .filter(|(_, judged)| judged.mark >= Some(Mark::Mistake) && !judged.is_provisional())
            .filter_map(|(ply, _)| self.moment(ply))
    }
}
