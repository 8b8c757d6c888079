//! The moves that are about as good as the best.

use shakmaty::{Chess, Move, Position};

use super::{EQUAL_WITHIN, MAX_CANDIDATES, PLIES, search};
use crate::chess::{
    search::{AlphaBeta, Search, likeliest_first},
    squares_of,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates {
    /// In square order, which tells nothing of their rank. Empty if the game is over, or if the node cap
    /// came before any move had been searched.
    pub moves: Vec<Move>,
    pub nodes: u32,
}

pub fn candidates(position: &Chess) -> Candidates {
    let mut search = search();
    let mut moves: Vec<Move> = Vec::new();
    for (equal, _) in equal_moves(&mut search, position, |_| false) {
        // Two promotions on one square would be one arrow.
        if moves.len() < MAX_CANDIDATES
            && let Err(place) = moves.binary_search_by_key(&squares_of(equal), |&listed| squares_of(listed))
        {
            moves.insert(place, equal);
        }
    }
    Candidates { moves, nodes: search.nodes() }
}

/// The equal moves and their scores, best first. A move that `draws` scores zero unsearched.
///
/// One ply is searched before all of them, so that there is something to answer from at the node cap.
pub(super) fn equal_moves(search: &mut Search, position: &Chess, draws: impl Fn(Move) -> bool) -> Vec<(Move, i32)> {
    let mut order: Vec<Move> = likeliest_first(position, position.legal_moves(), None).collect();
    let mut finished: Vec<(Move, i32)> = Vec::new();
    for plies in [1, PLIES] {
        let mut scored: Vec<(Move, i32)> = Vec::new();
        for &legal in &order {
            let window = scored.first().map_or(AlphaBeta::FULL, |(_, best)| AlphaBeta::above(best - EQUAL_WITHIN - 1));
            let Ok(score) = (if draws(legal) { Ok(0) } else { search.score(position, legal, plies, window) }) else {
                break;
            };
            scored.insert(scored.partition_point(|(_, other)| *other >= score), (legal, score));
        }
        if scored.len() == order.len() || finished.is_empty() {
            order = scored.iter().map(|(legal, _)| *legal).collect();
            finished = scored;
        }
    }
    let best = finished.first().map_or(0, |(_, best)| *best);
    finished.retain(|(_, score)| best - score <= EQUAL_WITHIN);
    finished
}
