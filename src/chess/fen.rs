//! The one way in for a position written as text.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};
use shakmaty::{
    CastlingMode, Chess, EnPassantMode, Position, PositionError, PositionErrorKinds, Setup,
    fen::{Fen, ParseFenError},
    zobrist::Zobrist64,
};
use thiserror::Error;

/// Why a FEN was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum FenError {
    #[error("the board is malformed")]
    Board,
    #[error("the side to move is malformed")]
    Turn,
    #[error("the castling rights are malformed")]
    Castling,
    #[error("the en passant square is malformed")]
    EnPassant,
    #[error("the move counters are malformed")]
    Counters,
    #[error("not a FEN")]
    Shape,
    #[error("a king is missing")]
    MissingKing,
    #[error("a side has several kings")]
    TooManyKings,
    #[error("a pawn stands on a back rank")]
    PawnOnBackRank,
    #[error("the side that is not to move is in check")]
    OppositeCheck,
    #[error("no move could have given this check")]
    ImpossibleCheck,
    #[error("a side has more pieces than promotions allow")]
    TooMuchMaterial,
}

impl From<ParseFenError> for FenError {
    fn from(error: ParseFenError) -> FenError {
        match error {
            ParseFenError::InvalidBoard | ParseFenError::InvalidPocket => FenError::Board,
            ParseFenError::InvalidTurn => FenError::Turn,
            ParseFenError::InvalidCastling => FenError::Castling,
            ParseFenError::InvalidEpSquare => FenError::EnPassant,
            ParseFenError::InvalidHalfmoveClock | ParseFenError::InvalidFullmoves => FenError::Counters,
            ParseFenError::InvalidFen | ParseFenError::InvalidRemainingChecks => FenError::Shape,
        }
    }
}

impl From<PositionErrorKinds> for FenError {
    fn from(kinds: PositionErrorKinds) -> FenError {
        [
            (PositionErrorKinds::EMPTY_BOARD | PositionErrorKinds::MISSING_KING, FenError::MissingKing),
            (PositionErrorKinds::TOO_MANY_KINGS, FenError::TooManyKings),
            (PositionErrorKinds::PAWNS_ON_BACKRANK, FenError::PawnOnBackRank),
            (PositionErrorKinds::OPPOSITE_CHECK, FenError::OppositeCheck),
            (PositionErrorKinds::IMPOSSIBLE_CHECK, FenError::ImpossibleCheck),
            (PositionErrorKinds::TOO_MUCH_MATERIAL, FenError::TooMuchMaterial),
        ]
        .into_iter()
        .find_map(|(kind, error)| kinds.intersects(kind).then_some(error))
        .unwrap_or(FenError::Shape)
    }
}

/// Stockfish reads the counters into an `int`. Larger ones are cut down rather than refused, so that every
/// position of a game can be read back from its FEN.
const MAX_COUNTER: NonZeroU32 = NonZeroU32::new(99_999).unwrap();

/// The fields of a FEN, whether or not they make a legal position.
pub(super) fn parse_setup(text: &str) -> Result<Setup, FenError> {
    Ok(Fen::from_ascii(text.split_whitespace().collect::<Vec<_>>().join(" ").as_bytes())?.into_setup())
}

/// Reads a FEN. Missing counters are filled in, and castling or en passant rights that the position
/// cannot have are dropped: false castling rights would hang Stockfish.
pub fn parse_fen(text: &str) -> Result<Chess, FenError> {
    let mut setup = parse_setup(text)?;
    setup.halfmoves = setup.halfmoves.min(MAX_COUNTER.get());
    setup.fullmoves = setup.fullmoves.min(MAX_COUNTER);
    setup
        .position(CastlingMode::Standard)
        .or_else(PositionError::ignore_invalid_castling_rights)
        .or_else(PositionError::ignore_invalid_ep_square)
        .map_err(|error| error.kinds().into())
}

/// The FEN, with an en passant square only where the capture is legal.
pub fn to_fen(position: &Chess) -> String {
    Fen::from_position(position, EnPassantMode::Legal).to_string()
}

/// The same for a position however it was reached. It never changes, so it can be stored.
pub fn polyglot_key(position: &Chess) -> u64 {
    position.zobrist_hash::<Zobrist64>(EnPassantMode::Legal).0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mends_what_is_harmless() {
        for (written, read) in [
            ("4k3/8/8/8/8/8/8/R3K3", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"),
            (" 4k3/8/8/8/8/8/8/R3K3\u{a0}b  KQkq -\n", "4k3/8/8/8/8/8/8/R3K3 b Q - 0 1"),
            ("4k3/8/8/8/8/8/8/R3K3 w - e6 3 9", "4k3/8/8/8/8/8/8/R3K3 w - - 3 9"),
            ("4k3/8/8/8/8/8/8/R3K3 w - - 0 4000000000", "4k3/8/8/8/8/8/8/R3K3 w - - 0 99999"),
        ] {
            assert_eq!(to_fen(&parse_fen(written).unwrap()), read);
        }
    }

    #[test]
    fn names_the_cause_of_a_refusal() {
        for (written, cause) in [
            ("hello", FenError::Board),
            ("4k3/8/8/8/8/8/8/4K3 x", FenError::Turn),
            ("4k3/8/8/8/8/8/8/4K3 w - - 0 x", FenError::Counters),
            ("8/8/8/8/8/8/8/4K3 w", FenError::MissingKing),
            ("4k3/8/8/8/8/8/8/K3K3 w", FenError::TooManyKings),
            ("P3k3/8/8/8/8/8/8/4K3 w", FenError::PawnOnBackRank),
            ("R3k3/8/8/8/8/8/8/4K3 w", FenError::OppositeCheck),
            ("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", FenError::TooMuchMaterial),
        ] {
            assert_eq!(parse_fen(written), Err(cause), "{written}");
        }
    }
}
