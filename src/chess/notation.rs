//! Writing moves for people and for engines.

use std::fmt;

use shakmaty::{Chess, Color, Move, Position, Square, san::SanPlus, uci::UciMove};

/// The letters for king, queen, rook, bishop and knight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceLetters(pub [char; 5]);

impl PieceLetters {
    pub const ENGLISH: PieceLetters = PieceLetters(['K', 'Q', 'R', 'B', 'N']);
    pub const NORWEGIAN: PieceLetters = PieceLetters(['K', 'D', 'T', 'L', 'S']);
    pub const FIGURINES: PieceLetters = PieceLetters(['♚', '♛', '♜', '♝', '♞']);

    fn translate(self, english: char) -> char {
        PieceLetters::ENGLISH.0.iter().position(|&letter| letter == english).map_or(english, |index| self.0[index])
    }
}

/// Standard algebraic notation, with `+` or `#`. The move must be legal in `position`.
pub fn to_san(position: &Chess, chosen: Move, letters: PieceLetters) -> String {
    let english = SanPlus::from_move(position.clone(), chosen).to_string();
    if letters == PieceLetters::ENGLISH { english } else { english.chars().map(|ch| letters.translate(ch)).collect() }
}

/// Castling is the king's two steps, which is all that Stockfish accepts.
pub fn to_uci(chosen: Move) -> String {
    UciMove::from_standard(chosen).to_string()
}

/// With a space between the moves.
pub fn to_uci_line(moves: &[Move]) -> String {
    moves.iter().copied().map(to_uci).collect::<Vec<_>>().join(" ")
}

/// The legal move that `uci` names, if there is one.
pub fn parse_uci(position: &Chess, uci: &str) -> Option<Move> {
    UciMove::from_ascii(uci.as_bytes()).ok()?.to_move(position).ok()
}

/// From and to as a player sees them. For castling, shakmaty's `to()` is the rook's square.
pub fn squares_of(chosen: Move) -> (Square, Square) {
    match UciMove::from_standard(chosen) {
        UciMove::Normal { from, to, .. } => (from, to),
        UciMove::Put { .. } | UciMove::Null => (chosen.to(), chosen.to()),
    }
}

/// The number of the move about to be played: `12.` for White and `12…` for Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveNumber {
    pub number: u32,
    pub side: Color,
}

impl MoveNumber {
    pub fn of(position: &Chess) -> MoveNumber {
        MoveNumber { number: position.fullmoves().get(), side: position.turn() }
    }
}

impl fmt::Display for MoveNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.number, self.side.fold_wb(".", "…"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::position;

    #[test]
    fn writes_norwegian_letters_and_leaves_files_alone() {
        let position = position("1n2k3/P7/8/8/8/8/8/2B1K2R w K");
        for (uci, san) in [("a7b8q", "axb8=D+"), ("c1b2", "Lb2"), ("h1h8", "Th8+"), ("e1g1", "O-O")] {
            assert_eq!(to_san(&position, parse_uci(&position, uci).unwrap(), PieceLetters::NORWEGIAN), san);
        }
    }

    #[test]
    fn castling_is_the_kings_two_steps() {
        let castling = parse_uci(&position("4k3/8/8/8/8/8/8/4K2R w K"), "e1g1").unwrap();
        assert_eq!(squares_of(castling), (Square::E1, Square::G1));
        assert_eq!(to_uci(castling), "e1g1");
    }
}
