//! Driving a king to the edge, which no shallow search finds by itself.

use shakmaty::{Bitboard, Board, Color, Square, attacks};

use super::material_balance;

/// How near `hunter` is to mate, in about centipawns: the less room the other king has and the closer the kings
/// are, the higher. `None` unless the other side has no pieces left and is a rook or more behind.
pub fn cornering(board: &Board, hunter: Color) -> Option<i32> {
    let (king, own_king) = (board.king_of(!hunter)?, board.king_of(hunter)?);
    if board.by_color(!hunter).intersects(board.sliders() | board.knights()) || material_balance(board, hunter) < 5 {
        return None;
    }
    let is_free = |square: &Square| board.attacks_to(*square, hunter, board.occupied().without(king)).is_empty();
    let (mut room, mut frontier) = (Bitboard::from(king), vec![king]);
    while let Some(square) = frontier.pop() {
        for next in (attacks::king_attacks(square) & !room).into_iter().filter(is_free) {
            room.add(next);
            frontier.push(next);
        }
    }
    let apart = king.file().distance(own_king.file()) + king.rank().distance(own_king.rank());
    Some(-4 * room.count() as i32 - 12 * apart as i32)
}
