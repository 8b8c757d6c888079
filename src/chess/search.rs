//! Alpha-beta under a budget of nodes. Nothing here depends on time or chance, so a position always
//! gets the same answer.

use shakmaty::{Chess, Move, MoveList, Position, Role};

use super::pawn_value;

/// After the plies that are asked for, captures, promotions and answers to check are followed this far.
pub const CAPTURE_PLIES: i32 = 6;
/// The score of giving mate now. Each ply on the way takes one off.
pub const MATE: i32 = 30_000;
/// Longer than any line that is searched.
const MAX_PLY: usize = 16;
/// What shakmaty's `MoveList` holds.
const MAX_MOVES: usize = 270;

/// The scores that matter to the caller: those above `alpha` and below `beta`. A score outside is a bound.
#[derive(Clone, Copy)]
pub struct AlphaBeta {
    alpha: i32,
    beta: i32,
}

impl AlphaBeta {
    pub const FULL: AlphaBeta = AlphaBeta::above(-MATE);

    /// Exact scores above `floor`.
    pub const fn above(floor: i32) -> AlphaBeta {
        AlphaBeta { alpha: floor, beta: MATE }
    }

    /// Only whether the score is above `limit`, which is the cheapest thing to ask.
    pub const fn test(limit: i32) -> AlphaBeta {
        AlphaBeta { alpha: limit, beta: limit + 1 }
    }

    const fn for_opponent(self) -> AlphaBeta {
        AlphaBeta { alpha: -self.beta, beta: -self.alpha }
    }
}

/// The budget is spent, and the search that met it has no result.
#[derive(Debug)]
pub struct OutOfNodes;

pub struct Search {
    evaluate: fn(&Chess) -> i32,
    cap: u32,
    nodes: u32,
    /// For each ply, the last quiet move that refuted something there.
    killers: [Option<Move>; MAX_PLY],
    /// For each ply, the best line found from there.
    lines: [Vec<Move>; MAX_PLY],
}

impl Search {
    /// `evaluate` scores a position for the side to move.
    pub fn new(evaluate: fn(&Chess) -> i32, cap: u32) -> Search {
        Search { evaluate, cap, nodes: 0, killers: Default::default(), lines: Default::default() }
    }

    pub const fn nodes(&self) -> u32 {
        self.nodes
    }

    /// The score of a legal move for its mover, the move being the first of `plies`.
    pub fn score(&mut self, position: &Chess, first: Move, plies: i32, window: AlphaBeta) -> Result<i32, OutOfNodes> {
        self.after(position, first, plies, 0, window)
    }

    /// The best play after the move last scored, if that score was inside its window.
    pub fn continuation(&self) -> &[Move] {
        &self.lines[1]
    }

    fn after(
        &mut self,
        from: &Chess,
        legal: Move,
        depth: i32,
        ply: usize,
        window: AlphaBeta,
    ) -> Result<i32, OutOfNodes> {
        if self.nodes >= self.cap {
            return Err(OutOfNodes);
        }
        self.nodes += 1;
        let mut next = from.clone();
        next.play_unchecked(legal);
        Ok(-self.node(&next, depth - 1, ply + 1, window.for_opponent())?)
    }

    /// At `depth` zero and below, the side to move may stand still unless it is in check, and otherwise
    /// only captures and promotes.
    fn node(&mut self, position: &Chess, depth: i32, ply: usize, mut window: AlphaBeta) -> Result<i32, OutOfNodes> {
        self.lines[ply].clear();
        if position.halfmoves() >= 100 && !position.is_checkmate() || is_dead(position) {
            return Ok(0);
        }
        let in_check = position.is_check();
        let may_stand = depth <= 0 && !in_check;
        let mut best = if may_stand { (self.evaluate)(position) } else { -MATE };
        // With a piece on the board stalemate is too rare to look for at every leaf.
        if may_stand && best >= window.beta && has_a_piece(position) {
            return Ok(best);
        }
        let mut moves = position.legal_moves();
        if moves.is_empty() {
            return Ok(if in_check { ply as i32 - MATE } else { 0 });
        }
        if depth <= -CAPTURE_PLIES {
            return Ok((self.evaluate)(position));
        }
        if may_stand {
            moves.retain(|legal| legal.is_capture() || legal.is_promotion());
        }
        for legal in likeliest_first(position, moves, self.killers[ply]) {
            window.alpha = window.alpha.max(best);
            if best >= window.beta {
                break;
            }
            let score = self.after(position, legal, depth, ply, window)?;
            best = best.max(score);
            if score >= window.beta {
                if !legal.is_capture() {
                    self.killers[ply] = Some(legal);
                }
            } else if score > window.alpha {
                self.lines.swap(ply, ply + 1);
                self.lines[ply].insert(0, legal);
            }
        }
        Ok(best)
    }
}

fn is_dead(position: &Chess) -> bool {
    position.board().pawns().is_empty() && position.is_insufficient_material()
}

fn has_a_piece(position: &Chess) -> bool {
    position.us().intersects(position.board().sliders() | position.board().knights())
}

/// The moves in the order most likely to end a search early. Each is picked when asked for, since most
/// searches stop after the first few.
pub fn likeliest_first(
    position: &Chess,
    mut moves: MoveList,
    killer: Option<Move>,
) -> impl Iterator<Item = Move> + use<> {
    let mut promise = [0; MAX_MOVES];
    for (slot, &legal) in promise.iter_mut().zip(&moves) {
        *slot = if Some(legal) == killer { 50 } else { promise_of(position, legal) };
    }
    std::iter::from_fn(move || {
        let last = moves.len().checked_sub(1)?;
        let next = (0..=last).max_by_key(|&index| promise[index])?;
        promise[next] = promise[last];
        Some(moves.swap_remove(next))
    })
}

/// Captures that look sound, then quiet moves and unsound captures.
fn promise_of(position: &Chess, legal: Move) -> i8 {
    let won = legal.capture().map_or(0, pawn_value) + legal.promotion().map_or(0, pawn_value);
    let staked = pawn_value(legal.role());
    let board = position.board();
    let is_defended = || board.attacks_to(legal.to(), !position.turn(), board.occupied()).any();
    (if won == 0 {
        i32::from(legal.role() != Role::King)
    } else if won >= staked || !is_defended() {
        60 + 3 * won - staked / 3
    } else {
        won - staked
    }) as i8
}
