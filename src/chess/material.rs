//! Counting material.

use shakmaty::{Board, Color, Piece, Role};

/// The textbook value in pawns. The king is never traded, and counts for nothing.
pub const fn pawn_value(role: Role) -> i32 {
    match role {
        Role::Pawn => 1,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 5,
        Role::Queen => 9,
        Role::King => 0,
    }
}

fn lead_in(board: &Board, role: Role, side: Color) -> i32 {
    let count = |color| board.by_piece(Piece { color, role }).count() as i32;
    count(side) - count(!side)
}

/// How many pawns' worth `side` is ahead.
pub fn material_balance(board: &Board, side: Color) -> i32 {
    Role::ALL.into_iter().map(|role| lead_in(board, role, side) * pawn_value(role)).sum()
}

/// The men that `side` has more of, dearest first. Unlike a list of captures, this stays true after a
/// promotion and in a game from a set-up position.
pub fn material_surplus(board: &Board, side: Color) -> Vec<Role> {
    material_won(&Board::empty(), board, side)
}

/// The men that `side` has won from `before` to `after`, dearest first. Like men that both sides lose cancel out.
pub fn material_won(before: &Board, after: &Board, side: Color) -> Vec<Role> {
    let won = |role| (lead_in(after, role, side) - lead_in(before, role, side)).max(0) as usize;
    Role::ALL.into_iter().rev().flat_map(|role| std::iter::repeat_n(role, won(role))).collect()
}

#[cfg(test)]
mod tests {
    use shakmaty::Position;

    use super::*;
    use crate::testing::position;

    #[test]
    fn counts_the_difference() {
        let position = position("1n2k3/pp6/8/8/8/8/P7/R2QK3 w");
        assert_eq!(material_balance(position.board(), Color::White), 10);
        assert_eq!(material_surplus(position.board(), Color::White), [Role::Queen, Role::Rook]);
        assert_eq!(material_surplus(position.board(), Color::Black), [Role::Knight, Role::Pawn]);
    }

    #[test]
    fn what_was_won_leaves_out_even_trades_and_an_earlier_lead() {
        let (before, after) = (position("rn2k3/p7/8/8/8/8/P7/RB1QK3 w"), position("1n2k3/8/8/8/8/8/8/R2QK3 w"));
        let won = Color::ALL.map(|side| material_won(before.board(), after.board(), side));
        assert_eq!(won, [[Role::Rook], [Role::Bishop]]);
    }
}
