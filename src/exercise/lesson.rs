//! A level of «Lær sjakk» about a rule, as an exercise.

use fastrand::Rng;
use shakmaty::Square;

use super::source::{Heard, Hint, Phrasing, Refutation, Reveals, Ruling, Solution, Source, Steppable};
use crate::learn::{Goal, Level, LevelOutcome, Scene, Slip, Step};

impl Steppable for Scene {
    type Move = Step;

    fn step(&self, made: Step) -> Option<Scene> {
        self.dests(made.from).contains(made.to).then(|| self.after(made))
    }

    fn takes(&self, made: Step) -> bool {
        self.victim(made).is_some() || self.stars.contains(made.to)
    }

    fn squares(made: Step) -> (Square, Square) {
        (made.from, made.to)
    }
}

pub struct LessonSource {
    pub level: &'static Level,
    /// The key of its unit.
    pub unit: &'static str,
    pub phrasing: Phrasing,
}

impl LessonSource {
    fn refutation(&self, slip: Slip) -> Refutation<Step> {
        let (id, threat, reply) = match slip {
            Slip::Taken(reply) => ("learn-taken", Some(reply), Some(reply)),
            Slip::Escapes(reply) => ("learn-escapes", Some(reply), Some(reply)),
            Slip::KingAttacked(attack) => ("learn-king-attacked", Some(attack), None),
            Slip::Stalemate => ("learn-stalemate", None, None),
            Slip::Beside if self.level.goal == Goal::Dearest => ("learn-dearer", None, None),
            Slip::Beside => ("learn-beside", None, None),
        };
        Refutation { threat, ..Refutation::by(reply, self.phrasing.say(id, &[])) }
    }
}

impl Source<Scene> for LessonSource {
    fn start(&self) -> (Scene, Option<Step>) {
        (self.level.scene.clone(), self.level.opening)
    }

    fn question(&self, _: &[Step]) -> String {
        let key = match (self.level.goal, self.unit) {
            (Goal::EnPassant, _) => "passant",
            (Goal::Mate, "stalemate") => "no-stalemate",
            (Goal::Collect, "pawn") if self.level.scene.board.black().any() => "pawn-takes",
            (_, key) => key,
        };
        self.phrasing.say("learn-task", &[("task", &key)])
    }

    fn answer(&self, found: &[Step]) -> Option<Step> {
        self.level.solution.strip_prefix(found)?.first().copied()
    }

    fn hints(&self, found: &[Step]) -> Vec<Hint> {
        Vec::from_iter(self.answer(&[]).map(|_| Hint { reveals: Reveals::Solution, text: self.question(found) }))
    }

    fn is_cheered(&self) -> bool {
        self.level.goal != Goal::Stalemate
    }

    fn judge(&self, scene: &Scene, tried: Step, _: &Heard, rng: &mut Rng) -> Ruling<Scene> {
        match self.level.judge(scene, tried, rng) {
            LevelOutcome::GoesOn(reply) => Ruling::GoesOn(reply),
            LevelOutcome::Done if !self.is_cheered() => {
                Ruling::Solved(Solution::told(self.phrasing.say("learn-stalemated", &[])))
            }
            LevelOutcome::Done => Ruling::Solved(Solution::told(self.phrasing.say("learn-done", &[]))),
            LevelOutcome::Slip(slip) => Ruling::Refuted(self.refutation(slip)),
            LevelOutcome::Over(reply) => {
                let end = reply.into_iter().fold(scene.after(tried), |scene, reply| scene.after(reply)).board;
                let is_lost = (end.queens() & end.black()).any() || end.white().is_empty();
                Ruling::Lost {
                    reply,
                    text: self.phrasing.say(if is_lost { "learn-race-lost" } else { "learn-race-stuck" }, &[]),
                }
            }
        }
    }
}
