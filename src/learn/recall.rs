//! When a unit is passed, and when its test comes back.

use serde::{Deserialize, Serialize};

use super::Stars;
use crate::chess::Millis;

/// Long enough to mean another day, whatever the hour.
const PUT_OFF_MS: u64 = 12 * 3_600_000;
/// Puzzles are drawn so that three in ten are missed, so fewer in a row would say little.
const MISSES_TO_SLIP: u8 = 3;

/// `None` if the test is failed. One miss is allowed where there are four tasks or more.
pub fn test_stars(unaided: usize, tasks: usize) -> Option<Stars> {
    match tasks.saturating_sub(unaided) {
        0 if tasks > 0 => Some(Stars(3)),
        1 if tasks >= 4 => Some(Stars(2)),
        _ => None,
    }
}

/// How a unit's idea has held since its test was last taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recall {
    /// Of the latest change.
    pub at: Millis,
    /// First tries in a row that went wrong, in puzzles and own positions.
    misses: u8,
    /// When the test is to be taken again.
    due: Option<Millis>,
}

impl Recall {
    pub fn after_test(is_passed: bool, now: Millis) -> Recall {
        Recall { at: now, misses: 0, due: (!is_passed).then_some(Millis(now.0.saturating_add(PUT_OFF_MS))) }
    }

    pub fn after_answer(self, is_unaided: bool, now: Millis) -> Recall {
        let misses = if is_unaided { 0 } else { self.misses.saturating_add(1) };
        Recall { at: now, misses, due: self.due.or((misses >= MISSES_TO_SLIP).then_some(now)) }
    }

    /// A time too far ahead was set while the clock was wrong.
    pub fn is_due(self, now: Millis) -> bool {
        self.due.is_some_and(|due| due <= now || due.since(now) > PUT_OFF_MS)
    }
}
