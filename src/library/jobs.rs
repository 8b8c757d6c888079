//! What the device remembers of its own doings: the long jobs that are not done, and what has gone wrong.

use serde::{Deserialize, Serialize};

use super::{
    GameId,
    format::{Format, Local, Stored},
};
use crate::chess::Millis;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Jobs {
    /// The queue, in order.
    pub reviews: Vec<GameId>,
    /// Own names that were added or removed, and that the imported games may not yet agree with.
    pub own_names: Vec<String>,
    /// One has been asked for, and has not left the app.
    pub backup: bool,
    /// These two cannot go on after a restart, since a page cannot keep the file. They are only reported.
    pub import: bool,
    pub restore: bool,
}

impl Stored for Jobs {
    const FORMAT: Format = Format::FIRST;
}

impl Local for Jobs {
    const KEY: &'static str = "sjakk.jobs";
}

/// The latest errors, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ErrorLog(pub Vec<(Millis, String)>);

impl Stored for ErrorLog {
    const FORMAT: Format = Format::FIRST;
}

impl Local for ErrorLog {
    const KEY: &'static str = "sjakk.errors";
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
    fn the_log_keeps_the_latest_different_errors() {
        let mut log = ErrorLog::default();
        (0..30).for_each(|time| log.add(Millis(time), &time.min(20).to_string()));
        assert_eq!((log.0.len(), &log.0[0], &log.0[9]), (10, &(Millis(11), "11".into()), &(Millis(29), "20".into())));
    }
}
