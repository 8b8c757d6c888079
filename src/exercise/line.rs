//! A line from the repertoire as an exercise. Another move is wrong only if Stockfish finds it so.

use fastrand::Rng;
use shakmaty::{Move, Position};

use super::source::{Heard, Hint, Inquiry, Phrasing, Refutation, Ruling, Solution, Source};
use crate::{
    chess::{Game, Score, opening},
    openings::Drill,
    review::{Mark, Pair, TRY_NODES},
    uci::{Job, Limit, Purpose},
};

pub struct LineSource(pub Drill, pub Phrasing);

fn search(game: &Game) -> Ruling<Game> {
    let job = Job::analysis(game.clone(), Limit::Nodes(TRY_NODES[0]), 1);
    Ruling::Needs(Inquiry::Search(Box::new(Job { purpose: Purpose::Verdict, ..job })))
}

impl LineSource {
    fn say(&self, id: &str, board: &Game, tried: Move) -> String {
        self.1.say(id, &[("tried", &self.1.san(board.position(), tried))])
    }

    fn ply(&self, found: &[Move]) -> usize {
        2 * found.len() + usize::from(self.0.side.is_black())
    }

    /// It is set against Stockfish's best move, since the line's own may be a poor one.
    fn judge_other(&self, board: &Game, tried: Move, heard: &Heard) -> Ruling<Game> {
        let good = Ruling::Redirected(self.say("drill-good", board, tried));
        let Some(best) = heard.lines.first() else { return search(board) };
        let Some(after) = board.after(&[tried]).ok().filter(|_| best.moves.first() != Some(&tried)) else {
            return good;
        };
        let (played, reply) = match (after.verdict(), heard.lines.get(1)) {
            (Some(verdict), _) => (Score::of_result(verdict.winner), None),
            (None, Some(line)) => (line.score, line.moves.first().copied()),
            (None, None) => return search(&after),
        };
        let pair = Pair { mover: board.position().turn(), best: best.score, played };
        if pair.loss() < Mark::Inaccuracy.threshold() {
            return good;
        }
        Ruling::Refuted(Refutation::by(reply, self.say("drill-weak", board, tried)))
    }
}

impl Source<Game> for LineSource {
    fn start(&self) -> (Game, Option<Move>) {
        (self.0.line.up_to(0), self.0.line.move_into(self.ply(&[])))
    }

    fn question(&self, found: &[Move]) -> String {
        self.1.say(if found.is_empty() { "drill-task" } else { "drill-goes-on" }, &[])
    }

    fn answer(&self, found: &[Move]) -> Option<Move> {
        self.0.line.moves().get(self.ply(found)).copied()
    }

    fn hints(&self, found: &[Move]) -> Vec<Hint> {
        let position = self.0.line.position_at(self.ply(found));
        self.answer(found).map(|answer| self.1.piece_then_move(position, answer).to_vec()).unwrap_or_default()
    }

    fn judge(&self, board: &Game, tried: Move, heard: &Heard, _: &mut Rng) -> Ruling<Game> {
        let (line, ply) = (&self.0.line, board.plies());
        if self.0.is_in_other_line(ply, tried) {
            Ruling::Redirected(self.say("drill-other-line", board, tried))
        } else if line.moves().get(ply) != Some(&tried) {
            self.judge_other(board, tried, heard)
        } else if ply + 2 < line.plies() {
            Ruling::GoesOn(line.move_into(ply + 2))
        } else {
            let heading = opening::name(line).map(|name| self.1.catalog.opening(name));
            Ruling::Solved(Solution { heading, ..Solution::told(self.1.say("drill-solved", &[])) })
        }
    }

    fn unjudged(&self, board: &Game, tried: Move) -> Option<String> {
        Some(self.say("drill-unjudged", board, tried))
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use shakmaty::Color;

    use super::*;
    use crate::{
        chess::{Millis, PieceLetters, tree::Tree},
        exercise::{Cue, Exercise, Standstill, Status},
        openings::{Met, Repertoire},
        testing::game,
        text::{Catalog, Language},
        uci::{EngineError, Line},
    };

    /// Black's 1… c5 2. Nf3 d6, with 1… e6 in another line, and White's first move made.
    fn sicilian() -> Exercise<Game> {
        let mut repertoire = Repertoire::new(Color::Black);
        repertoire.add(&["e4 c5 Nf3 d6", "e4 e6"].map(|sans| Tree::of(&game("", sans))));
        let drills = repertoire.draw(2, &Met::default(), Millis(0), &mut Rng::with_seed(1));
        let drill = drills.into_iter().find(|drill| drill.line.plies() == 4).unwrap();
        let phrasing = Phrasing { catalog: Rc::new(Catalog::new(Language::Bokmal)), letters: PieceLetters::NORWEGIAN };
        let mut exercise = Exercise::new(Rc::new(LineSource(drill, phrasing)));
        exercise.advance();
        exercise
    }

    /// Stockfish gives these scores to the position, and then to the move. Gives what is said of it.
    fn play(exercise: &mut Exercise<Game>, uci: &str, scores: &[i32]) -> String {
        let (rng, mut scores) = (&mut Rng::with_seed(1), scores.iter());
        exercise.play(crate::chess::parse_uci(exercise.board().position(), uci).unwrap(), rng);
        while let Some(standstill) = exercise.standstill() {
            let Standstill::Waits(Inquiry::Search(job)) = standstill else {
                exercise.advance();
                continue;
            };
            let line = |&cp| Line { score: Score::Cp(cp), moves: vec![job.game.position().legal_moves()[0]] };
            exercise.hear(scores.next().map(line).ok_or(EngineError::Missing), rng);
        }
        match exercise.status() {
            Status::Redirected(text) | Status::Retrying(text) => text.clone(),
            _ => String::new(),
        }
    }

    fn first_tries(mut exercise: Exercise<Game>) -> Vec<Cue> {
        for uci in ["c7c5", "d7d6"] {
            assert_eq!(play(&mut exercise, uci, &[]), "");
        }
        assert!(matches!(exercise.status(), Status::Solved(_)));
        exercise.take_cues().into_iter().filter(|cue| matches!(cue, Cue::FirstTry { .. })).collect()
    }

    #[test]
    fn a_move_that_is_good_or_kept_or_unjudged_is_taken_back_at_no_cost() {
        let mut exercise = sicilian();
        assert!(play(&mut exercise, "e7e5", &[30, 40]).starts_with("e5 er et godt trekk"));
        assert!(play(&mut exercise, "e7e6", &[]).starts_with("e6 står også i repertoaret"));
        assert!(play(&mut exercise, "g7g5", &[]).contains("Uten Stockfish"));
        assert_eq!(first_tries(exercise), [Cue::FirstTry { is_unaided: true }]);
    }

    #[test]
    fn a_weak_move_is_a_slip() {
        let mut exercise = sicilian();
        assert!(play(&mut exercise, "g7g5", &[30, 200]).contains("svakt"));
        assert_eq!(first_tries(exercise), [Cue::FirstTry { is_unaided: false }]);
    }
}
