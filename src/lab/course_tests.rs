//! No problem in «Lær sjakk» refuses a second solution: shakmaty says so of the mates, and Stockfish of the rest.

use shakmaty::{Chess, Move, Position};

use super::stockfish::LabEngine;
use crate::{
    chess::{Game, Score, mates, played, to_uci},
    learn::{Aim, Lesson, Problem, course},
    uci::{Job, Limit, Line},
};

/// In centipawns behind the best move. A move that is refused loses at least the first, and an accepted one at most the second.
const REFUSED: i32 = 100;
const ACCEPTED: i32 = 150;
const DEPTH: u8 = 8;

/// Each problem at each of the solver's turns, with the number of turns that are left.
fn turns() -> impl Iterator<Item = (&'static Problem, Game, usize)> {
    let lessons = course().iter().flat_map(|unit| unit.lessons.iter().chain(&unit.spares));
    lessons.filter_map(|lesson| if let Lesson::Problem(it) = lesson { Some(it) } else { None }).flat_map(|problem| {
        let ((start, opening), answers) =
            (problem.start(), Vec::from_iter((0..).map_while(|found| problem.turn(found))));
        let mut game = start.after(opening.as_slice()).unwrap();
        let mut turns = Vec::new();
        for (found, &(_, answer)) in answers.iter().enumerate() {
            turns.push((problem, game.clone(), answers.len() - found));
            let reply = problem.judge(&game, answer).unwrap();
            game = game.after(&[answer]).and_then(|game| game.after(reply.as_slice())).unwrap();
        }
        turns
    })
}

fn mates_within(position: &Chess, tried: Move, moves: usize) -> bool {
    let after = played(position, tried);
    let replies = after.legal_moves();
    let all_lose = || replies.iter().all(|&reply| mates(&played(&after, reply)).next().is_some());
    after.is_checkmate() || moves == 2 && !replies.is_empty() && all_lose()
}

#[test]
fn a_mate_takes_every_move_that_mates_in_time_and_no_other() {
    for (problem, game, left) in turns().filter(|(problem, ..)| problem.aim == Aim::Mate) {
        for tried in game.position().legal_moves() {
            let is_right = mates_within(game.position(), tried, left);
            assert_eq!(problem.judge(&game, tried).is_ok(), is_right, "{}: {}", problem.words, to_uci(tried));
        }
    }
}

#[test]
fn stockfish_finds_no_good_move_that_is_refused_and_no_bad_one_that_is_taken() {
    let (mut engine, mut faults) = (LabEngine::start().unwrap(), Vec::new());
    for (problem, game, _) in turns().filter(|(problem, ..)| problem.aim != Aim::Mate) {
        let count = game.position().legal_moves().len();
        engine.new_game();
        let lines = engine.search(&Job::analysis(game.clone(), Limit::Depth(DEPTH), count as u8)).unwrap().lines;
        assert_eq!(lines.len(), count);
        let worth = |line: &Line| match line.score.seen_by(game.position().turn()) {
            Score::Cp(cp) => cp,
            Score::Mate(moves) => 5_000 * moves.signum(),
        };
        for line in lines.iter().filter(|line| problem.aim.admits(line.moves[0])) {
            let (loss, is_taken) = (worth(&lines[0]) - worth(line), problem.judge(&game, line.moves[0]).is_ok());
            if if is_taken { loss > ACCEPTED } else { loss < REFUSED } {
                faults.push(format!("{}: {} loses {loss}, taken: {is_taken}", problem.words, to_uci(line.moves[0])));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
