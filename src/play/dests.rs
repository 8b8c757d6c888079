//! Where a touched piece can go, now or as a premove.

use shakmaty::{Bitboard, CastlingSide, Chess, Color, Move, Position, Role, Square, attacks};

use crate::chess::squares_of;

/// A move as a finger makes it, which may or may not be legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveAttempt {
    pub from: Square,
    pub to: Square,
    pub promotion: Option<Role>,
}

impl MoveAttempt {
    pub fn to_move(self, position: &Chess) -> Option<Move> {
        let named = |legal: &Move| squares_of(*legal) == (self.from, self.to) && legal.promotion() == self.promotion;
        position.legal_moves().into_iter().find(named)
    }

    pub fn needs_promotion(self, position: &Chess) -> bool {
        position.board().pawns().contains(self.from) && Bitboard::BACKRANKS.contains(self.to)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dests {
    pub moves: Bitboard,
    pub captures: Bitboard,
    /// Squares that might be legal once the opponent has moved.
    pub premoves: Bitboard,
}

impl Dests {
    pub fn of(position: &Chess, from: Square) -> Dests {
        let mut dests = Dests::default();
        match position.board().piece_at(from) {
            Some(piece) if piece.color == position.turn() => {
                for legal in position.legal_moves().into_iter().filter(|legal| legal.from() == Some(from)) {
                    let targets = if legal.is_capture() { &mut dests.captures } else { &mut dests.moves };
                    targets.add(squares_of(legal).1);
                }
            }
            Some(piece) => {
                // The opponent's men may step aside, but the player's own stay unless they are taken.
                let own = position.board().by_color(piece.color);
                dests.premoves = attacks::attacks(from, piece, own) | steps(position, from, piece.role, piece.color);
            }
            None => {}
        }
        dests
    }

    pub fn contains(self, square: Square) -> bool {
        (self.moves | self.captures | self.premoves).contains(square)
    }
}

/// The moves that are not attacks: a pawn's steps, and castling.
pub(super) fn steps(position: &Chess, from: Square, role: Role, side: Color) -> Bitboard {
    match role {
        Role::Pawn => {
            let most = if from.rank().distance(side.backrank()) == 1 { 2 } else { 1 };
            (1..=most).filter_map(|ranks| from.offset(ranks * side.fold_wb(8, -8))).collect()
        }
        Role::King => CastlingSide::ALL
            .into_iter()
            .filter(|&wing| position.castles().has(side, wing))
            .map(|wing| wing.king_to(side))
            .collect(),
        _ => Bitboard::EMPTY,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_game, position, seeded};

    #[test]
    fn en_passant_is_a_capture() {
        let dests = Dests::of(&position("4k3/8/8/3pP3/8/8/8/4K3 w - d6"), Square::E5);
        assert_eq!((dests.moves, dests.captures), (Square::E6.into(), Square::D6.into()));
    }

    #[test]
    fn the_king_castles_by_two_squares_and_not_by_its_rook() {
        let dests = Dests::of(&position("4k3/8/8/8/8/8/8/4K2R w K"), Square::E1);
        assert!(dests.moves.contains(Square::G1) && !dests.contains(Square::H1));
    }

    proptest! {
        #![proptest_config(seeded(32))]

        #[test]
        fn every_legal_move_could_have_been_premoved(game in any_game(120)) {
            for pair in game.positions().windows(2) {
                for legal in pair[1].legal_moves() {
                    let (from, to) = squares_of(legal);
                    // En passant can lift one of the player's own pawns out of the way.
                    let own = |position: &Chess| position.board().by_color(pair[1].turn());
                    if (own(&pair[0]) & !pair[1].board().occupied()).is_empty() {
                        prop_assert!(Dests::of(&pair[0], from).premoves.contains(to));
                    }
                    prop_assert_eq!(MoveAttempt { from, to, promotion: legal.promotion() }.to_move(&pair[1]), Some(legal));
                }
            }
        }
    }
}
