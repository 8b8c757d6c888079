//! The one thing that Home asks of a person.

use crate::{
    chess::{Millis, pgn::Date},
    exercise::{Round, Topic},
    learn::LevelId,
    library::{GameId, GameKind, Standing, Summary, lessons::Earned, settings::Settings, statistics::Statistics},
    play::ladder::{Experience, RungChange},
    review::practice::{DAY, MINUTE},
};

/// A game that has been left for longer is still offered, but no longer keeps all else waiting.
const LEFT_FOR_GOOD: u64 = 3 * DAY;
/// A game that ended within this time belongs to the present sitting.
const SITTING: u64 = 180 * MINUTE;
/// One game alone is better served by its own review.
const FEWEST_TO_REVIEW: usize = 2;

/// In the order that they go before each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    Room,
    Resume(GameId),
    /// Ole asks how much they know.
    Question,
    Lesson(LevelId),
    /// From lichess or chess.com.
    Fetch,
    /// Games have come from elsewhere, and wait for their reviews.
    SeeWhy,
    Round,
    /// Against the suggested opponent.
    Game,
}

/// All that is read from the database for the next step.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recent {
    pub statistics: Statistics,
    /// The last played first, each with the time of its last move.
    pub in_play: Vec<(Summary, Millis)>,
    /// The first few in the list of games.
    pub newest: Vec<Summary>,
    pub earned: Earned,
    pub daily: Option<Round>,
    /// When they last trained, if that was today.
    pub trained: Option<Millis>,
    /// There is an attempt at a puzzle, or a position to practise.
    pub has_practice: bool,
}

impl Recent {
    pub fn is_empty(&self) -> bool {
        self.statistics.is_empty() && self.newest.is_empty() && self.earned.count() == 0 && !self.has_practice
    }

    /// A game that was left before its first move is offered only while it is the latest.
    pub fn unfinished(&self) -> impl Iterator<Item = &Summary> {
        let games = self.in_play.iter().map(|(game, _)| game).enumerate();
        games.filter(|(place, game)| *place == 0 || game.plies > 0).map(|(_, game)| game)
    }

    /// The latest game that was played or brought, unless it has been reviewed in full.
    pub fn awaiting_review(&self) -> Option<&Summary> {
        self.finished().next().filter(|game| game.is_quick || !game.is_reviewed())
    }

    fn finished(&self) -> impl Iterator<Item = &Summary> {
        self.newest.iter().filter(|game| game.can_be_reviewed() && game.standing() != Some(Standing::Aborted))
    }

    /// The person's own games from elsewhere.
    fn brought(&self) -> impl Iterator<Item = &Summary> {
        let is_own = |game: &&Summary| game.own_side.is_some() && game.counted_verdict().is_some();
        self.newest.iter().filter(|game| game.kind() == GameKind::Brought).filter(is_own)
    }
}

#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub recent: &'a Recent,
    pub settings: &'a Settings,
    pub has_live_room: bool,
    /// A user name to fetch games for.
    pub has_account: bool,
    pub now: Millis,
    pub today: Date,
}

impl Situation<'_> {
    pub fn next_step(self) -> NextStep {
        let Situation { recent, settings, .. } = self;
        if self.has_live_room {
            return NextStep::Room;
        }
        if let Some((game, _)) = recent.in_play.first().filter(|(_, moved)| self.now.since(*moved) < LEFT_FOR_GOOD) {
            return NextStep::Resume(game.id);
        }
        if settings.experience.is_none() && recent.is_empty() && !self.has_account {
            return NextStep::Question;
        }
        if self.has_just_played() && recent.statistics.suggestion(settings).step != RungChange::Stay {
            return NextStep::Game;
        }
        let round = recent.daily.as_ref();
        let is_round_done = round.is_some_and(|round| round.is_done_for(self.today));
        if !is_round_done && round.is_some_and(|round| round.is_current(Topic::Daily, self.today)) {
            return NextStep::Round;
        }
        if let Some(lesson) = self.lesson() {
            // Once a whole game can be played, stages and games take turns.
            let has_earned_a_game = lesson.is_after_mate() && lesson.place == 0 && recent.trained.is_some();
            return if has_earned_a_game && !self.has_just_played() {
                NextStep::Game
            } else {
                NextStep::Lesson(lesson)
            };
        }
        let has_fetched = self.has_account || recent.brought().next().is_some();
        if settings.experience == Some(Experience::PlaysALot) && !has_fetched && !settings.skips_fetching {
            return NextStep::Fetch;
        }
        if recent.brought().filter(|game| !game.is_reviewed()).count() >= FEWEST_TO_REVIEW {
            return NextStep::SeeWhy;
        }
        let has_played = !recent.statistics.is_empty() || recent.finished().next().is_some();
        if has_played && !is_round_done { NextStep::Round } else { NextStep::Game }
    }

    /// A game against a machine is the last thing that they did, and not long ago.
    fn has_just_played(self) -> bool {
        let ended = self.recent.statistics.latest();
        ended > self.recent.trained && ended.is_some_and(|ended| ended.0.abs_diff(self.now.0) < SITTING)
    }

    /// The next level, for someone who is learning. Whoever wins games without having opened the course is left to it.
    fn lesson(self) -> Option<LevelId> {
        let (has_begun, has_won) = (self.recent.earned.count() > 0, self.recent.statistics.has_a_win());
        let is_learning = match self.settings.experience {
            Some(Experience::New) => has_begun || !has_won,
            None => has_begun && !has_won,
            Some(Experience::KnowsTheRules | Experience::PlaysALot) => false,
        };
        self.recent.earned.first_unfinished(LevelId::all()).filter(|_| is_learning)
    }
}

#[cfg(test)]
mod tests;
