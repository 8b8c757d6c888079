//! The house engine as an opponent.

use fastrand::Rng;
use shakmaty::{Move, Position};

use super::{PAWN, candidates::equal_moves, search};
use crate::chess::{Game, cornering, search::likeliest_first};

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
    let equal = equal_moves(&mut search(), position, repeats);
    let is_mate = |score: i32| score.abs() > 100 * PAWN;
    let liking = |&(legal, score): &(Move, i32)| {
        // Three plies do not reach a mate with queen or rook.
        let cornered = cornering(after(legal).board(), position.turn()).unwrap_or(0);
        if is_mate(score) { score } else { score + cornered + rng.i32(0..=VARIETY) }
    };
    let liked = equal.iter().map(liking).zip(&equal).max_by_key(|(liking, _)| *liking).map(|(_, (legal, _))| *legal);
    liked.or_else(|| likeliest_first(position, position.legal_moves(), None).next())
}
