//! The house engine as an opponent.

use fastrand::Rng;
use shakmaty::{Chess, Move, Position, Square, attacks};

use super::{
    PAWN,
    candidates::equal_moves,
    search::{Search, likeliest_first},
};
use crate::chess::{Game, material_balance};

/// Chance picks among moves this close to the best, so that games differ.
const VARIETY: i32 = PAWN / 20;

/// Its move in the last position of `game`, if there is a legal one.
pub fn choose(game: &Game, rng: &mut Rng) -> Option<Move> {
    let position = game.position();
    let after = |legal: Move| {
        let mut next = position.clone();
        next.play_unchecked(legal);
        next
    };
    // The search has no history, so a return to an earlier position is scored here, as the draw it leads to.
    let repeats = |legal: Move| game.positions().contains(&after(legal));
    let equal = equal_moves(&mut Search::default(), position, repeats);
    let is_mate = |score: i32| score.abs() > 100 * PAWN;
    let liking = |&(legal, score): &(Move, i32)| {
        if is_mate(score) { score } else { score + cornering(&after(legal)) + rng.i32(0..=VARIETY) }
    };
    let liked = equal.iter().map(liking).zip(&equal).max_by_key(|(liking, _)| *liking).map(|(_, (legal, _))| *legal);
    liked.or_else(|| likeliest_first(position, position.legal_moves(), None).next())
}

/// Three plies do not reach a mate with queen or rook. Against a king with no pieces left, this prefers
/// the move that leaves it the least room and brings the other king closer.
fn cornering(after: &Chess) -> i32 {
    let (board, hunted) = (after.board(), after.turn());
    let (Some(king), Some(hunter)) = (board.king_of(hunted), board.king_of(!hunted)) else { return 0 };
    if after.us().intersects(board.sliders() | board.knights()) || material_balance(board, !hunted) < 5 {
        return 0;
    }
    let is_free = |square: &Square| board.attacks_to(*square, !hunted, board.occupied().without(king)).is_empty();
    let (mut room, mut frontier) = (shakmaty::Bitboard::from(king), vec![king]);
    while let Some(square) = frontier.pop() {
        for next in (attacks::king_attacks(square) & !room).into_iter().filter(is_free) {
            room.add(next);
            frontier.push(next);
        }
    }
    let apart = king.file().distance(hunter.file()) + king.rank().distance(hunter.rank());
    -4 * room.count() as i32 - 12 * apart as i32
}
