//! A puzzle as an exercise. It needs no engine.

use std::rc::Rc;

use fastrand::Rng;
use shakmaty::{Move, Position};

use super::{
    defence::DefenceSource,
    source::{Heard, Hint, Phrasing, Refutation, Reveals, Ruling, Solution, Source},
};
use crate::{
    chess::{Game, punishment},
    puzzles::{Listing, Puzzle, Theme, Threat},
    review::why::Why,
    text::side_key,
};

pub fn source(listing: &Listing, can_read: bool, phrasing: Phrasing) -> Rc<dyn Source<Game>> {
    let (puzzle, theme) = (listing.puzzle().unwrap_or_default(), listing.theme);
    match theme.is_defence().then(|| Threat::against(puzzle.line.position_at(1))).flatten() {
        Some(threat) => Rc::new(DefenceSource { puzzle, threat, can_read, phrasing }),
        None => Rc::new(PuzzleSource { puzzle, theme, can_read, phrasing }),
    }
}

struct PuzzleSource {
    puzzle: Puzzle,
    theme: Theme,
    /// The first hint is only words, and of no use to one who cannot read.
    can_read: bool,
    phrasing: Phrasing,
}

impl PuzzleSource {
    /// Another mate than the listed one is explained as it was played.
    fn solution(&self, line: Game) -> Solution<Game> {
        let sequel = if line == self.puzzle.line { self.puzzle.sequel.clone() } else { Vec::new() };
        let moment = Puzzle { sequel, ..Puzzle::new(line) }.moment();
        let why = Why::of_solution(&moment, Some(self.theme.reason()));
        let explainer = self.phrasing.explainer(&moment, &why);
        let reason = why.reason().and_then(|reason| {
            let board = moment.game.after(moment.best.moves.get(..reason.ply)?).ok()?.detached();
            Some((board, reason.clone(), explainer.reason(reason)))
        });
        let told = explainer.outcome();
        let heading = Some(self.phrasing.say("puzzle-theme", &[("theme", &self.theme.name())]));
        Solution {
            heading,
            text: self.phrasing.say("puzzle-solved", &[("reason", &told)]).trim_end().to_owned(),
            reason,
        }
    }
}

impl Source<Game> for PuzzleSource {
    fn start(&self) -> (Game, Option<Move>) {
        (self.puzzle.line.up_to(0), self.puzzle.line.move_into(1))
    }

    fn question(&self, found: &[Move]) -> String {
        let id = if found.is_empty() { "puzzle-task" } else { "puzzle-go-on" };
        self.phrasing.say(id, &[("side", &side_key(!self.puzzle.solver()))])
    }

    fn answer(&self, found: &[Move]) -> Option<Move> {
        self.puzzle.line.moves().get(2 * found.len() + 1).copied()
    }

    fn hints(&self, found: &[Move]) -> Vec<Hint> {
        let idea = Some(self.theme).filter(|_| self.can_read && found.is_empty()).map(|theme| Hint {
            reveals: Reveals::Idea,
            text: self.phrasing.say("puzzle-idea", &[("theme", &theme.name())]),
        });
        let position = self.puzzle.line.position_at(2 * found.len() + 1);
        let rest = self.answer(found).map(|answer| self.phrasing.piece_then_move(position, answer));
        idea.into_iter().chain(rest.into_iter().flatten()).collect()
    }

    fn judge(&self, game: &Game, tried: Move, _: &Heard, _: &mut Rng) -> Ruling<Game> {
        let position = game.position();
        let Some(line) = game.after(&[tried]).ok().filter(|_| self.puzzle.is_right(game.plies(), tried)) else {
            let text = self.phrasing.say("puzzle-wrong", &[("tried", &self.phrasing.san(position, tried))]);
            let reply = punishment(position, tried, 1);
            return Ruling::Refuted(Refutation { threat: reply, ..Refutation::by(reply, text) });
        };
        match self.puzzle.line.move_into(line.plies() + 1).filter(|_| !line.position().is_checkmate()) {
            Some(reply) => Ruling::GoesOn(Some(reply)),
            None => Ruling::Solved(self.solution(line)),
        }
    }
}
