//! What the device remembers of its own doings: the long jobs that are not done, and what has gone wrong.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{
    GameId,
    format::{Format, Local, Stored},
    people::PersonId,
};
use crate::chess::Millis;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Jobs {
    /// The games that have been opened and are not reviewed in full yet, in order.
    pub reviews: Vec<GameId>,
    /// From version 2.
    #[serde(default)]
    pub quick: QuickQueue,
    /// Own names that were added or removed, and that the imported games may not yet agree with.
    pub own_names: Vec<String>,
    /// Games on their way to other people. From version 3.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<(PersonId, Vec<GameId>)>,
    /// One has been asked for, and has not left the app.
    pub backup: bool,
    /// These two cannot go on after a restart, since a page cannot keep the file. They are only reported.
    pub import: bool,
    pub restore: bool,
}

impl Stored for Jobs {
    const FORMAT: Format = Format { version: 3, ..Format::FIRST };
}

impl Local for Jobs {
    const KEY: &'static str = "sjakk.jobs";
}

/// The games that wait for a quick review, and how fast this device has been with those before them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuickQueue {
    waiting: Vec<GameId>,
    done: u32,
    /// What those took.
    millis: u32,
}

impl QuickQueue {
    /// In order.
    pub fn waiting(&self) -> &[GameId] {
        &self.waiting
    }

    /// How many are done, and of how many.
    pub fn progress(&self) -> (u64, u64) {
        (self.done.into(), u64::from(self.done) + self.waiting.len() as u64)
    }

    /// `None` until a game has been timed.
    pub fn millis_left(&self) -> Option<u64> {
        (u64::from(self.millis) * self.waiting.len() as u64).checked_div(self.done.into())
    }

    /// They go first, since what was asked for last is the newest.
    pub fn add(&mut self, ids: &[GameId]) {
        let mut seen = BTreeSet::new();
        self.waiting = ids.iter().chain(&self.waiting).copied().filter(|&id| seen.insert(id)).collect();
    }

    /// The count begins anew when none is left.
    pub fn remove(&mut self, ids: &BTreeSet<GameId>) {
        self.waiting.retain(|id| !ids.contains(id));
        if self.waiting.is_empty() {
            *self = QuickQueue::default();
        }
    }

    pub fn finish(&mut self, id: GameId, millis: u32) {
        if self.waiting.contains(&id) {
            (self.done, self.millis) = (self.done.saturating_add(1), self.millis.saturating_add(millis));
            self.remove(&BTreeSet::from([id]));
        }
    }
}

/// The latest errors, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ErrorLog(pub Vec<(Millis, String)>);

impl Stored for ErrorLog {
    const FORMAT: Format = Format::FIRST;
}

impl Local for ErrorLog {
    const KEY: &'static str = "sjakk.errors";
    const IS_PERSONAL: bool = false;
}

impl ErrorLog {
    const MOST_ERRORS: usize = 10;
    const MOST_CHARS: usize = 300;

    /// An error that comes again counts by its latest time.
    pub fn add(&mut self, now: Millis, error: &str) {
        let error: String = error.chars().take(ErrorLog::MOST_CHARS).collect();
        self.0.retain(|(_, earlier)| *earlier != error);
        self.0.push((now, error));
        self.0.drain(..self.0.len().saturating_sub(ErrorLog::MOST_ERRORS));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_left_follows_the_games_that_are_done() {
        let [a, b, c, d] = ["a", "b", "c", "d"].map(GameId::stable);
        let mut queue = QuickQueue::default();
        queue.add(&[b, c, d]);
        queue.add(&[a, b, a]);
        assert_eq!((queue.waiting(), queue.millis_left()), (&[a, b, c, d][..], None));
        [(a, 1_000), (a, 9_000), (b, 3_000)].into_iter().for_each(|(id, millis)| queue.finish(id, millis));
        assert_eq!((queue.progress(), queue.millis_left()), ((2, 4), Some(4_000)));
        queue.remove(&BTreeSet::from([c, d]));
        assert_eq!(queue, QuickQueue::default());
    }

    #[test]
    fn the_first_version_keeps_its_queue() {
        let data = r#"{"reviews":["00000000000000a1"],"own_names":[],"backup":false,"import":false,"restore":false}"#;
        let jobs: Jobs = crate::library::format::decode(&format!(r#"{{"version":1,"data":{data}}}"#)).unwrap();
        assert_eq!((jobs.reviews.len(), jobs.quick), (1, QuickQueue::default()));
    }

    #[test]
    fn the_log_keeps_the_latest_different_errors() {
        let mut log = ErrorLog::default();
        (0..30).for_each(|time| log.add(Millis(time), &time.min(20).to_string()));
        assert_eq!((log.0.len(), &log.0[0], &log.0[9]), (10, &(Millis(11), "11".into()), &(Millis(29), "20".into())));
    }
}
