//! The player's results against the machines.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    Entry, Fetched, GameId, GameRecord, Kind, LoadError, Merged, Origin, Summary, Transaction,
    format::{self, Format, Stored},
    kind::{Merge, Split},
    settings::Settings,
};
use crate::{
    chess::{HelpLevel, Millis},
    play::{Machine, ladder::Suggestion},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// Won without help or takebacks.
    WonUnaided,
    Won,
    Drawn,
    Lost,
}

impl Outcome {
    pub const fn is_win(self) -> bool {
        matches!(self, Outcome::WonUnaided | Outcome::Won)
    }
}

/// Stored under its game's id, so that no game counts twice. It outlives the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub game: GameId,
    pub opponent: Machine,
    pub outcome: Outcome,
    pub ended: Millis,
}

impl Stored for GameResult {
    const FORMAT: Format = Format { version: 2, migrate };
}

impl Kind for GameResult {
    type Id = GameId;
    const PREFIX: &'static str = "result/";
    const MERGE: Option<Merge<Self>> =
        Some(|transaction, _, result| enter(transaction, &result).map(|()| Merged::Other));
    const FORMER: Option<(&'static str, Split)> = Some(("statistics", split));
}

/// Version 1 knew no opponent but Ole, and gave only his age.
fn migrate(from: u32, data: &mut Value) {
    if let (1, Some(fields)) = (from, data.as_object_mut()) {
        let age = fields.remove("age");
        fields.insert("opponent".to_owned(), json!({ "ole": { "age": age, "odds": null } }));
    }
}

fn split(text: &str) -> Result<Vec<Entry>, LoadError> {
    let entry = |result: GameResult| Entry { key: GameResult::key(result.game), value: format::encode(&result) };
    Ok(format::list_in(text, "results")?.into_iter().map(entry).collect())
}

/// A game that ends again, after a takeback, counts by its last ending.
pub(super) fn enter(transaction: &mut Transaction, result: &GameResult) -> Fetched {
    transaction.put_unless(GameResult::key(result.game), result, |own| own.ended > result.ended || own == result)
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// Oldest first.
    results: Vec<GameResult>,
}

impl FromIterator<GameResult> for Statistics {
    fn from_iter<I: IntoIterator<Item = GameResult>>(results: I) -> Statistics {
        let mut results = Vec::from_iter(results);
        results.sort_by_key(|result| (result.ended, result.game));
        Statistics { results }
    }
}

/// The results against one opponent. An Ole who gives odds is an opponent of his own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub played: usize,
    pub won: usize,
    /// Those of `won` that needed no help and no takeback.
    pub won_unaided: usize,
    pub lost: usize,
    pub drawn: usize,
    pub best_streak: usize,
    /// Oldest first.
    pub last_ten: Vec<Outcome>,
}

impl Statistics {
    pub fn is_empty(&self) -> bool {
        self.results.is_empty()
    }

    pub fn has_a_win(&self) -> bool {
        self.results.iter().any(|result| result.outcome.is_win())
    }

    /// When the last game ended. Every later one gets a later time, whatever the clock says.
    pub fn latest(&self) -> Option<Millis> {
        self.results.last().map(|result| result.ended)
    }

    /// Whom to play next: from the person's level, by the games since they chose it.
    pub fn suggestion(&self, settings: &Settings) -> Suggestion {
        let since = self.results.iter().filter(|result| Some(result.ended) > settings.climb_after);
        since.fold(Suggestion::first(settings.experience), |so_far, result| match result.outcome {
            Outcome::WonUnaided | Outcome::Won => so_far.after_win(result.opponent),
            Outcome::Drawn => so_far.after_draw(),
            Outcome::Lost => so_far.after_loss(result.opponent),
        })
    }

    pub fn against(&self, opponent: Machine) -> Tally {
        let outcomes: Vec<_> =
            self.results.iter().filter(|result| result.opponent == opponent).map(|result| result.outcome).collect();
        let count = |wanted| outcomes.iter().filter(|&&outcome| outcome == wanted).count();
        Tally {
            played: outcomes.len(),
            won: count(Outcome::Won) + count(Outcome::WonUnaided),
            won_unaided: count(Outcome::WonUnaided),
            lost: count(Outcome::Lost),
            drawn: count(Outcome::Drawn),
            best_streak: outcomes.split(|outcome| !outcome.is_win()).map(<[_]>::len).max().unwrap_or(0),
            last_ten: outcomes[outcomes.len().saturating_sub(10)..].to_vec(),
        }
    }
}

impl GameRecord {
    /// What the game adds to the statistics: nothing unless it was finished here, against a machine that counts.
    pub fn result(&self) -> Option<GameResult> {
        let sheet = &self.sheet;
        let opponent = sheet.counted_opponent().filter(|_| self.origin == Origin::Device)?;
        let own = !sheet.machine_side()?;
        let outcome = match Summary::of(self).counted_verdict()?.winner {
            None => Outcome::Drawn,
            Some(winner) if winner != own => Outcome::Lost,
            Some(_) if sheet.takebacks == 0 && sheet.highest_help(own) == HelpLevel::Off => Outcome::WonUnaided,
            Some(_) => Outcome::Won,
        };
        Some(GameResult { game: self.id, opponent, outcome, ended: self.updated })
    }
}

#[cfg(test)]
mod tests {
    use super::{Outcome::*, *};
    use crate::{
        ole::Age,
        play::ladder::{Experience::*, above},
    };

    #[test]
    fn a_new_level_begins_a_new_climb_and_a_slip_of_the_finger_costs_none() {
        let first = |experience| Suggestion::first(Some(experience)).opponent;
        let win = |time: u64| GameResult {
            game: GameId::stable(&time.to_string()),
            opponent: Machine::ole(Age::OLDEST),
            outcome: Won,
            ended: Millis(time),
        };
        let (mut settings, one, two) = (Settings::default(), Statistics::from_iter([win(1)]), [win(1), win(2)]);
        let mut choose = |statistics: &Statistics, experience| {
            settings.set_experience(Some(experience), statistics.latest());
            statistics.suggestion(&settings).opponent
        };
        assert_eq!(choose(&Statistics::default(), KnowsTheRules), first(KnowsTheRules));
        assert_eq!(choose(&one, New), first(New));
        assert_eq!(choose(&one, PlaysALot), first(PlaysALot));
        assert_eq!(Some(choose(&one, KnowsTheRules)), above(first(KnowsTheRules)), "no game was played in between");
        assert_eq!(choose(&one, New), first(New));
        let two = Statistics::from_iter(two);
        assert_eq!(Some(choose(&two, New)), above(first(New)));
        assert_eq!(choose(&two, KnowsTheRules), first(KnowsTheRules));
    }

    #[test]
    fn tallies_one_opponent_in_the_order_played() {
        let (youngest, oldest) = (Machine::ole(Age::YOUNGEST), Machine::ole(Age::OLDEST));
        let outcomes = [Won, Won, WonUnaided, Drawn, Won, Lost, Lost, Won, WonUnaided, Lost, Drawn, Won];
        let result = |(time, &outcome): (usize, &Outcome)| GameResult {
            game: GameId::stable(&time.to_string()),
            opponent: youngest,
            outcome,
            ended: Millis(time as u64),
        };
        let statistics: Statistics = outcomes.iter().enumerate().rev().map(result).collect();
        let last_ten = outcomes[2..].to_vec();
        let expected = Tally { played: 12, won: 7, won_unaided: 2, lost: 3, drawn: 2, best_streak: 3, last_ten };
        assert_eq!(statistics.against(youngest), expected);
        assert_eq!(statistics.against(oldest), Tally::default());
    }
}
