//! Following each man from one position to the next, so that it slides instead of being redrawn.

use shakmaty::{Board, Piece, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrackedPiece {
    pub id: u32,
    pub piece: Piece,
    pub square: Square,
}

/// The men of `board`, each under the id of the nearest like man that left its square. The order of
/// those that remain is kept, since moving an element in the page would cut its animation short.
pub fn track_pieces(before: &[TrackedPiece], board: &Board) -> Vec<TrackedPiece> {
    let mut men = before.to_vec();
    let is_placed = |man: &TrackedPiece| board.piece_at(man.square) == Some(man.piece);
    let mut next_id = before.last().map_or(0, |man| man.id + 1);
    for (square, piece) in board.clone() {
        if men.iter().any(|man| man.square == square && man.piece == piece) {
            continue;
        }
        let departed = men.iter_mut().filter(|man| man.piece == piece && !is_placed(man));
        match departed.min_by_key(|man| man.square.distance(square)) {
            Some(man) => man.square = square,
            None => {
                men.push(TrackedPiece { id: next_id, piece, square });
                next_id += 1;
            }
        }
    }
    men.retain(is_placed);
    men
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use shakmaty::Position;

    use super::*;
    use crate::testing::{any_game, game, seeded};

    #[test]
    fn castling_moves_two_men_and_makes_none() {
        let game = game("4k3/8/8/8/8/8/8/R3K2R w KQ", "O-O");
        let before = track_pieces(&[], game.start().board());
        let after = track_pieces(&before, game.position().board());
        let moved: Vec<_> =
            before.iter().zip(&after).filter(|(a, b)| a != b).map(|(a, b)| (a.square, b.square)).collect();
        assert_eq!(moved, [(Square::E1, Square::G1), (Square::H1, Square::F1)]);
    }

    proptest! {
        #![proptest_config(seeded(32))]

        #[test]
        fn the_men_are_the_board_after_any_jump(game in any_game(150), plies in prop::collection::vec(0..150usize, 8)) {
            let mut men = Vec::new();
            for ply in plies {
                let board = game.position_at(ply).board();
                men = track_pieces(&men, board);
                prop_assert_eq!(men.len(), board.occupied().count());
                prop_assert_eq!(&men.iter().map(|man| (man.square, man.piece)).collect::<Board>(), board);
                prop_assert!(men.is_sorted_by(|a, b| a.id < b.id));
            }
        }
    }
}
