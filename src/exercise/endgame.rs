//! An endgame as an exercise: every move that keeps the result is right, until the aim is reached.

use std::cell::RefCell;

use fastrand::Rng;
use shakmaty::{Chess, Move, Position, Square};

use super::source::{Heard, Hint, Inquiry, Phrasing, Refutation, Reveals, Ruling, Solution, Source};
use crate::{
    chess::{Ending, Game, played, tablebase},
    endgame::{Aim, Area, Blunder, Endgame, Finish, HOLD_MOVES, Turn},
};

pub struct EndgameSource {
    endgame: Endgame,
    phrasing: Phrasing,
    /// The position and a right move at each of the solver's turns so far. Only judging may wait, so it notes the next.
    advice: RefCell<Vec<(Chess, Move)>>,
}

impl EndgameSource {
    pub fn new(endgame: Endgame, phrasing: Phrasing) -> EndgameSource {
        let first = endgame.line.first().map(|&right| (endgame.start.clone(), right));
        EndgameSource { advice: RefCell::new(Vec::from_iter(first)), endgame, phrasing }
    }

    fn tip(&self) -> String {
        self.phrasing.say("endgame-tip", &[("tip", &self.endgame.tip)])
    }

    fn task(&self, made: usize) -> String {
        let board = self.endgame.start.board();
        let id = match self.endgame.aim {
            Aim::Mate => "endgame-mate",
            Aim::Win if self.endgame.area == Some(Area::KeySquares) => "endgame-promote-by-keys",
            Aim::Win if board.pawns().intersects(board.by_color(self.endgame.solver())) => "endgame-promote",
            Aim::Win => "endgame-stop-pawn",
            Aim::Draw if made == 0 => "endgame-hold",
            Aim::Draw => "endgame-hold-on",
        };
        self.phrasing.say(id, &[("moves", &HOLD_MOVES.saturating_sub(made))])
    }

    /// Says so where Stockfish is the judge.
    fn opening_words(&self, words: String) -> String {
        if !self.endgame.needs_stockfish() {
            return words;
        }
        let id = if self.endgame.line.len() > 1 { "endgame-judged-by-stockfish" } else { "endgame-against-stockfish" };
        self.phrasing.say(id, &[("task", &words)])
    }

    fn praise(&self, finish: Finish, moves: usize) -> String {
        let fewest = self.endgame.fewest.unwrap_or(moves);
        let id = match finish {
            Finish::Ended(Ending::Checkmate) if moves > fewest => "endgame-mated-slowly",
            Finish::Ended(Ending::Checkmate) => "endgame-mated",
            Finish::Ended(Ending::Stalemate) => "endgame-held-by-stalemate",
            Finish::Ended(_) | Finish::PawnTaken => "endgame-drawn",
            Finish::Promoted => "endgame-promoted",
            Finish::Decided => "endgame-decided",
            Finish::Held => "endgame-held",
        };
        self.phrasing.say(id, &[("moves", &moves), ("fewest", &fewest)])
    }

    fn blame(&self, blunder: Blunder, reply: Option<Move>) -> String {
        let id = match blunder {
            Blunder::Ended(Ending::Stalemate) => "endgame-stalemate",
            Blunder::Ended(Ending::Repetition) => "endgame-repetition",
            Blunder::Ended(Ending::FiftyMoves) | Blunder::TooSlow => "endgame-too-slow",
            Blunder::Ended(Ending::InsufficientMaterial) => "endgame-too-little",
            Blunder::Ended(_) => "endgame-gets-mated",
            Blunder::Hangs => "endgame-hangs",
            Blunder::PawnCaught => "endgame-pawn-caught",
            Blunder::PawnRuns => "endgame-pawn-runs",
            Blunder::Opposition => "endgame-opposition",
            Blunder::KeySquare => "endgame-key-square",
            Blunder::Tables => "endgame-let-go",
            Blunder::Stockfish => "endgame-stockfish-says",
        };
        let man = reply.and_then(|reply| Some(self.phrasing.catalog.man(reply.capture()?, reply.to())));
        let aim = if self.endgame.aim == Aim::Draw { "draw" } else { "win" };
        self.phrasing.say(id, &[("man", &man.unwrap_or_default()), ("aim", &aim)])
    }
}

impl Source<Game> for EndgameSource {
    fn start(&self) -> (Game, Option<Move>) {
        (Game::new(self.endgame.start.clone()), None)
    }

    fn question(&self, found: &[Move]) -> String {
        match found.len() {
            0 if self.endgame.is_guided => self.opening_words(self.tip()),
            0 => self.opening_words(self.task(0)),
            made => self.task(made),
        }
    }

    fn answer(&self, found: &[Move]) -> Option<Move> {
        self.advice.borrow().get(found.len()).map(|&(_, right)| right)
    }

    fn hints(&self, found: &[Move]) -> Vec<Hint> {
        if self.endgame.is_shown {
            return vec![Hint { reveals: Reveals::Solution, text: self.question(&[]) }];
        }
        let is_new = found.is_empty() && !self.endgame.is_guided;
        let idea = is_new.then(|| Hint { reveals: Reveals::Idea, text: self.tip() });
        let advice = self.advice.borrow();
        let rest = advice.get(found.len()).map(|(position, right)| self.phrasing.piece_then_move(position, *right));
        idea.into_iter().chain(rest.into_iter().flatten()).collect()
    }

    fn judge(&self, game: &Game, tried: Move, heard: &Heard, _: &mut Rng) -> Ruling<Game> {
        if !tablebase::is_ready() && !heard.is_final {
            return Ruling::Needs(Inquiry::Tables);
        }
        let (made, mut advice) = (game.plies() / 2 + 1, self.advice.borrow_mut());
        advice.truncate(made);
        let turn = game.after(&[tried]).map_or(Ok(None), |after| self.endgame.judge(&after, &heard.lines));
        match turn {
            Err(job) => Ruling::Needs(Inquiry::Search(job)),
            Ok(None) => Ruling::Refuted(Refutation::by(None, self.phrasing.say("endgame-unjudged", &[]))),
            Ok(Some(Turn::GoesOn { reply, next })) => {
                advice.push((played(&played(game.position(), tried), reply), next));
                Ruling::GoesOn(Some(reply))
            }
            Ok(Some(Turn::Done(reply, finish))) => {
                let solution = Solution::told(self.praise(finish, made));
                match reply {
                    Some(reply) => Ruling::SolvedAfter(reply, solution),
                    None => Ruling::Solved(solution),
                }
            }
            // If the best move that is known fails too, taking it back would not help.
            Ok(Some(Turn::LetGo(reply, blunder))) if advice.last().is_some_and(|&(_, best)| best == tried) => {
                Ruling::Lost { reply, text: self.blame(blunder, reply) }
            }
            Ok(Some(Turn::LetGo(reply, blunder))) => {
                let (text, threat) = (self.blame(blunder, reply), reply.filter(|reply| reply.is_capture()));
                Ruling::Refuted(Refutation { threat, is_explained: true, ..Refutation::by(reply, text) })
            }
        }
    }

    fn area(&self, game: &Game) -> Option<(Square, Square)> {
        self.endgame.area?.corners(game.position().board())
    }
}
