//! Moves with three men. The tables give the result, and this chooses among the moves that keep it.

use std::cmp::Reverse;

use shakmaty::{Chess, Move, Position, Role, Square};

use super::Aim;
use crate::chess::{
    Game, played,
    tablebase::{self, Dtm},
};

/// An attacker that has got nowhere in so many plies moves its pawn, so that the defence is tried to its end.
pub(super) const PATIENCE: u32 = 4;

/// The legal moves, best first by the tables.
fn ranked(position: &Chess) -> Vec<(Move, Dtm)> {
    let judged = |legal| Some((legal, tablebase::probe_move(position, legal)?));
    let mut moves: Vec<_> = position.legal_moves().into_iter().filter_map(judged).collect();
    moves.sort_by_key(|(legal, dtm)| Reverse((dtm.merit(), legal.promotion())));
    moves
}

/// The moves that are as good as any.
pub(super) fn best_moves(position: &Chess) -> Vec<Move> {
    let moves = ranked(position);
    moves.iter().take_while(|(_, dtm)| *dtm == moves[0].1).map(|&(legal, _)| legal).collect()
}

fn is_drawn(game: &Game) -> bool {
    game.verdict().is_some_and(|verdict| verdict.winner.is_none())
}

/// A move that ends the game in a draw. The tables know nothing of repetition and the fifty moves.
pub(super) fn drawing_move(game: &Game) -> Option<Move> {
    game.position().legal_moves().into_iter().find(|&legal| game.after(&[legal]).is_ok_and(|after| is_drawn(&after)))
}

/// How far a king's move ends from the square in front of the pawn.
fn distance_to_pawn(position: &Chess, made: Move) -> u32 {
    let board = position.board();
    let ahead = |pawn: Square| pawn.offset(board.color_at(pawn)?.fold_wb(8, -8));
    let steps = |to: Square| to.distance(made.to()) * 8 + to.file().distance(made.to().file());
    board.pawns().first().and_then(ahead).map_or(0, steps)
}

/// The attacker's move in a drawn position: the one that leaves fewest ways to hold, and does not end the game.
pub(super) fn most_testing(game: &Game) -> Option<Move> {
    let position = game.position();
    best_moves(position).into_iter().max_by_key(|&made| {
        let after = played(position, made);
        let replies = ranked(&after);
        let losing = replies.iter().filter(|(_, dtm)| *dtm != Dtm::Draw).count();
        let (is_push, is_new) = (made.role() == Role::Pawn, !game.positions().contains(&after));
        let goes_on = !replies.is_empty() && replies.iter().all(|(reply, _)| !reply.is_capture());
        let is_due = is_push && position.halfmoves() >= PATIENCE;
        let ways_to_hold = Reverse(if losing == 0 { usize::MAX } else { replies.len() - losing });
        (
            goes_on,
            replies.is_empty(),
            is_due,
            is_new,
            ways_to_hold,
            Reverse(distance_to_pawn(position, made)),
            made.promotion(),
        )
    })
}

/// The move that a hint shows.
pub(super) fn advice(game: &Game, aim: Aim) -> Option<Move> {
    let position = game.position();
    if aim == Aim::Draw {
        return best_moves(position)
            .into_iter()
            .min_by_key(|&made| (!made.is_capture(), distance_to_pawn(position, made)));
    }
    let mut moves = ranked(position);
    // A pawn that can safely run should, even where the mate comes later.
    let runs = |made: &Move| made.role() == Role::Pawn && made.promotion().is_none_or(|role| role == Role::Queen);
    moves.sort_by_key(|(made, dtm)| !(matches!(dtm, Dtm::Win(_)) && runs(made)));
    let still_wins = |(made, dtm): &&(Move, Dtm)| {
        matches!(dtm, Dtm::Win(_))
            && game.after(&[*made]).is_ok_and(|after| !is_drawn(&after) && drawing_move(&after).is_none())
    };
    moves.iter().find(still_wins).or(moves.first()).map(|&(made, _)| made)
}
