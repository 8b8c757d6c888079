//! A game's name in links and in storage.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use thiserror::Error;

/// Written as sixteen hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct GameId(u64);

impl GameId {
    pub fn random(rng: &mut fastrand::Rng) -> GameId {
        GameId(rng.u64(1..))
    }

    /// The same id for the same text, in every release and on every device.
    pub fn stable(text: &str) -> GameId {
        GameId(fnv(FNV_START, text))
    }
}

pub(crate) const FNV_START: u64 = 0xcbf2_9ce4_8422_2325;

/// Carries a 64-bit FNV-1a hash on through `text`.
pub(crate) fn fnv(hash: u64, text: &str) -> u64 {
    text.bytes().fold(hash, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("a game's id is hexadecimal")]
pub struct ParseGameIdError;

impl FromStr for GameId {
    type Err = ParseGameIdError;

    fn from_str(text: &str) -> Result<GameId, ParseGameIdError> {
        u64::from_str_radix(text, 16).map(GameId).map_err(|_| ParseGameIdError)
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> String {
        id.to_string()
    }
}

impl TryFrom<String> for GameId {
    type Error = ParseGameIdError;

    fn try_from(text: String) -> Result<GameId, ParseGameIdError> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stable_id_never_changes() {
        assert_eq!(GameId::stable("a").to_string(), "af63dc4c8601ec8c");
        assert_eq!("af63dc4c8601ec8c".parse(), Ok(GameId::stable("a")));
    }
}
