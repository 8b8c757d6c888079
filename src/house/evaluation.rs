//! Material, and a small bonus for the centre and development. In hundredths of a pawn.

use shakmaty::{Bitboard, Board, Chess, Color, Position, Rank};

use super::{NODE_CAP, PAWN};
use crate::chess::{material_balance, search::Search};

/// c3 to f6.
const WIDE_CENTRE: Bitboard = Bitboard(0x0000_3c3c_3c3c_0000);
/// The b, c and g files of both back ranks.
const CASTLED: Bitboard = Bitboard(0x4600_0000_0000_0046);

/// A search with the house engine's own evaluation and cap.
pub fn search() -> Search {
    Search::new(evaluate, NODE_CAP)
}

/// For the side to move.
fn evaluate(position: &Chess) -> i32 {
    let (board, side) = (position.board(), position.turn());
    PAWN * material_balance(board, side) + bonus(board, side) - bonus(board, !side)
}

fn bonus(board: &Board, side: Color) -> i32 {
    let count = |men: Bitboard| (men & board.by_color(side)).count() as i32;
    let minors = board.knights() | board.bishops();
    let far_ranks = Bitboard::from(side.relative_rank(Rank::Sixth)) | side.relative_rank(Rank::Seventh);
    let king = if board.queens().intersects(board.by_color(!side)) {
        15 * count(board.kings() & CASTLED)
    } else {
        6 * count(board.kings() & WIDE_CENTRE)
    };
    12 * count(board.pawns() & Bitboard::CENTER)
        + 10 * count(board.pawns() & far_ranks)
        + 6 * count(minors & WIDE_CENTRE)
        - 8 * count(minors & side.backrank())
        + king
}
