//! Reviews with scripted scores, for the tests of this module.

use shakmaty::{Move, Position};

use super::{Moment, Review, Stage, plan::PlannedSearch};
use crate::{
    chess::{Game, Score, to_fen},
    testing::game,
    uci::{Answer, Line},
};

pub fn moment(fen: &str, best: (Score, &str), played: (Score, &str)) -> Moment {
    let line = |(score, sans)| Line { score, moves: game(fen, sans).moves().to_vec() };
    Moment::new(&game(fen, ""), line(best), line(played))
}

/// A review in which each position has been searched once, at the last stage, and given these lines.
pub fn confirmed(fen: &str, sans: &str, lines: &[Vec<(Score, &str)>]) -> Review {
    let mut review = Review::new(game(fen, sans));
    for (position, lines) in lines.iter().enumerate() {
        let from = to_fen(review.game().position_at(position));
        let line = |&(score, sans)| Line { score, moves: game(&from, sans).moves().to_vec() };
        review.searches[position][Stage::Confirm as usize] = lines.iter().map(line).collect();
    }
    review
}

pub fn answer(lines: &[(Score, Move)]) -> Answer {
    let lines: Vec<_> = lines.iter().map(|&(score, first)| Line { score, moves: vec![first] }).collect();
    Answer { chosen: lines[0].moves[0], lines, depth: 1, nodes: 1 }
}

/// A move that was not played, if there is one.
pub fn other_move(game: &Game, position: usize) -> Move {
    let legal = game.position_at(position).legal_moves();
    *legal.iter().find(|&legal| game.moves().get(position) != Some(legal)).unwrap_or(&legal[0])
}

/// Runs the plan to its end against an engine that never picks the move played, and lists the steps.
pub fn finish(review: &mut Review, score: impl Fn(PlannedSearch) -> Score) -> Vec<PlannedSearch> {
    let mut steps = Vec::new();
    while let Some(search) = review.next_search() {
        assert!(!steps.contains(&search), "{search:?} is asked for twice");
        steps.push(search);
        review.take(search, answer(&[(score(search), other_move(review.game(), search.position))]));
    }
    steps
}

pub fn fools_mate() -> Review {
    let mut review = Review::new(game("", "f3 e5 g4 Qh4#"));
    finish(&mut review, |search| [Score::Cp(20), Score::Cp(-60), Score::Cp(-60), Score::Mate(-1)][search.position]);
    review
}
