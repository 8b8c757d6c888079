//! Driving a king to the edge, which no shallow search finds by itself.

use shakmaty::{Bitboard, Board, Color, attacks};

use super::material_balance;

/// How near `hunter` is to mate, in about centipawns: the less room the other king has and the closer the kings
/// are, the higher. `None` unless the other side has no pieces left and is a rook or more behind.
pub fn cornering(board: &Board, hunter: Color) -> Option<i32> {
    let (king, own_king) = (board.king_of(!hunter)?, board.king_of(hunter)?);
    if board.by_color(!hunter).intersects(board.sliders() | board.knights()) || material_balance(board, hunter) < 5 {
        return None;
    }
    let occupied = board.occupied().without(king);
    let reach = |from| board.piece_at(from).map_or(Bitboard::EMPTY, |man| attacks::attacks(from, man, occupied));
    let attacked = board.by_color(hunter).into_iter().map(reach).fold(Bitboard::EMPTY, |all, more| all | more);
    let (mut room, mut frontier) = (Bitboard::from(king), Bitboard::from(king));
    while let Some(square) = frontier.pop_front() {
        let next = attacks::king_attacks(square) & !attacked & !room;
        (room, frontier) = (room | next, frontier | next);
    }
    let apart = king.file().distance(own_king.file()) + king.rank().distance(own_king.rank());
    Some(-4 * room.count() as i32 - 12 * apart as i32)
}
