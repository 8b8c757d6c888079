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
/// A learner cannot go on alone with a game for two, so it soon gives way to the lessons.
const LEFT_BY_TWO: u64 = 15 * MINUTE;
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

/// Where someone joins the path. What lies before it is open to them, but is not asked for.
fn entry(settings: &Settings) -> impl Iterator<Item = LevelId> {
    let first = LevelId::first_of(match settings.experience {
        Some(Experience::New) | None => "rook",
        Some(Experience::KnowsTheRules) => "free",
        Some(Experience::PlaysALot) => "fork",
    });
    LevelId::all().filter(move |&level| Some(level) >= first)
}

/// In «Lær sjakk».
pub fn next_level(earned: &Earned, settings: &Settings, now: Millis) -> Option<LevelId> {
    earned.next(entry(settings), now)
}

#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub recent: &'a Recent,
    pub settings: &'a Settings,
    pub has_live_room: bool,
    /// A user name to fetch games for.
    pub has_account: bool,
    /// It is not on the device and cannot be fetched, so the units that need it wait.
    pub lacks_stockfish: bool,
    pub now: Millis,
    pub today: Date,
}

impl Situation<'_> {
    pub fn next_step(self) -> NextStep {
        let Situation { recent, settings, .. } = self;
        if self.has_live_room {
            return NextStep::Room;
        }
        let patience = |game: &Summary| match game.kind() {
            GameKind::TwoPlayers if self.is_learning() => LEFT_BY_TWO,
            _ => LEFT_FOR_GOOD,
        };
        if let Some((game, _)) = recent.in_play.first().filter(|(game, moved)| self.now.since(*moved) < patience(game))
        {
            return NextStep::Resume(game.id);
        }
        if settings.experience.is_none() && recent.is_empty() && !self.has_account {
            return NextStep::Question;
        }
        let is_playable = |level: &LevelId| !(self.lacks_stockfish && level.unit().needs_stockfish());
        let next = recent.earned.next(entry(settings).filter(is_playable), self.now).filter(is_playable);
        let learning = next.filter(|_| self.is_learning());
        let knows_mate = learning.is_none_or(LevelId::is_after_mate);
        if knows_mate && self.has_just_played() && recent.statistics.suggestion(settings).step != RungChange::Stay {
            return NextStep::Game;
        }
        let round = recent.daily.as_ref();
        let is_round_done = round.is_some_and(|round| round.is_done_for(self.today));
        if !is_round_done && round.is_some_and(|round| round.is_current(Topic::Daily, self.today)) {
            return NextStep::Round;
        }
        if let Some(level) = learning {
            return self.level_or_game(level);
        }
        let has_fetched = self.has_account || recent.brought().next().is_some();
        if settings.experience == Some(Experience::PlaysALot) && !has_fetched && !settings.skips_fetching {
            return NextStep::Fetch;
        }
        if recent.brought().filter(|game| !game.is_reviewed()).count() >= FEWEST_TO_REVIEW {
            return NextStep::SeeWhy;
        }
        let has_played = !recent.statistics.is_empty() || recent.finished().next().is_some();
        let has_joined = entry(settings).any(|level| recent.earned.stars(level) > 0);
        match next.filter(|_| settings.experience.is_some_and(|it| it != Experience::New)) {
            _ if has_played && !is_round_done => NextStep::Round,
            Some(level) if has_joined => self.level_or_game(level),
            Some(level) if has_played && settings.experience == Some(Experience::KnowsTheRules) => {
                NextStep::Lesson(level)
            }
            _ => NextStep::Game,
        }
    }

    /// Once a whole game can be played, units and games take turns.
    fn level_or_game(self, level: LevelId) -> NextStep {
        let has_earned_a_game = level.is_after_mate() && level.place == 0 && self.recent.trained.is_some();
        if has_earned_a_game && !self.has_just_played() { NextStep::Game } else { NextStep::Lesson(level) }
    }

    /// A game against a machine is the last thing that they did, and not long ago.
    fn has_just_played(self) -> bool {
        let ended = self.recent.statistics.latest();
        ended > self.recent.trained && ended.is_some_and(|ended| ended.0.abs_diff(self.now.0) < SITTING)
    }

    /// The course goes before all else. Whoever wins games without having opened it is left to them.
    fn is_learning(self) -> bool {
        let (has_begun, has_won) = (self.recent.earned.count() > 0, self.recent.statistics.has_a_win());
        match self.settings.experience {
            Some(Experience::New) => has_begun || !has_won,
            None => has_begun && !has_won,
            Some(Experience::KnowsTheRules | Experience::PlaysALot) => false,
        }
    }
}

#[cfg(test)]
mod tests;
