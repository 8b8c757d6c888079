//! Static exchange evaluation: what a run of captures on one square comes to. Pins are not seen.

use shakmaty::{Bitboard, Board, Color, Move, Role, Square};

use super::pawn_value;

/// The men of `side` that attack `square`, directly or through one another.
pub fn xray_attackers(board: &Board, square: Square, side: Color) -> Bitboard {
    let mut found = Bitboard::EMPTY;
    loop {
        let more = board.attacks_to(square, side, board.occupied() & !found) & !found;
        if more.is_empty() {
            return found;
        }
        found |= more;
    }
}

/// In pawns, for the man on `from` that takes on `to`. Either side stops when going on would cost it.
pub fn static_exchange(board: &Board, from: Square, to: Square) -> i32 {
    board.role_at(to).map_or(0, |victim| capture(board, from, to, victim, board.occupied()))
}

/// [`static_exchange`] for a capture.
pub fn capture_gain(board: &Board, capture: Move) -> i32 {
    capture.from().map_or(0, |from| static_exchange(board, from, capture.to()))
}

fn capture(board: &Board, from: Square, to: Square, victim: Role, occupied: Bitboard) -> i32 {
    let Some(taker) = board.piece_at(from) else { return 0 };
    let occupied = occupied.without(from);
    let answers = board.attacks_to(to, !taker.color, occupied) & occupied;
    let cheapest = Role::ALL.into_iter().find_map(|role| (answers & board.by_role(role)).first());
    match cheapest {
        Some(_) if taker.role == Role::King => 0,
        Some(back) => pawn_value(victim) - capture(board, back, to, taker.role, occupied).max(0),
        None => pawn_value(victim),
    }
}

/// The most that the other side wins by taking the man on `square`.
pub fn at_stake(board: &Board, square: Square) -> i32 {
    let Some(side) = board.color_at(square) else { return 0 };
    let takers = board.attacks_to(square, !side, board.occupied());
    takers.into_iter().map(|from| static_exchange(board, from, square)).fold(0, i32::max)
}

#[cfg(test)]
mod tests {
    use shakmaty::{Position, Square::*};

    use super::*;
    use crate::testing::position;

    #[test]
    fn counts_the_men_behind() {
        let doubled = position("3r2k1/8/8/3n4/8/8/3R4/3R2K1 w");
        assert_eq!(xray_attackers(doubled.board(), D5, Color::White).count(), 2);
        assert_eq!(static_exchange(doubled.board(), D2, D5), 3);
        let single = position("3r2k1/8/8/3n4/8/8/3R4/6K1 w");
        assert_eq!((static_exchange(single.board(), D2, D5), at_stake(single.board(), D5)), (-2, 0));
    }

    #[test]
    fn a_king_takes_back_only_where_it_may() {
        assert_eq!(at_stake(position("6k1/5p2/8/8/8/5Q2/8/6K1 w").board(), F7), 0);
        assert_eq!(at_stake(position("6k1/5p2/8/8/2B5/5Q2/8/6K1 w").board(), F7), 1);
    }
}
