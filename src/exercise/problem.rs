//! A level of «Lær sjakk» in a real position, as an exercise. It needs no engine.

use fastrand::Rng;
use shakmaty::{Move, Position};

use super::source::{Heard, Hint, Phrasing, Refutation, Reveals, Ruling, Solution, Source};
use crate::{
    chess::{Game, played},
    learn::{Aim, Fault, Problem},
    text::side_key,
};

pub struct ProblemSource(pub Problem, pub Phrasing);

impl Source<Game> for ProblemSource {
    fn start(&self) -> (Game, Option<Move>) {
        self.0.start()
    }

    fn question(&self, found: &[Move]) -> String {
        match self.0.aim {
            _ if found.is_empty() => self.1.say("problem-task", &[("words", &self.0.words)]),
            Aim::Mate => self.1.say("problem-then-mate", &[]),
            _ => self.1.say("problem-then-take", &[]),
        }
    }

    fn answer(&self, found: &[Move]) -> Option<Move> {
        self.0.turn(found.len()).map(|(_, answer)| answer)
    }

    fn hints(&self, found: &[Move]) -> Vec<Hint> {
        match self.0.turn(found.len()) {
            _ if self.0.is_shown => vec![Hint { reveals: Reveals::Solution, text: self.question(&[]) }],
            Some((position, answer)) => self.1.piece_then_move(position, answer).into(),
            None => Vec::new(),
        }
    }

    fn judge(&self, game: &Game, tried: Move, _: &Heard, _: &mut Rng) -> Ruling<Game> {
        let (id, reply) = match self.0.judge(game, tried) {
            Ok(None) => return Ruling::Solved(Solution::told(self.1.say("problem-done", &[("words", &self.0.words)]))),
            Ok(reply) => return Ruling::GoesOn(reply),
            Err(Fault::Punished(reply)) => {
                let is_mate = played(&played(game.position(), tried), reply).is_checkmate();
                (if is_mate { "problem-mated" } else { "problem-taken" }, Some(reply))
            }
            Err(Fault::Stalemate) => ("learn-stalemate", None),
            Err(Fault::Beside) => ("learn-beside", None),
        };
        let text = self.1.say(id, &[("side", &side_key(!game.position().turn()))]);
        Ruling::Refuted(Refutation { threat: reply, ..Refutation::by(reply, text) })
    }
}
