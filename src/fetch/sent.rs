//! What a site sends: games, or a reason why not.

use thiserror::Error;

use crate::chess::Millis;

/// A game that a site has sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sent {
    /// What the site orders its games by.
    pub time: Millis,
    pub pgn: Result<String, LeftOut>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LeftOut {
    Variant,
    Aborted,
    InPlay,
    /// It came without moves that can be read.
    Unreadable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum FetchError {
    #[error("the name or the game is not known")]
    Unknown,
    #[error("it is gone for good")]
    Gone,
    #[error("the site asks for a pause")]
    TooOften,
    #[error("the device is offline")]
    Offline,
    /// A refusal that the browser may not show to a page looks the same.
    #[error("the site does not answer")]
    NoAnswer,
    #[error("the answer was cut short")]
    Cut,
    #[error("the site answered {0}")]
    Refused(u16),
    #[error("the answer is not understood")]
    Garbled,
}

impl FetchError {
    pub const fn of_status(status: u16) -> FetchError {
        match status {
            404 => FetchError::Unknown,
            410 => FetchError::Gone,
            429 => FetchError::TooOften,
            _ => FetchError::Refused(status),
        }
    }
}

impl From<serde_json::Error> for FetchError {
    fn from(error: serde_json::Error) -> FetchError {
        if error.is_eof() { FetchError::Cut } else { FetchError::Garbled }
    }
}
