//! How long each move took.

use serde::{Deserialize, Serialize};

use super::Millis;

/// In milliseconds, as far as it is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[Option<u64>; 2]", into = "[Option<u64>; 2]")]
pub struct MoveTime {
    pub spent: Option<u64>,
    /// On the mover's clock after the move.
    pub left: Option<u64>,
}

impl From<[Option<u64>; 2]> for MoveTime {
    fn from([spent, left]: [Option<u64>; 2]) -> MoveTime {
        MoveTime { spent, left }
    }
}

impl From<MoveTime> for [Option<u64>; 2] {
    fn from(time: MoveTime) -> [Option<u64>; 2] {
        [time.spent, time.left]
    }
}

impl MoveTime {
    /// As a command in a PGN comment: the clock, or else the time spent.
    pub fn command(self) -> Option<String> {
        let (name, ms) = self.left.map(|left| ("clk", left)).or(self.spent.map(|spent| ("emt", spent)))?;
        let seconds = ms.saturating_add(500) / 1_000;
        Some(format!("[%{name} {}:{:02}:{:02}]", seconds / 3_600, seconds / 60 % 60, seconds % 60))
    }
}

/// Times the move that is being thought about. Like a [`Clock`](super::Clock), it stands still when it is read back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Stopwatch {
    counted: u64,
    #[serde(skip)]
    since: Option<Millis>,
}

impl Stopwatch {
    pub fn is_at_zero(&self) -> bool {
        self.counted == 0
    }

    pub fn start(&mut self, now: Millis) {
        self.since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: Millis) {
        self.counted = self.counted.saturating_add(self.since.take().map_or(0, |since| now.since(since)));
    }

    /// Gives what it has counted, unless it has not run, and begins again from zero.
    pub fn lap(&mut self, now: Millis) -> Option<u64> {
        let was_running = self.since.is_some();
        self.stop(now);
        let counted = std::mem::take(&mut self.counted);
        self.since = was_running.then_some(now);
        (was_running || counted > 0).then_some(counted)
    }
}
