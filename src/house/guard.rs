//! The question asked before a losing move.

use shakmaty::{Chess, Move, Position};

use super::{EQUAL_WITHIN, PLIES, SECOND_LOOK_PLIES, THIRD_LOOK_PLIES, search};
use crate::chess::{
    material_balance,
    search::{AlphaBeta, MATE, OutOfNodes, Search, likeliest_first},
};

/// How a move loses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// The player's move, then the best play for both sides until the loss is there.
    pub line: Vec<Move>,
}

/// Where a line leaves the player, the worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum LineEnd {
    Mated,
    /// The change in the balance of material.
    Pawns(i32),
    Mates,
}

fn outcome(position: &Chess, line: &[Move]) -> LineEnd {
    let (player, mut end) = (position.turn(), position.clone());
    line.iter().for_each(|&legal| end.play_unchecked(legal));
    match (end.is_checkmate(), end.turn() == player) {
        (true, true) => LineEnd::Mated,
        (true, false) => LineEnd::Mates,
        _ => LineEnd::Pawns(material_balance(end.board(), player) - material_balance(position.board(), player)),
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// No loss within the horizon, or no better move. It does not mean that the move is safe.
    Nothing,
    Loses(Warning),
    /// A loss was found, and a longer look did not bear it out.
    Withdrawn,
    /// The node cap came first. The guard never warns on an unfinished search.
    Unfinished,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guarded {
    pub finding: Finding,
    pub nodes: u32,
}

impl Guarded {
    pub fn warning(self) -> Option<Warning> {
        if let Finding::Loses(warning) = self.finding { Some(warning) } else { None }
    }
}

/// Warns if `chosen`, which must be legal, gets the player mated or loses a pawn or more, and is not
/// equal to the best move.
pub fn guard(position: &Chess, chosen: Move) -> Guarded {
    let mut search = search();
    let finding = match losing_line(&mut search, position, chosen, PLIES) {
        Err(OutOfNodes) => Finding::Unfinished,
        Ok(None) => Finding::Nothing,
        Ok(Some(line)) => {
            let line = most_direct(&mut search, position, &line).ok().flatten().unwrap_or(line);
            match losing_line(&mut search, position, chosen, SECOND_LOOK_PLIES) {
                Ok(None) => Finding::Withdrawn,
                Ok(Some(_)) if comes_back(&mut search, position, &line).unwrap_or(false) => Finding::Withdrawn,
                _ => Finding::Loses(Warning { line: without_tail(position, line) }),
            }
        }
    };
    Guarded { finding, nodes: search.nodes() }
}

/// The score of `first` for its mover, and the line that it leads.
fn best_line(search: &mut Search, position: &Chess, first: Move, plies: i32) -> Result<(i32, Vec<Move>), OutOfNodes> {
    let score = search.score(position, first, plies, AlphaBeta::FULL)?;
    Ok((score, [&[first], search.continuation()].concat()))
}

fn losing_line(
    search: &mut Search,
    position: &Chess,
    chosen: Move,
    plies: i32,
) -> Result<Option<Vec<Move>>, OutOfNodes> {
    let (score, line) = best_line(search, position, chosen, plies)?;
    if outcome(position, &line) >= LineEnd::Pawns(0) {
        return Ok(None);
    }
    // One clearly better move settles it, so the best need not be found.
    let equal = score + EQUAL_WITHIN;
    for other in likeliest_first(position, position.legal_moves(), None).filter(|&other| other != chosen) {
        if search.score(position, other, plies, AlphaBeta::test(equal))? > equal {
            return Ok(Some(line));
        }
    }
    Ok(None)
}

/// Whether the line loses only a late pawn, and a longer search makes its first move equal to the best after all.
fn comes_back(search: &mut Search, position: &Chess, line: &[Move]) -> Result<bool, OutOfNodes> {
    let Some(early @ &[chosen, _, _]) = line.get(..3) else { return Ok(false) };
    if outcome(position, line) != LineEnd::Pawns(-1) || outcome(position, early) < LineEnd::Pawns(0) {
        return Ok(false);
    }
    let mut best = -MATE;
    for other in likeliest_first(position, position.legal_moves(), None) {
        best = best.max(search.score(position, other, PLIES, AlphaBeta::above(best))?);
    }
    let worse = best - EQUAL_WITHIN - 1;
    Ok(search.score(position, chosen, THIRD_LOOK_PLIES, AlphaBeta::test(worse))? > worse)
}

/// The search may put off a capture that cannot run away. A line that takes at once and wins as much is
/// easier to follow.
fn most_direct(search: &mut Search, position: &Chess, line: &[Move]) -> Result<Option<Vec<Move>>, OutOfNodes> {
    let &[chosen, reply, ..] = line else { return Ok(None) };
    let loss = outcome(position, line);
    if reply.is_capture() || loss == LineEnd::Mated {
        return Ok(None);
    }
    let mut after = position.clone();
    after.play_unchecked(chosen);
    for capture in likeliest_first(&after, after.capture_moves(), None) {
        let direct = [vec![chosen], best_line(search, &after, capture, PLIES - 1)?.1].concat();
        if outcome(position, &direct) <= loss {
            return Ok(Some(direct));
        }
    }
    Ok(None)
}

/// Drops the moves after the loss is complete, but never in the middle of an exchange on one square.
fn without_tail(position: &Chess, mut line: Vec<Move>) -> Vec<Move> {
    let loss = outcome(position, &line);
    let is_complete = |&plies: &usize| {
        !line[plies..].iter().any(|later| later.to() == line[plies - 1].to())
            && outcome(position, &line[..plies]) == loss
    };
    line.truncate((2..line.len()).find(is_complete).unwrap_or(line.len()));
    line
}
