//! From Stockfish's answer to Ole's move.

use fastrand::Rng;
use shakmaty::{Chess, Move, Position};

use super::{Age, Setting, setting};
use crate::{
    chess::Score,
    uci::{Answer, Line},
};

/// The move for `answer`, which is to [`job`](super::job) in `position`. From age 5 it is Stockfish's own.
pub fn choose(age: Age, position: &Chess, answer: &Answer, rng: &mut Rng) -> Move {
    let Setting::Weakened { window, random_one_in } = setting(age) else { return answer.chosen };
    let chosen = if random_one_in.is_some_and(|moves| rng.u8(..moves) == 0) {
        rng.choice(position.legal_moves())
    } else {
        weighted(&answer.lines, position, window, rng)
    };
    chosen.unwrap_or(answer.chosen)
}

/// A move's chance falls in a straight line with its loss, and ends at the edge of the window.
fn weighted(lines: &[Line], position: &Chess, window: u16, rng: &mut Rng) -> Option<Move> {
    let worth = |line: &Line| centipawns(line.score.seen_by(position.turn()));
    let best = lines.iter().map(worth).max()?;
    let weight = |line: &Line| (i64::from(window) + 1 - (best - worth(line))).max(0);
    let mut ticket = rng.i64(0..lines.iter().map(weight).sum::<i64>().max(1));
    let drawn = lines.iter().find(|line| {
        ticket -= weight(line);
        ticket < 0
    });
    drawn?.moves.first().copied()
}

/// A mate lies far outside any window, and each move that it takes costs a pawn.
fn centipawns(score: Score) -> i64 {
    match score {
        Score::Cp(cp) => cp.into(),
        Score::Mate(moves) => i64::from(moves.signum()) * 1_000_000 - i64::from(moves) * 100,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::game;

    /// How often each of Black's twenty first moves is played in 4,000 tries. The first ones get `scores`.
    fn counts(years: u8, scores: &[Score]) -> Vec<u32> {
        let position = game("", "e4").position().clone();
        let legal = position.legal_moves();
        let lines = scores.iter().zip(&legal).map(|(&score, &first)| Line { score, moves: vec![first] }).collect();
        let answer = Answer { chosen: legal[19], lines, depth: 1, nodes: 0 };
        let (mut counts, mut rng) = (vec![0; legal.len()], Rng::with_seed(3));
        for _ in 0..4_000 {
            let chosen = choose(Age::new(years).unwrap(), &position, &answer, &mut rng);
            counts[legal.iter().position(|&one| one == chosen).unwrap()] += 1;
        }
        counts
    }

    const SCORES: [Score; 5] = [Score::Cp(-50), Score::Cp(100), Score::Cp(300), Score::Cp(351), Score::Cp(551)];

    #[test]
    fn at_four_a_worse_move_is_rarer_and_none_is_outside_the_window() {
        let counts = counts(4, &SCORES);
        assert!(counts[0] > counts[1] && counts[1] > counts[2] && counts[2] > 0, "{counts:?}");
        assert_eq!(counts[3..], [0; 17]);
    }

    #[test]
    fn at_three_one_move_in_ten_is_random() {
        // The 16 moves outside the window expect 4,000 · 0.1 · 16/20 = 320 between them.
        let counts = counts(3, &SCORES);
        assert!((270..370).contains(&counts[4..].iter().sum::<u32>()), "{counts:?}");
        assert!(counts[3] > 200, "{counts:?}");
    }

    #[test]
    fn at_four_a_mate_is_taken_and_being_mated_is_avoided() {
        assert_eq!(counts(4, &[Score::Mate(-1), Score::Cp(-900)])[0], 4_000);
        assert_eq!(counts(4, &[Score::Cp(900), Score::Mate(1)])[0], 4_000);
    }

    #[test]
    fn from_five_the_move_is_stockfishs_own() {
        assert_eq!(counts(5, &SCORES)[19], 4_000);
    }
}
