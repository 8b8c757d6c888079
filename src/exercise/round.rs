//! A round of exercises. It is stored, so that it has its place and its first tries after a restart.

use std::{fmt, rc::Rc};

use serde::{Deserialize, Serialize};
use shakmaty::Color;

use super::{
    endgame::EndgameSource,
    line::LineSource,
    mistake::MistakeSource,
    problem::ProblemSource,
    puzzle,
    source::{Phrasing, Source},
};
use crate::{
    chess::{Game, pgn::Date},
    endgame::Endgame,
    learn::{LevelId, Problem},
    openings::Drill,
    progress::Weakness,
    puzzles::Listing,
    review::{Moment, practice::Deck},
};

/// Of a round with puzzles in it.
pub const ROUND_LENGTH: usize = 8;
/// The rest of such a round is puzzles.
pub const MOST_OWN: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Own(Moment),
    Line(Drill),
    Puzzle(Listing),
    Problem(Problem),
    Endgame(Endgame),
}

impl Task {
    pub fn source(&self, phrasing: Phrasing, can_read: bool) -> Rc<dyn Source<Game>> {
        match self {
            Task::Own(moment) => Rc::new(MistakeSource(moment.clone(), phrasing)),
            Task::Endgame(endgame) => Rc::new(EndgameSource::new(endgame.clone(), phrasing)),
            Task::Problem(problem) => Rc::new(ProblemSource(problem.clone(), phrasing)),
            Task::Line(drill) => Rc::new(LineSource(drill.clone(), phrasing)),
            Task::Puzzle(listing) => puzzle::source(listing, can_read, phrasing),
        }
    }

    /// The player's own positions, each followed by a puzzle, and then the other puzzles.
    pub fn mixed(own: Vec<Moment>, puzzles: Vec<Listing>) -> Vec<Task> {
        let (mut puzzles, mut tasks) = (puzzles.into_iter().map(Task::Puzzle), Vec::new());
        for moment in own {
            tasks.push(Task::Own(moment));
            tasks.extend(puzzles.next());
        }
        tasks.into_iter().chain(puzzles).collect()
    }
}

/// Each has one round at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Daily,
    Practice,
    Repertoire(Color),
    About(Weakness),
    /// The mistakes of one game.
    Retry,
    /// That of a unit in «Lær sjakk».
    Test(LevelId),
}

/// As in a stored key.
impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Topic::Daily => f.write_str("daily"),
            Topic::Practice => f.write_str("practice"),
            Topic::Repertoire(side) => write!(f, "repertoire-{side}"),
            Topic::About(weakness) => write!(f, "about-{weakness}"),
            Topic::Retry => f.write_str("retry"),
            Topic::Test(test) => test.fmt(f),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub tasks: Vec<Task>,
    begun: Date,
    /// How many tasks have been left behind.
    place: usize,
    /// For each task so far, whether it was solved at the first try and without a hint.
    first_tries: Vec<bool>,
    /// When this round, or else the one before it, was finished.
    finished: Option<Date>,
}

impl Round {
    pub fn new(tasks: Vec<Task>, today: Date, before: Option<&Round>) -> Round {
        Round { tasks, begun: today, place: 0, first_tries: Vec::new(), finished: before.and_then(|it| it.finished) }
    }

    pub fn place(&self) -> usize {
        self.place
    }

    /// `None` when it is over.
    pub fn task(&self) -> Option<&Task> {
        self.tasks.get(self.place)
    }

    pub fn unaided(&self) -> usize {
        self.first_tries.iter().filter(|&&is_unaided| is_unaided).count()
    }

    /// Every task has had its first try.
    pub fn is_answered(&self) -> bool {
        self.first_tries.len() >= self.tasks.len()
    }

    pub fn is_done_for(&self, today: Date) -> bool {
        self.finished == Some(today)
    }

    /// Whether a new visit opens this round. One from another day, or one that was only looked at, would not have what is
    /// due now.
    pub fn is_current(&self, topic: Topic, today: Date) -> bool {
        match self.task() {
            Some(_) => self.begun == today && !self.first_tries.is_empty(),
            None => topic == Topic::Daily && self.is_done_for(today),
        }
    }

    /// Drops the untried positions that are no longer in practice.
    pub fn follow(&mut self, deck: &Deck, today: Date) {
        let untried = self.tasks.split_off(self.first_tries.len().min(self.tasks.len()));
        let is_kept = |moment: &Moment| deck.cards().iter().any(|card| card.moment.position() == moment.position());
        self.tasks.extend(untried.into_iter().filter(|task| !matches!(task, Task::Own(moment) if !is_kept(moment))));
        if self.task().is_none() && self.begun == today && self.place > 0 {
            self.finished = Some(today);
        }
    }

    /// Gives whether it was the first try at the task in `place`. No later one counts.
    pub fn answer(&mut self, place: usize, is_unaided: bool) -> bool {
        let is_first = place == self.place && self.first_tries.len() == place;
        self.first_tries.extend(is_first.then_some(is_unaided));
        is_first
    }

    /// Leaves the task in `place`, once. Gives whether it was skipped without a try.
    pub fn leave(&mut self, place: usize, today: Date) -> bool {
        let is_skipped = self.answer(place, false);
        self.place += usize::from(place == self.place);
        if self.task().is_none() {
            self.finished = Some(today);
        }
        is_skipped
    }
}
