//! A mistake from a game as an exercise: find a better move. A try that the review has not seen needs Stockfish.

use fastrand::Rng;
use shakmaty::{Move, Position};

use super::source::{Heard, Hint, Inquiry, Phrasing, Refutation, Reveals, Ruling, Solution, Source};
use crate::{
    chess::{Game, MoveNumber, capture_gain, pawn_value, played},
    review::{Judged, Moment, Try, why::Why},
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

    fn say(&self, id: &str, tried: Move) -> String {
        self.1.say(id, &[("tried", &self.san(Some(tried))), ("best", &self.san(self.answer(&[])))])
    }

    /// Names the piece that the reply wins outright, if it does.
    fn gift(&self, tried: Move, reply: Move) -> Option<String> {
        let gain =
            capture_gain(played(self.0.position(), tried).board(), reply) - tried.capture().map_or(0, pawn_value);
        let man = self.1.catalog.man(reply.capture().filter(|_| gain > 1)?, reply.to());
        Some(self.1.say("exercise-gives-man", &[("tried", &self.san(Some(tried))), ("man", &man)]))
    }

    /// By the review's own rules. What the try misses is not told, since that is the answer.
    fn refute(&self, tried: Move, Judged { verdict, mut moment }: Judged, heard: &Heard) -> Ruling<Game> {
        heard.checks.iter().cloned().for_each(|(check, answer)| moment.take_check(check, answer));
        let why = Why::of_try(&moment);
        if let Some(check) = why.wanted().filter(|_| !heard.is_final) {
            return Ruling::Needs(Inquiry::Check(Box::new(check.clone())));
        }
        let Some(reason) = why.reason() else {
            let reply = moment.played.moves.get(1).copied();
            let gift = reply.filter(|_| verdict == Try::GivesAway).and_then(|reply| self.gift(tried, reply));
            return Ruling::Refuted(Refutation::by(reply, gift.unwrap_or_else(|| self.say(message(verdict), tried))));
        };
        let id = match verdict {
            Try::SameAsGame => message(verdict),
            Try::Better if reason.claim.is_none() => message(verdict),
            _ => "exercise-fails",
        };
        let text = format!("{} {}", self.say(id, tried), self.1.explainer(&moment, &why).reason(reason));
        Ruling::Refuted(Refutation { reason: Some(reason.clone()), is_explained: true, ..Refutation::by(None, text) })
    }
}

impl Source<Game> for MistakeSource {
    fn start(&self) -> (Game, Option<Move>) {
        (self.0.game.clone().detached(), None)
    }

    fn question(&self, _: &[Move]) -> String {
        let written = format!("{}\u{a0}{}", MoveNumber::of(self.0.position()), self.san(self.warned_against()));
        self.1.say("exercise-task", &[("played", &written)])
    }

    fn answer(&self, _: &[Move]) -> Option<Move> {
        self.0.best.moves.first().copied()
    }

    fn hints(&self, found: &[Move]) -> Vec<Hint> {
        self.answer(found).map(|best| self.1.piece_then_move(self.0.position(), best).to_vec()).unwrap_or_default()
    }

    fn judge(&self, _: &Game, tried: Move, heard: &Heard, _: &mut Rng) -> Ruling<Game> {
        match self.0.judge(tried, &heard.lines) {
            Err(job) => Ruling::Needs(Inquiry::Search(job)),
            Ok(Judged { verdict, .. }) if verdict.is_right() => {
                Ruling::Solved(Solution::told(self.say(message(verdict), tried)))
            }
            Ok(judged) => self.refute(tried, judged, heard),
        }
    }

    fn warned_against(&self) -> Option<Move> {
        self.0.played.moves.first().copied()
    }
}

/// A mistake that the solver has not been shown yet: no word or arrow tells the move from the game, or the better one.
pub struct KeyMomentSource(MistakeSource);

impl KeyMomentSource {
    pub const fn new(moment: Moment, phrasing: Phrasing) -> KeyMomentSource {
        KeyMomentSource(MistakeSource(moment, phrasing))
    }
}

impl Source<Game> for KeyMomentSource {
    fn start(&self) -> (Game, Option<Move>) {
        self.0.start()
    }

    fn question(&self, _: &[Move]) -> String {
        let MistakeSource(moment, phrasing) = &self.0;
        phrasing.say("walk-question", &[("number", &MoveNumber::of(moment.position()).number)])
    }

    fn answer(&self, found: &[Move]) -> Option<Move> {
        self.0.answer(found)
    }

    fn hints(&self, found: &[Move]) -> Vec<Hint> {
        self.0.hints(found).into_iter().filter(|hint| hint.reveals < Reveals::Move).collect()
    }

    fn judge(&self, board: &Game, tried: Move, heard: &Heard, rng: &mut Rng) -> Ruling<Game> {
        self.0.judge(board, tried, heard, rng)
    }
}
