//! A queen that was lost: what anyone who watched the game remembers, whether or not a move got a mark for it.

use shakmaty::{Color, Position, Role};

use super::Review;
use crate::chess::{Score, material_balance, played};

/// In pawns. A queen for a rook and a pawn is lost; for a rook and a piece it is traded.
const LOSS: i32 = 3;

/// A trade is over this many plies after the capture, even with a check in between.
const TRADE_PLIES: usize = 3;

/// How many of the owner's moves before the capture may be to blame.
const BLAMED_MOVES: usize = 3;

const BLAME_CP: i32 = 100;

impl Review {
    /// The plies at which `side`'s queen was taken for too little.
    pub(super) fn queen_captures(&self, side: Color) -> impl Iterator<Item = usize> {
        (0..self.game().plies()).filter(move |&ply| self.wins_queen(ply) && self.mover(ply) != side)
    }

    /// Whether this move is the one to blame for a lost queen.
    pub fn loses_queen(&self, ply: usize) -> bool {
        let captures = (ply + 1..self.game().plies()).step_by(2).take(BLAMED_MOVES);
        captures.filter(|&it| self.wins_queen(it)).any(|it| self.blamed_for_queen(it) == Some(ply))
    }

    pub(super) fn wins_queen(&self, ply: usize) -> bool {
        let (game, owner) = (self.game(), !self.mover(ply));
        let before = |back| material_balance(game.position_at(ply.saturating_sub(back)).board(), owner);
        game.moves().get(ply).is_some_and(|made| made.capture() == Some(Role::Queen))
            && before(1).min(before(TRADE_PLIES)) - self.balance_after_trade(ply) >= LOSS
    }

    /// The most that the owner has soon after a capture. Where the game stops, Stockfish's line goes on.
    fn balance_after_trade(&self, capture: usize) -> i32 {
        let (game, owner) = (self.game(), !self.mover(capture));
        let onward = self.best_line(game.plies()).map_or(&[][..], |line| &line.moves);
        let mut position = game.position_at(capture).clone();
        let balances = game.moves()[capture..].iter().chain(onward).take(1 + TRADE_PLIES).map(|&made| {
            position = played(&position, made);
            material_balance(position.board(), owner)
        });
        balances.max().unwrap_or_default()
    }

    /// The owner's last move before the capture at which Stockfish had a better one that keeps the material.
    pub(super) fn blamed_for_queen(&self, capture: usize) -> Option<usize> {
        let (owner, left) = (!self.mover(capture), self.balance_after_trade(capture));
        (0..capture).rev().step_by(2).take(BLAMED_MOVES).find(|&ply| {
            self.comparison(ply).is_some_and(|moment| {
                let line = moment.best.moves.iter().take(capture + 2 - ply);
                let end = line.fold(moment.position().clone(), |position, &made| played(&position, made));
                // A sound sacrifice may score a little less than the best move, or mate a little later.
                let is_worse = match [moment.played.score, moment.best.score].map(|score| score.seen_by(owner)) {
                    [Score::Mate(1..), _] => false,
                    [Score::Cp(played), Score::Cp(best)] => best.saturating_sub(played) >= BLAME_CP,
                    [played, best] => played < best,
                };
                is_worse && material_balance(end.board(), owner) - left >= LOSS
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::Color::*;

    use crate::{chess::Score::*, review::testing::confirmed};

    const QUEENS: &str = "3qr1k1/5ppp/8/8/3n4/8/5PPP/1Q2RBK1 w";

    #[test]
    fn a_trade_is_no_loss_even_where_the_game_stops_in_the_middle_of_it() {
        let lost = |sans, lines: &[_]| confirmed(QUEENS, sans, lines).queen_captures(White).collect::<Vec<_>>();
        assert_eq!(lost("Qb6 Qxb6 h3", &[]), [1]);
        assert_eq!(lost("Qb8 Qxb8 Rxe8+ Qxe8", &[]), [1]);
        assert_eq!(lost("Qd1 Nf5 Qxd8 Rxd8", &[]), [0; 0]);
        assert_eq!(lost("Qd1 Nf5 h3 Qxd1", &[vec![], vec![], vec![], vec![], vec![(Cp(0), "Rxd1")]]), [0; 0]);
    }

    #[test]
    fn a_sound_sacrifice_is_blamed_on_no_move() {
        for (best, after) in [(Cp(420), Cp(400)), (Mate(2), Mate(3))] {
            let lines = [vec![(best, "h3 h6")], vec![(after, "Qxb6 h3")], vec![(after, "h3")]];
            assert!(!confirmed(QUEENS, "Qb6 Qxb6", &lines).loses_queen(0), "{after:?}");
        }
    }

    #[test]
    fn the_move_that_allowed_the_fork_is_blamed_and_not_the_kings_step() {
        let lines = [
            vec![(Cp(0), "h3 h6")],
            vec![(Cp(-900), "Ne2+ Kh1 Nxc1")],
            vec![(Cp(-900), "Kh1 Nxc1 h3")],
            vec![(Cp(-950), "Nxc1")],
            vec![(Cp(-950), "h3")],
        ];
        let review = confirmed("3q2k1/5ppp/8/8/3n4/8/5PPP/1Q4K1 w", "Qc1 Ne2+ Kf1 Nxc1", &lines);
        assert_eq!([0, 1, 2, 3].map(|ply| review.loses_queen(ply)), [true, false, false, false]);
    }
}
