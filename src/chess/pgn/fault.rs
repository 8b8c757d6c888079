//! What can be wrong with a file, and with a game in it.

use super::MoveError;
use crate::chess::{FenError, MoveNumber};

/// Why a file is refused whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    Packed,
    NotText,
    NoGames,
}

impl FileError {
    pub const fn message_id(self) -> &'static str {
        match self {
            FileError::TooLarge => "pgn-too-large",
            FileError::Packed => "pgn-packed",
            FileError::NotText => "pgn-not-text",
            FileError::NoGames => "pgn-no-games",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The move at which the reading stopped. `None` for a fault in the game as a whole.
    pub at: Option<MoveNumber>,
    /// The move, word or name that is at fault, as written.
    pub written: String,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Move(MoveError),
    NullMove,
    /// An illegal or ambiguous move off the main line, all of which is read.
    InVariation,
    UnclosedComment,
    UnclosedVariation,
    /// The tag, the closing result and the board do not agree. All the moves are read.
    ConflictingResult,
    Variant,
    Position(FenError),
    TooLong,
    TooDeep,
}

impl Cause {
    pub const fn message_id(self) -> &'static str {
        match self {
            Cause::Move(error) => error.message_id(),
            Cause::InVariation => "pgn-in-variation",
            Cause::NullMove => "pgn-null-move",
            Cause::UnclosedComment => "pgn-unclosed-comment",
            Cause::UnclosedVariation => "pgn-unclosed-variation",
            Cause::ConflictingResult => "pgn-conflicting-result",
            Cause::Variant => "pgn-variant",
            Cause::Position(error) => error.message_id(),
            Cause::TooLong => "pgn-too-long",
            Cause::TooDeep => "pgn-too-deep",
        }
    }

    /// After any other fault, the moves before it are a game worth keeping.
    pub const fn refuses_game(self) -> bool {
        matches!(self, Cause::Variant | Cause::Position(_) | Cause::TooLong | Cause::TooDeep)
    }
}
