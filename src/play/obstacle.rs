//! Why a man cannot move, or cannot go where a finger wants it.

use shakmaty::{Bitboard, CastlingSide, Chess, Position, Role, Square, attacks};

use super::{Dests, dests::steps};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// These men stand in its way.
    Blocked(Bitboard),
    /// It shields its king from them.
    Pinned { king: Square, by: Bitboard },
    /// They give check, and it does not help.
    InCheck { king: Square, by: Bitboard },
    /// The king would stand on these squares, or castle over them, and they are attacked.
    Attacked(Bitboard),
    /// The king would castle without the right to.
    CastlingLost,
    /// Such a man does not move that way.
    OutOfReach(Role),
}

impl Obstacle {
    /// For a man of the side to move that has no legal move at all.
    pub fn to_any_move(position: &Chess, from: Square) -> Option<Obstacle> {
        let role = position.board().role_at(from).filter(|_| position.us().contains(from))?;
        if Dests::of(position, from) != Dests::default() {
            return None;
        }
        let reach = position.board().attacks_from(from);
        let (near, open) = if role == Role::Pawn {
            let ahead = steps(position, from, role, position.turn()) & attacks::king_attacks(from);
            let prey = position.them() | Bitboard::from_iter(position.pseudo_legal_ep_square());
            (ahead, ahead & !position.board().occupied() | reach & prey)
        } else {
            (reach, reach & !position.us())
        };
        match open.first() {
            None => Some(Obstacle::Blocked(near)),
            Some(_) if role == Role::King => Some(Obstacle::Attacked(open)),
            Some(to) => Obstacle::to_move(position, from, to),
        }
    }

    /// For a man of the side to move, and a square that is not among its [`Dests`].
    pub fn to_move(position: &Chess, from: Square, to: Square) -> Option<Obstacle> {
        let (board, us) = (position.board(), position.turn());
        let man = board.piece_at(from).filter(|man| man.color == us && !Dests::of(position, from).contains(to))?;
        let en_passant = man.role == Role::Pawn && position.pseudo_legal_ep_square() == Some(to);
        let is_step = steps(position, from, man.role, us).contains(to);
        let is_aimed_at = attacks::attacks(from, man, Bitboard::EMPTY).contains(to)
            && (man.role != Role::Pawn || en_passant || position.them().contains(to));
        if !is_step && !is_aimed_at {
            return Some(lost_castling(position, from, to).unwrap_or(Obstacle::OutOfReach(man.role)));
        }
        let castles = is_step && man.role == Role::King;
        let crossed = attacks::between(from, to).with(to);
        let path = if castles { position.castles().path(us, CastlingSide::from_king_side(to > from)) } else { crossed };
        let prey = if is_step { Bitboard::EMPTY } else { position.them() & to };
        let blockers = path & board.occupied() & !prey;
        if blockers.any() {
            return Some(Obstacle::Blocked(blockers));
        }
        let king = board.king_of(us)?;
        if man.role == Role::King && !(castles && position.is_check()) {
            return Some(Obstacle::Attacked(crossed.into_iter().filter(|&it| attackers(position, it).any()).collect()));
        }
        let taken = if en_passant { Square::from_coords(to.file(), from.rank()) } else { to };
        let occupied = board.occupied().without(from).without(taken).with(to);
        let by = board.attacks_to(king, !us, occupied).without(taken);
        Some(if castles || by.intersects(position.checkers()) {
            Obstacle::InCheck { king, by: position.checkers() }
        } else {
            Obstacle::Pinned { king, by }
        })
    }

    /// The attacks that it comes from, each from a man to a square.
    pub fn attacks(self, position: &Chess) -> Vec<(Square, Square)> {
        match self {
            Obstacle::Pinned { king, by } | Obstacle::InCheck { king, by } => {
                by.into_iter().map(|man| (man, king)).collect()
            }
            Obstacle::Attacked(squares) => {
                squares.into_iter().filter_map(|square| Some((attackers(position, square).first()?, square))).collect()
            }
            Obstacle::Blocked(_) | Obstacle::CastlingLost | Obstacle::OutOfReach(_) => Vec::new(),
        }
    }
}

/// For a move that is out of reach. A side with no rook is hardly trying to castle.
fn lost_castling(position: &Chess, from: Square, to: Square) -> Option<Obstacle> {
    let (us, wing) = (position.turn(), CastlingSide::from_king_side(to > from));
    let is_home = from == us.fold_wb(Square::E1, Square::E8) && position.our(Role::King).contains(from);
    (is_home && to == wing.king_to(us) && position.our(Role::Rook).any()).then_some(Obstacle::CastlingLost)
}

/// Those who would give check if the king stood on `square`.
fn attackers(position: &Chess, square: Square) -> Bitboard {
    position.king_attackers(square, !position.turn(), position.board().occupied() & !position.our(Role::King))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use shakmaty::Square::*;

    use super::{Obstacle::*, *};
    use crate::testing::{any_game, position, seeded};

    #[test]
    fn names_what_holds_a_man_that_cannot_move() {
        for (fen, from, obstacle) in [
            ("4k3/8/8/8/8/8/P7/RN2K3 w", A1, Some(Blocked(Bitboard::from_iter([A2, B1])))),
            ("4k3/8/8/8/8/p7/P7/4K3 w", A2, Some(Blocked(A3.into()))),
            ("4k3/8/8/b7/8/2N5/8/4K3 w", C3, Some(Pinned { king: E1, by: A5.into() })),
            ("4k3/8/8/b7/8/8/7P/4K3 w", H2, Some(InCheck { king: E1, by: A5.into() })),
            ("1r2k3/8/8/8/8/8/P7/K7 w", A1, Some(Attacked(Bitboard::from_iter([B1, B2])))),
            ("4k3/8/8/b7/8/2B5/8/4K3 w", C3, None),
        ] {
            assert_eq!(Obstacle::to_any_move(&position(fen), from), obstacle, "{fen}");
        }
    }

    #[test]
    fn names_what_keeps_a_man_from_a_square() {
        for (fen, from, to, obstacle) in [
            ("4k3/8/8/8/p7/8/8/R3K3 w", A1, A6, Blocked(A4.into())),
            ("4k3/8/8/8/p7/8/P7/4K3 w", A2, A4, Blocked(A4.into())),
            ("4k3/8/8/8/8/8/P7/4K3 w", A2, B3, OutOfReach(Role::Pawn)),
            ("4k3/8/8/8/8/8/8/RN2K3 w Q", E1, C1, Blocked(B1.into())),
            ("4k3/8/8/8/8/8/8/R3K2R w Q", E1, G1, CastlingLost),
            ("1r2k3/8/8/8/8/8/8/4K3 b", E8, C8, CastlingLost),
            ("4k3/8/8/8/8/8/8/R3K2R w Q", E1, E3, OutOfReach(Role::King)),
            ("4k3/8/8/8/8/8/8/4K3 w", E1, G1, OutOfReach(Role::King)),
            ("3rk3/8/8/8/8/8/8/R3K3 w Q", E1, C1, Attacked(D1.into())),
            ("4k3/4r3/8/8/8/8/8/R3K3 w Q", E1, C1, InCheck { king: E1, by: E7.into() }),
            ("4k3/8/8/8/8/8/8/r3K3 w", E1, F1, Attacked(F1.into())),
            ("4k3/8/8/K2pP2r/8/8/8/8 w - d6", E5, D6, Pinned { king: A5, by: H5.into() }),
        ] {
            assert_eq!(Obstacle::to_move(&position(fen), from, to), Some(obstacle), "{fen}");
        }
    }

    proptest! {
        #![proptest_config(seeded(32))]

        #[test]
        fn every_move_is_legal_or_has_an_obstacle_to_show(game in any_game(150)) {
            let can_be_shown = |obstacle: Obstacle, position| match obstacle {
                Blocked(men) => men.any(),
                CastlingLost | OutOfReach(_) => true,
                _ => !obstacle.attacks(position).is_empty(),
            };
            for position in game.positions().iter().step_by(5) {
                for from in position.us() {
                    let dests = Dests::of(position, from);
                    let held = Obstacle::to_any_move(position, from);
                    prop_assert_eq!(held.is_some_and(|it| can_be_shown(it, position)), dests == Dests::default());
                    for to in !position.us() {
                        let shown = Obstacle::to_move(position, from, to).is_some_and(|it| can_be_shown(it, position));
                        prop_assert_ne!(shown, dests.contains(to));
                    }
                }
            }
        }
    }
}
