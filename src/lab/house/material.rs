//! The second referee: a search of material alone, deeper than the guard's and with no node cap.

use shakmaty::{Chess, Move, Position};

use crate::{
    chess::{
        material_balance,
        search::{AlphaBeta, Search},
    },
    house::PAWN,
};

fn material(position: &Chess) -> i32 {
    PAWN * material_balance(position.board(), position.turn())
}

/// For each of `moves`, whether it ends with less than the mover has now and less than another move keeps.
pub fn losing(position: &Chess, moves: &[Move], plies: i32) -> Vec<bool> {
    let mut search = Search::new(material, u32::MAX);
    let mut score = |legal, window| search.score(position, legal, plies, window).unwrap_or_default();
    let now = material(position);
    let falls: Vec<bool> = moves.iter().map(|&legal| score(legal, AlphaBeta::test(now - 1)) < now).collect();
    if falls.contains(&false) {
        return falls;
    }
    // Every move loses something, so the least loss is the measure.
    let best = moves.iter().fold(None, |best: Option<i32>, &legal| {
        best.max(Some(score(legal, best.map_or(AlphaBeta::FULL, AlphaBeta::above))))
    });
    let best = best.unwrap_or(now);
    moves.iter().map(|&legal| score(legal, AlphaBeta::test(best - 1)) < best).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{chess::parse_uci, testing::position};

    #[test]
    fn a_loss_counts_only_if_it_could_be_avoided() {
        for (fen, ucis, expected) in [
            ("4k3/8/8/8/6p1/8/7P/4K1N1 w", ["g1f3", "g1e2"], [true, false]),
            ("r3k3/2N4p/8/8/8/8/7P/4K3 b", ["e8f8", "e8f7"], [false, false]),
        ] {
            let position = position(fen);
            assert_eq!(losing(&position, &ucis.map(|uci| parse_uci(&position, uci).unwrap()), 4), expected, "{fen}");
        }
    }
}
