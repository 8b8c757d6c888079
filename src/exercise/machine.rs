//! One go at an exercise. Its owner waits for what [`Exercise::standstill`] asks, and acts on the cues.

use std::{collections::VecDeque, mem, rc::Rc};

use fastrand::Rng;
use shakmaty::{Color, Position, Square};

use super::source::{Heard, Hint, Inquiry, Refutation, Reveals, Ruling, Solution, Source, Steppable};
use crate::{
    chess::Game,
    uci::{Answer, EngineError, Line},
};

/// Long enough for a child to see a move before the next.
const PAUSE_MS: u32 = 600;

#[derive(Clone)]
pub enum Status<B: Steppable> {
    Asking,
    /// Asking again after a wrong move, with what was wrong with it.
    Retrying(String),
    /// A move that was not wrong is on the board, and then the question is asked again.
    Redirected(String),
    /// Asking again, since the try could not be judged.
    Unjudged(EngineError),
    Checking {
        tried: B::Move,
        heard: Heard,
        inquiry: Inquiry,
    },
    /// The wrong move is on the board.
    Refuted(B::Move, Refutation<B::Move>),
    Solved(Solution<B>),
    Lost(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standstill {
    /// Call [`Exercise::advance`] after so many milliseconds.
    Pause(u32),
    /// Give a search's best line to [`Exercise::hear`], and a check's answer to [`Exercise::hear_check`]. After
    /// the tables, call [`Exercise::hear_tables`].
    Waits(Inquiry),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Moved {
        is_capture: bool,
    },
    /// It comes once: at the first wrong move or hint, or on solving without either.
    FirstTry {
        is_unaided: bool,
    },
    Solved {
        moves: usize,
        slips: usize,
    },
}

/// A board, and the move that led to it.
type Frame<B> = (B, Option<<B as Steppable>::Move>);

pub struct Exercise<B: Steppable> {
    source: Rc<dyn Source<B>>,
    status: Status<B>,
    shown: Frame<B>,
    /// Where a try is taken back to.
    asked: Frame<B>,
    /// The moves that are yet to be shown, one after each pause.
    ahead: VecDeque<B::Move>,
    found: Vec<B::Move>,
    hint: Option<Hint>,
    /// Wrong moves and hints.
    slips: usize,
    cues: Vec<Cue>,
}

impl Exercise<Game> {
    pub fn solver(&self) -> Color {
        let (game, opening) = self.source.start();
        game.position().turn() ^ opening.is_some()
    }
}

impl<B: Steppable> Exercise<B> {
    pub fn new(source: Rc<dyn Source<B>>) -> Exercise<B> {
        let (board, opening) = source.start();
        Exercise {
            source,
            status: Status::Asking,
            asked: (board.clone(), None),
            shown: (board, None),
            ahead: VecDeque::from_iter(opening),
            found: Vec::new(),
            hint: None,
            slips: 0,
            cues: Vec::new(),
        }
    }

    /// With the whole solution on show at no cost, if the source has such a hint.
    pub fn demonstrated(mut self) -> Exercise<B> {
        self.hint = self.next_hint().filter(|hint| hint.reveals == Reveals::Solution);
        self
    }

    pub fn board(&self) -> &B {
        &self.shown.0
    }

    pub fn last_move(&self) -> Option<B::Move> {
        self.shown.1
    }

    pub fn last_right_move(&self) -> Option<B::Move> {
        self.found.last().copied()
    }

    pub fn status(&self) -> &Status<B> {
        &self.status
    }

    pub fn is_at_rest(&self) -> bool {
        self.ahead.is_empty()
    }

    pub fn takes_a_move(&self) -> bool {
        let is_asking =
            matches!(self.status, Status::Asking | Status::Retrying(_) | Status::Redirected(_) | Status::Unjudged(_));
        is_asking && self.is_at_rest() && !self.is_sidetracked()
    }

    fn is_sidetracked(&self) -> bool {
        matches!(self.status, Status::Redirected(_)) && self.shown.1 != self.asked.1
    }

    pub fn is_under_way(&self) -> bool {
        !self.found.is_empty()
    }

    pub fn is_cheered(&self) -> bool {
        self.source.is_cheered()
    }

    /// Wrong moves and hints so far.
    pub fn slips(&self) -> usize {
        self.slips
    }

    /// What the latest hint says, or else the question. A hint of the whole solution speaks only of the start.
    pub fn prompt(&self) -> String {
        let hint = self.hint.as_ref().filter(|hint| hint.reveals < Reveals::Solution || self.found.is_empty());
        hint.map_or_else(|| self.source.question(&self.found), |hint| hint.text.clone())
    }

    /// The right move, and how much of it the hints have given away.
    pub fn revealed(&self) -> Option<(Reveals, B::Move)> {
        Some((self.hint.as_ref().filter(|_| self.takes_a_move())?.reveals, self.source.answer(&self.found)?))
    }

    pub fn warned_against(&self) -> Option<B::Move> {
        let drawn = if self.hint.is_none() { self.source.warned_against() } else { self.source.threat() };
        drawn.filter(|_| self.takes_a_move())
    }

    pub fn area(&self) -> Option<(Square, Square)> {
        self.source.area(self.board())
    }

    pub fn next_hint(&self) -> Option<Hint> {
        // A solution can be shown again to one who has left it.
        let given = self.hint.as_ref().filter(|_| self.source.answer(&self.found).is_some());
        let hints = self.source.hints(&self.found);
        hints.into_iter().find(|hint| given.is_none_or(|given| given.reveals < hint.reveals))
    }

    /// How much the next hint gives away or, when there is none left, the last one did.
    pub fn hint_step(&self) -> Option<Reveals> {
        self.next_hint().or_else(|| self.hint.clone()).map(|hint| hint.reveals)
    }

    pub fn take_hint(&mut self) {
        let Some(hint) = self.next_hint().filter(|_| self.takes_a_move()) else { return };
        if hint.reveals == Reveals::Solution {
            *self = Exercise::new(self.source.clone());
        }
        self.slip();
        (self.status, self.hint) = (Status::Asking, Some(hint));
    }

    pub fn play(&mut self, tried: B::Move, rng: &mut Rng) {
        if self.takes_a_move() {
            self.asked = self.shown.clone();
            if self.show(tried) {
                self.rule(tried, Heard::default(), rng);
            }
        }
    }

    pub fn standstill(&self) -> Option<Standstill> {
        match &self.status {
            _ if !self.is_at_rest() => Some(Standstill::Pause(PAUSE_MS)),
            Status::Refuted(_, refutation) if !refutation.is_explained => Some(Standstill::Pause(2 * PAUSE_MS)),
            _ if self.is_sidetracked() => Some(Standstill::Pause(PAUSE_MS)),
            Status::Checking { inquiry, .. } => Some(Standstill::Waits(inquiry.clone())),
            _ => None,
        }
    }

    pub fn advance(&mut self) {
        match self.ahead.pop_front() {
            Some(next) => _ = self.show(next),
            None if self.is_sidetracked() => self.shown = self.asked.clone(),
            None => self.take_back(),
        }
    }

    pub fn hear(&mut self, best: Result<Line, EngineError>, rng: &mut Rng) {
        let Status::Checking { tried, mut heard, inquiry: Inquiry::Search(_) } = self.status.clone() else { return };
        match best {
            Ok(best) => {
                heard.lines.push(best);
                self.rule(tried, heard, rng);
            }
            Err(error) => match self.source.unjudged(&self.asked.0, tried) {
                Some(text) => self.status = Status::Redirected(text),
                None => (self.shown, self.status) = (self.asked.clone(), Status::Unjudged(error)),
            },
        }
    }

    /// Without an answer the try is still ruled on, and its reason says less.
    pub fn hear_check(&mut self, answer: Option<Answer>, rng: &mut Rng) {
        let Status::Checking { tried, mut heard, inquiry: Inquiry::Check(check) } = self.status.clone() else { return };
        heard.is_final = answer.is_none();
        heard.checks.extend(answer.map(|answer| (*check, answer)));
        self.rule(tried, heard, rng);
    }

    pub fn hear_tables(&mut self, rng: &mut Rng) {
        let Status::Checking { tried, heard, inquiry: Inquiry::Tables } = self.status.clone() else { return };
        self.rule(tried, Heard { is_final: true, ..heard }, rng);
    }

    /// Takes a wrong move off the board. What was wrong with it is still told, unless that spoke of the board.
    pub fn take_back(&mut self) {
        let Status::Refuted(_, refutation) = &self.status else { return };
        let is_led = self.hint.as_ref().is_some_and(|hint| hint.reveals == Reveals::Solution)
            && self.source.answer(&self.found).is_some();
        let is_told = !refutation.is_explained && !is_led;
        self.status = if is_told { Status::Retrying(refutation.text.clone()) } else { Status::Asking };
        self.shown = self.asked.clone();
        self.ahead.clear();
    }

    pub fn take_cues(&mut self) -> Vec<Cue> {
        mem::take(&mut self.cues)
    }

    fn show(&mut self, made: B::Move) -> bool {
        let Some(after) = self.board().step(made) else { return false };
        self.cues.push(Cue::Moved { is_capture: self.board().takes(made) });
        self.shown = (after, Some(made));
        true
    }

    fn slip(&mut self) {
        self.cues.extend((self.slips == 0).then_some(Cue::FirstTry { is_unaided: false }));
        self.slips += 1;
    }

    fn rule(&mut self, tried: B::Move, heard: Heard, rng: &mut Rng) {
        let ruling = self.source.judge(&self.asked.0, tried, &heard, rng);
        if let Ruling::SolvedAfter(reply, _) = ruling {
            self.ahead.push_back(reply);
        }
        self.status = match ruling {
            Ruling::Needs(inquiry) => Status::Checking { tried, heard, inquiry },
            Ruling::Refuted(refutation) => {
                self.slip();
                self.ahead.extend(&refutation.moves);
                Status::Refuted(tried, refutation)
            }
            Ruling::Redirected(text) => Status::Redirected(text),
            Ruling::GoesOn(reply) => {
                self.found.push(tried);
                self.hint.take_if(|hint| hint.reveals < Reveals::Solution);
                self.ahead.extend(reply);
                Status::Asking
            }
            Ruling::Lost { reply, text } => {
                self.slip();
                self.ahead.extend(reply);
                Status::Lost(text)
            }
            Ruling::Solved(solution) | Ruling::SolvedAfter(_, solution) => {
                self.found.push(tried);
                self.cues.extend((self.slips == 0).then_some(Cue::FirstTry { is_unaided: true }));
                self.cues.push(Cue::Solved { moves: self.found.len(), slips: self.slips });
                Status::Solved(solution)
            }
        };
    }
}
