//! What is wrong with a position, a move or a file, in words. The app and the lab say the same.

use super::Catalog;
use crate::chess::{
    FenError,
    pgn::{Cause, FileError, MoveError},
};

impl Catalog {
    pub fn fen_error(&self, error: FenError) -> String {
        let id = match error {
            FenError::Board => "fen-board",
            FenError::Turn => "fen-turn",
            FenError::Castling => "fen-castling",
            FenError::EnPassant => "fen-en-passant",
            FenError::Counters => "fen-counters",
            FenError::Shape => "fen-shape",
            FenError::MissingKing => "fen-missing-king",
            FenError::TooManyKings => "fen-too-many-kings",
            FenError::PawnOnBackRank => "fen-pawn-on-back-rank",
            FenError::OppositeCheck => "fen-opposite-check",
            FenError::ImpossibleCheck => "fen-impossible-check",
            FenError::TooMuchMaterial => "fen-too-much-material",
        };
        self.format(id, &[])
    }

    pub fn move_error(&self, error: MoveError, written: &str) -> String {
        let id = match error {
            MoveError::Unreadable => "pgn-move-unreadable",
            MoveError::UnknownLetter => "pgn-move-unknown-letter",
            MoveError::Illegal => "pgn-move-illegal",
            MoveError::Ambiguous => "pgn-move-ambiguous",
            MoveError::MissingPromotion => "pgn-move-missing-promotion",
        };
        self.format(id, &[("written", &written)])
    }

    pub fn game_fault(&self, cause: Cause, written: &str) -> String {
        let id = match cause {
            Cause::Move(error) => return self.move_error(error, written),
            Cause::Position(error) => return self.fen_error(error),
            Cause::InVariation => "pgn-in-variation",
            Cause::NullMove => "pgn-null-move",
            Cause::UnclosedComment => "pgn-unclosed-comment",
            Cause::UnclosedVariation => "pgn-unclosed-variation",
            Cause::ConflictingResult => "pgn-conflicting-result",
            Cause::Variant => "pgn-variant",
            Cause::TooLong => "pgn-too-long",
            Cause::TooDeep => "pgn-too-deep",
        };
        self.format(id, &[("written", &written)])
    }

    pub fn file_error(&self, error: FileError) -> String {
        let id = match error {
            FileError::TooLarge => "pgn-too-large",
            FileError::Packed => "pgn-packed",
            FileError::NotText => "pgn-not-text",
            FileError::NoGames => "pgn-no-games",
        };
        self.format(id, &[])
    }
}
