//! Which squares each side controls, and what that puts in danger. These are quick guesses: pins are not seen.

use shakmaty::{Bitboard, Board, ByColor, ByRole, Color, Role, Square, attacks};

use crate::chess::at_stake;

#[derive(Default)]
pub struct AttackMap {
    by_role: ByRole<Bitboard>,
    pub once: Bitboard,
    twice: Bitboard,
}

impl AttackMap {
    pub fn of(board: &Board, side: Color) -> AttackMap {
        let mut control = AttackMap::default();
        for role in Role::ALL {
            for square in board.by_piece(role.of(side)) {
                let attacked = attacks::attacks(square, role.of(side), board.occupied());
                control.twice |= control.once & attacked;
                control.once |= attacked;
                control.by_role[role] |= attacked;
            }
        }
        control
    }

    /// Where a man of `side` and `role` can go without being taken.
    fn landings(board: &Board, control: &ByColor<AttackMap>, side: Color, role: Role) -> Bitboard {
        control[side].by_role[role] & !board.by_color(side) & !control[!side].once
    }

    /// Whether a knight of `side` can safely attack two of king, queen and rooks.
    pub fn has_knight_fork(board: &Board, control: &ByColor<AttackMap>, side: Color) -> bool {
        let targets = board.by_color(!side) & (board.rooks_and_queens() | board.kings());
        let mut landings = AttackMap::landings(board, control, side, Role::Knight).into_iter();
        landings.any(|square| (attacks::knight_attacks(square) & targets).more_than_one())
    }

    pub fn safe_checks(board: &Board, control: &ByColor<AttackMap>, side: Color) -> usize {
        let Some(king) = board.king_of(!side) else { return 0 };
        let checks = |role: Role| {
            attacks::attacks(king, role.of(!side), board.occupied()) & AttackMap::landings(board, control, side, role)
        };
        [Role::Knight, Role::Bishop, Role::Rook, Role::Queen].into_iter().map(|role| checks(role).count()).sum()
    }

    /// Whether the queen of `side` has a guarded square next to the other king, which is how most mates look.
    pub fn has_queen_contact(board: &Board, control: &ByColor<AttackMap>, side: Color) -> bool {
        let landings =
            control[side].by_role.queen & control[side].twice & !board.by_color(side) & !control[!side].twice;
        board.king_of(!side).is_some_and(|king| attacks::king_attacks(king).intersects(landings))
    }

    /// How many squares the king of `side` can go to.
    pub fn flights(board: &Board, control: &ByColor<AttackMap>, side: Color) -> usize {
        AttackMap::landings(board, control, side, Role::King).count()
    }
}

/// What the other side wins by taking each of one side's men, in pawns.
pub struct EnPrise {
    by_square: [u8; 64],
    /// Those with something at stake.
    pub men: Bitboard,
    pub greatest: i32,
}

impl EnPrise {
    pub fn of(board: &Board, attacked: Bitboard) -> EnPrise {
        let mut stakes = EnPrise { by_square: [0; 64], men: Bitboard::EMPTY, greatest: 0 };
        for square in attacked & !board.kings() {
            let stake = at_stake(board, square);
            stakes.by_square[usize::from(square)] = stake as u8;
            stakes.men.set(square, stake > 0);
            stakes.greatest = stakes.greatest.max(stake);
        }
        stakes
    }

    pub fn on(&self, square: Square) -> i32 {
        self.by_square[usize::from(square)].into()
    }

    pub fn greatest_beside(&self, square: Square) -> i32 {
        self.men.without(square).into_iter().map(|other| self.on(other)).max().unwrap_or(0)
    }
}
