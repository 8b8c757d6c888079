//! A mistake from a game as an exercise: find a better move. A try that the review has not seen needs Stockfish.

use fastrand::Rng;
use shakmaty::Move;

use super::source::{Hint, Phrasing, Refutation, Ruling, Solution, Source};
use crate::{
    chess::{Game, MoveNumber},
    review::{
        Moment, Try,
        why::{Branch, Why},
    },
    uci::Line,
};

pub struct MistakeSource(pub Moment, pub Phrasing);

const fn message(verdict: Try) -> &'static str {
    match verdict {
        Try::Mates => "exercise-mates",
        Try::Best => "exercise-best",
        Try::GoodEnough => "exercise-good-enough",
        Try::Better => "exercise-better",
        Try::GivesAway => "exercise-gives-away",
        Try::NoBetter => "exercise-no-better",
        Try::SameAsGame => "exercise-same",
    }
}

impl MistakeSource {
    fn san(&self, made: Option<Move>) -> String {
        made.map(|made| self.1.san(self.0.position(), made)).unwrap_or_default()
    }

    /// `tried` has the try as its move played. What that misses is not told, since it is the answer.
    fn refutation(&self, tried: &Moment, verdict: String) -> Refutation<Move> {
        let why = Why::of_try(tried);
        let Some(reason) = why.reason_in(Branch::Played) else { return Refutation::by(None, verdict) };
        let text = format!("{verdict} {}", self.1.explainer(tried, &why).reason(reason));
        Refutation { reason: Some(reason.clone()), is_explained: true, ..Refutation::by(None, text) }
    }
}

impl Source<Game> for MistakeSource {
    fn start(&self) -> (Game, Option<Move>) {
        (self.0.game.clone().detached(), None)
    }

    fn question(&self, _: &[Move]) -> String {
        let played = format!("{}\u{a0}{}", MoveNumber::of(self.0.position()), self.san(self.warned_against()));
        self.1.say("exercise-task", &[("played", &played)])
    }

    fn answer(&self, _: &[Move]) -> Option<Move> {
        self.0.best.moves.first().copied()
    }

    fn hints(&self, found: &[Move]) -> Vec<Hint> {
        self.answer(found).map(|best| self.1.piece_then_move(self.0.position(), best).to_vec()).unwrap_or_default()
    }

    fn judge(&self, _: &Game, tried: Move, searched: &[Line], _: &mut Rng) -> Ruling<Game> {
        let judged = match self.0.judge(tried, searched) {
            Ok(judged) => judged,
            Err(job) => return Ruling::Needs(job),
        };
        let (tried, best) = (self.san(Some(tried)), self.san(self.answer(&[])));
        let text = self.1.say(message(judged.verdict), &[("tried", &tried), ("best", &best)]);
        if judged.verdict.is_right() {
            Ruling::Solved(Solution::told(text))
        } else {
            Ruling::Refuted(self.refutation(&judged.moment, text))
        }
    }

    fn warned_against(&self) -> Option<Move> {
        self.0.played.moves.first().copied()
    }
}
