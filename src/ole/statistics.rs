//! The player's results against Ole.

use serde::{Deserialize, Serialize};

use super::Age;
use crate::chess::Millis;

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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The game's id.
    pub game: String,
    pub age: Age,
    pub outcome: Outcome,
    pub ended: Millis,
}

/// A log with one entry a game, oldest first. It outlives the games, and two logs merge without
/// counting a game twice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    results: Vec<Entry>,
}

/// The results against one age.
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

    /// A game that ends again, after a takeback, counts by its last ending.
    pub fn enter(&mut self, entry: Entry) {
        if self.results.iter().any(|known| known.game == entry.game && known.ended > entry.ended) {
            return;
        }
        self.results.retain(|known| known.game != entry.game);
        let place = self.results.partition_point(|known| (known.ended, &known.game) < (entry.ended, &entry.game));
        self.results.insert(place, entry);
    }

    pub fn merge(&mut self, other: Statistics) {
        other.results.into_iter().for_each(|entry| self.enter(entry));
    }

    pub fn against(&self, age: Age) -> Tally {
        let outcomes: Vec<_> =
            self.results.iter().filter(|entry| entry.age == age).map(|entry| entry.outcome).collect();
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

#[cfg(test)]
mod tests {
    use super::{Outcome::*, *};

    fn log(first_game: u64, outcomes: &[Outcome]) -> Statistics {
        let mut statistics = Statistics::default();
        for (game, &outcome) in (first_game..).zip(outcomes) {
            statistics.enter(Entry { game: game.to_string(), age: Age::YOUNGEST, outcome, ended: Millis(game) });
        }
        statistics
    }

    #[test]
    fn tallies_one_age() {
        let outcomes = [Won, Won, WonUnaided, Drawn, Won, Lost, Lost, Won, WonUnaided, Lost, Drawn, Won];
        let last_ten = outcomes[2..].to_vec();
        let expected = Tally { played: 12, won: 7, won_unaided: 2, lost: 3, drawn: 2, best_streak: 3, last_ten };
        assert_eq!(log(0, &outcomes).against(Age::YOUNGEST), expected);
        assert_eq!(log(0, &outcomes).against(Age::OLDEST), Tally::default());
    }

    #[test]
    fn merging_counts_a_shared_game_once_and_keeps_the_order() {
        let mut merged = log(2, &[Lost, Drawn]);
        merged.merge(log(0, &[Won, Won, Lost]));
        assert_eq!(merged, log(0, &[Won, Won, Lost, Drawn]));
    }
}
