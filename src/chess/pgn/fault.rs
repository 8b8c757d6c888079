//! What can be wrong with a file, and with a game in it.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::MoveError;
use crate::chess::{FenError, MoveNumber};

/// Why a file is refused whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum FileError {
    #[error("the file is too large")]
    TooLarge,
    #[error("the file is an archive")]
    Packed,
    #[error("the file is not text")]
    NotText,
    #[error("the file holds no games")]
    NoGames,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The move at which the reading stopped. `None` for a fault in the game as a whole.
    pub at: Option<MoveNumber>,
    /// The move, word or name that is at fault, as written.
    pub written: String,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum Cause {
    #[error(transparent)]
    Move(MoveError),
    #[error("null move")]
    NullMove,
    /// An illegal or ambiguous move off the main line, all of which is read.
    #[error("a variation has an unplayable move")]
    InVariation,
    #[error("a comment is never closed")]
    UnclosedComment,
    #[error("a variation is never closed")]
    UnclosedVariation,
    /// The tag, the closing result and the board do not agree. All the moves are read.
    #[error("the results disagree")]
    ConflictingResult,
    #[error("not standard chess")]
    Variant,
    #[error(transparent)]
    Position(FenError),
    #[error("the game is too long")]
    TooLong,
    #[error("the variations are nested too deeply")]
    TooDeep,
}

impl Cause {
    /// After any other fault, the moves before it are a game worth keeping.
    pub const fn refuses_game(self) -> bool {
        matches!(self, Cause::Variant | Cause::Position(_) | Cause::TooLong | Cause::TooDeep)
    }
}
