//! Finishing a won ending. The network has no plan, and the more it trusts itself, the surer it is to shuffle
//! a win into a draw.

use shakmaty::{Chess, Color, Move, Position};

use crate::chess::{
    Game, cornering, material_balance, played,
    search::{AlphaBeta, MATE, OutOfNodes, Search},
};

/// With this many pawns in hand, a friend plays to win.
pub const AHEAD: i32 = 3;

/// For each depth. A deeper search that meets it is done without.
const NODE_CAP: u32 = 40_000;

/// More than [`cornering`] ever takes off, so that a hunt is always a gain.
const HUNT: i32 = 400;

/// The moves that make most headway within `plies`. `None` unless the side to move is [`AHEAD`], and faces at most
/// one piece besides pawns.
pub fn winning_moves(game: &Game, plies: u8) -> Option<Vec<Move>> {
    let (position, board) = (game.position(), game.position().board());
    let pieces = position.them() & !board.pawns() & !board.kings();
    if plies == 0 || pieces.more_than_one() || material_balance(board, position.turn()) < AHEAD {
        return None;
    }
    let legal = position.legal_moves().to_vec();
    let mates_within = |&plies: &u8| best(game, &legal, plies).is_ok_and(|(_, score)| score > MATE - i32::from(plies));
    let plies = (2..plies).step_by(2).find(mates_within).unwrap_or(plies);
    // Of moves that come to the same, the shallower searches keep those that get there first.
    let narrow = |moves: Vec<Move>, plies: u8| best(game, &moves, plies).map_or(moves, |(best, _)| best);
    Some((1..=plies).rev().step_by(2).fold(legal, narrow))
}

/// The best of `moves`, and their score.
fn best(game: &Game, moves: &[Move], plies: u8) -> Result<(Vec<Move>, i32), OutOfNodes> {
    let mut search = Search::new(headway, NODE_CAP);
    let (mut best, mut top) = (Vec::new(), -MATE);
    for &legal in moves {
        let window = AlphaBeta::above((top - 1).max(-MATE));
        let score =
            if repeats(game, legal) { 0 } else { search.score(game.position(), legal, plies.into(), window)? };
        if score > top {
            (best, top) = (vec![legal], score);
        } else if score == top {
            best.push(legal);
        }
    }
    Ok((best, top))
}

/// The search has no history. This is a return to an earlier position, or lets the answer make one for the third time.
fn repeats(game: &Game, legal: Move) -> bool {
    let times = |position: &Chess| game.positions().iter().filter(|&seen| seen == position).count();
    let after = played(game.position(), legal);
    times(&after) > 0 || after.legal_moves().into_iter().any(|answer| times(&played(&after, answer)) > 1)
}

/// For the side to move, in centipawns. Without a rook or a queen, a pawn is to be promoted before any hunt.
fn headway(position: &Chess) -> i32 {
    let (board, us) = (position.board(), position.turn());
    let hunt = |side: Color| {
        let own = board.by_color(side);
        let is_ready = own.intersects(board.rooks_and_queens()) || own.is_disjoint(board.pawns());
        is_ready.then(|| cornering(board, side)).flatten().map_or(0, |cornered| HUNT + cornered)
    };
    100 * material_balance(board, us) + hunt(us) - hunt(!us)
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::{
        chess::{Ending, Verdict, to_uci},
        friends::{Friend, choose, network::Network},
        testing::game,
    };

    fn amir(game: &Game, seed: u64) -> Move {
        choose(Network::shipped().unwrap(), Friend::STRONGEST.setting(), game, &mut Rng::with_seed(seed)).unwrap()
    }

    #[test]
    fn the_strongest_friend_neither_repeats_nor_stalemates() {
        for (fen, sans) in [
            ("8/8/8/8/8/4Q3/8/4K2k w", "Qe2 Kg1 Qf2+ Kh1 Qe2 Kg1"),
            ("k7/P7/1P1K4/2P5/8/8/8/8 w", "Ke6 Kb7 Kd7 Ka8"),
            ("6k1/8/5Q2/8/8/8/8/4K3 w", "Qe7 Kh8 Qf8+ Kh7 Qf7+ Kh8 Qe7 Kg8"),
        ] {
            let game = game(fen, sans);
            for chosen in (0..2).map(|seed| amir(&game, seed)) {
                let after = played(game.position(), chosen);
                assert!(!after.is_stalemate() && !game.positions().contains(&after), "{fen}: {}", to_uci(chosen));
            }
        }
    }

    #[test]
    fn the_strongest_friend_mates_a_king_that_defends_itself() {
        for fen in ["8/8/8/4k3/8/8/8/3QK3 w", "8/8/8/4k3/8/8/8/R3K3 w"] {
            let mut game = game(fen, "");
            while game.verdict().is_none() {
                let is_hunter = game.position().turn().is_white();
                let chosen = if is_hunter {
                    amir(&game, 1)
                } else {
                    best(&game, &game.position().legal_moves(), 3).unwrap().0[0]
                };
                game.play(chosen).unwrap();
            }
            assert_eq!(game.verdict(), Some(Verdict::win(Color::White, Ending::Checkmate)), "{fen}");
        }
    }

    #[test]
    fn nothing_is_searched_outside_a_won_ending_or_without_foresight() {
        for (fen, plies) in
            [("", 4), ("4k3/8/8/8/8/8/PP6/4K3 w", 4), ("1n2k1n1/8/8/8/8/8/8/R2QK3 w", 4), ("4k3/8/8/8/8/8/8/3QK3 w", 0)]
        {
            assert_eq!(winning_moves(&game(fen, ""), plies), None, "{fen}");
        }
    }
}
