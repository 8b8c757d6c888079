//! What an exercise needs to be told: what is asked, what is right, and what refutes.

use std::rc::Rc;

use fastrand::Rng;
use shakmaty::{Chess, Move, Position, Square};

use crate::{
    chess::{Game, PieceLetters, squares_of, to_san},
    review::{
        Check, Moment,
        why::{Explainer, Reason, Why},
    },
    text::{Args, Catalog, Naming},
    uci::{Answer, Job, Line},
};

/// What an exercise is played on: a game or, in a lesson, a scene that need not be a legal position.
pub trait Steppable: Clone + 'static {
    type Move: Copy + PartialEq;

    /// `None` if it cannot be made.
    fn step(&self, made: Self::Move) -> Option<Self>;
    fn takes(&self, made: Self::Move) -> bool;
    fn squares(made: Self::Move) -> (Square, Square);
}

impl Steppable for Game {
    type Move = Move;

    fn step(&self, made: Move) -> Option<Game> {
        self.after(&[made]).ok()
    }

    fn takes(&self, made: Move) -> bool {
        made.is_capture()
    }

    fn squares(made: Move) -> (Square, Square) {
        squares_of(made)
    }
}

/// `found` are always the right moves that the solver has made so far.
pub trait Source<B: Steppable> {
    /// With the opponent's move that sets the task, if there is one.
    fn start(&self) -> (B, Option<B::Move>);

    fn question(&self, found: &[B::Move]) -> String;

    /// A move that is right now, if the source knows one.
    fn answer(&self, found: &[B::Move]) -> Option<B::Move>;

    /// The steps of help for the next move, the least first.
    fn hints(&self, found: &[B::Move]) -> Vec<Hint>;

    fn judge(&self, board: &B, tried: B::Move, heard: &Heard, rng: &mut Rng) -> Ruling<B>;

    /// Whether solving it is a kind of win.
    fn is_cheered(&self) -> bool {
        true
    }

    /// What can be said of a try that Stockfish could not judge, where the exercise can go on without it.
    fn unjudged(&self, _board: &B, _tried: B::Move) -> Option<String> {
        None
    }

    /// A move of the opponent's that the hint in words is about, and that is drawn with it.
    fn threat(&self) -> Option<B::Move> {
        None
    }

    /// A move that is drawn as the one to improve on.
    fn warned_against(&self) -> Option<B::Move> {
        None
    }

    /// Two opposite corners of a rectangle to draw on `board`.
    fn area(&self, _board: &B) -> Option<(Square, Square)> {
        None
    }
}

pub enum Ruling<B: Steppable> {
    /// With the opponent's reply, if there is one.
    GoesOn(Option<B::Move>),
    Solved(Solution<B>),
    /// The reply is the last move.
    SolvedAfter(B::Move, Solution<B>),
    Refuted(Refutation<B::Move>),
    /// The move is not wrong, but not the one that is asked for. It is taken back at no cost.
    Redirected(String),
    /// The move stands, and after the reply there is no way on.
    Lost {
        reply: Option<B::Move>,
        text: String,
    },
    Needs(Inquiry),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Inquiry {
    /// The verdict depends on it.
    Search(Box<Job>),
    /// Only the reason does.
    Check(Box<Check>),
    /// The endgame tables, which would hold up the page if it computed them itself.
    Tables,
}

/// The answers to what a source has asked about one try.
#[derive(Clone, Default)]
pub struct Heard {
    /// The best line of each search.
    pub lines: Vec<Line>,
    pub checks: Vec<(Check, Answer)>,
    /// A check could not be made, or the tables have been waited for, so the source has to do without more.
    pub is_final: bool,
}

#[derive(Clone)]
pub struct Solution<B> {
    /// What the task was about, which may be told now.
    pub heading: Option<String>,
    pub text: String,
    /// The board that the reason speaks of, the reason, and its words. `text` is about the end.
    pub reason: Option<(B, Reason, String)>,
}

/// The answer to a wrong move.
#[derive(Clone)]
pub struct Refutation<M> {
    pub text: String,
    /// They are played after it.
    pub moves: Vec<M>,
    /// An attack to draw.
    pub threat: Option<M>,
    /// What the text speaks of, once `moves` have been played.
    pub reason: Option<Reason>,
    /// The text describes the board after `moves`, which therefore stays until the solver is done with it.
    pub is_explained: bool,
}

impl<B> Solution<B> {
    pub fn told(text: String) -> Solution<B> {
        Solution { heading: None, text, reason: None }
    }
}

impl<M> Refutation<M> {
    pub fn by(reply: Option<M>, text: String) -> Refutation<M> {
        Refutation { text, moves: Vec::from_iter(reply), threat: None, reason: None, is_explained: false }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub reveals: Reveals,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reveals {
    Idea,
    Piece,
    Move,
    /// Every move, from the start.
    Solution,
}

/// The language and the piece letters that a source speaks in.
#[derive(Clone)]
pub struct Phrasing {
    pub catalog: Rc<Catalog>,
    pub letters: PieceLetters,
}

impl Phrasing {
    pub(super) fn say(&self, id: &str, args: &Args) -> String {
        self.catalog.format(id, args)
    }

    pub(super) fn san(&self, position: &Chess, made: Move) -> String {
        to_san(position, made, self.letters)
    }

    /// It says «du» to the side that is to move.
    pub(super) fn explainer<'a>(&'a self, moment: &'a Moment, why: &'a Why) -> Explainer<'a> {
        let naming = Naming::to(moment.position().turn());
        Explainer { catalog: &self.catalog, letters: self.letters, naming, moment, why }
    }

    pub(super) fn piece_then_move(&self, position: &Chess, answer: Move) -> [Hint; 2] {
        [
            Hint {
                reveals: Reveals::Piece,
                text: self.say("exercise-hint-piece", &[("square", &squares_of(answer).0)]),
            },
            Hint {
                reveals: Reveals::Move,
                text: self.say("exercise-hint-move", &[("best", &self.san(position, answer))]),
            },
        ]
    }
}
