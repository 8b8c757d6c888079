//! How much help a player has at the board.

use serde::{Deserialize, Serialize};
use thiserror::Error;

/// Each level includes those below it. Stored as 0 to 3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum HelpLevel {
    #[default]
    Off,
    Guard,
    Candidates,
    BestMove,
}

impl HelpLevel {
    pub const ALL: [HelpLevel; 4] = [HelpLevel::Off, HelpLevel::Guard, HelpLevel::Candidates, HelpLevel::BestMove];

    /// Above its own level the guard is the player's choice.
    pub fn has_guard(self, above_level_one: bool) -> bool {
        self == HelpLevel::Guard || self > HelpLevel::Guard && above_level_one
    }
}

impl From<HelpLevel> for u8 {
    fn from(level: HelpLevel) -> u8 {
        level as u8
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("a help level is 0 to 3")]
pub struct InvalidHelpLevel;

impl TryFrom<u8> for HelpLevel {
    type Error = InvalidHelpLevel;

    fn try_from(number: u8) -> Result<HelpLevel, InvalidHelpLevel> {
        HelpLevel::ALL.get(usize::from(number)).copied().ok_or(InvalidHelpLevel)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_guard_is_off_without_help_and_a_choice_above_its_level() {
        assert_eq!(HelpLevel::ALL.map(|level| level.has_guard(true)), [false, true, true, true]);
        assert_eq!(HelpLevel::ALL.map(|level| level.has_guard(false)), [false, true, false, false]);
    }
}
