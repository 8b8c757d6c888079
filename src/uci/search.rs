//! Gathers the `info` lines of one search into an answer.

use shakmaty::{Chess, Position};

use super::{Answer, Job, Limit, Line, Purpose};
use crate::chess::{Score, parse_uci};

/// An `info` line that carries a score and a variation.
struct Info {
    depth: u8,
    /// From 1.
    rank: usize,
    /// The score is only a lower or an upper bound.
    bound: bool,
    nodes: u64,
    millis: u64,
    line: Line,
}

impl Info {
    fn parse(text: &str, position: &Chess) -> Option<Info> {
        let mut words = text.strip_prefix("info depth ")?.split_ascii_whitespace();
        let depth = words.next()?.parse().ok()?;
        let (mut rank, mut score, mut bound, mut nodes, mut millis) = (1, None, false, 0, 0);
        loop {
            match words.next()? {
                "multipv" => rank = words.next()?.parse().ok()?,
                "cp" => score = Some(Score::Cp(words.next()?.parse().ok()?)),
                "mate" => score = Some(Score::Mate(words.next()?.parse().ok()?)),
                "lowerbound" | "upperbound" => bound = true,
                "nodes" => nodes = words.next()?.parse().ok()?,
                "time" => millis = words.next()?.parse().ok()?,
                "pv" => break,
                _ => {}
            }
        }
        let mut reached = position.clone();
        let legal = |uci| parse_uci(&reached, uci).inspect(|&next| reached.play_unchecked(next));
        // A variation that does not fit the position is of another one, and so is its score.
        let line = Line { score: score?.seen_by(position.turn()), moves: words.map(legal).collect::<Option<_>>()? };
        (!line.moves.is_empty()).then_some(Info { depth, rank, bound, nodes, millis, line })
    }

    /// What is printed once the limit is reached comes from an unfinished depth, even without a bound's flag.
    fn is_past(&self, limit: Limit) -> bool {
        match limit {
            Limit::Depth(_) => false,
            Limit::Nodes(nodes) => self.nodes >= nodes.into(),
            Limit::Millis(millis) | Limit::DepthWithin { millis, .. } => self.millis >= millis.into(),
        }
    }
}

#[derive(Default)]
pub struct SearchOutput {
    /// The lines so far of the depth that is being printed.
    batch: Vec<Line>,
    batch_depth: u8,
    completed: Option<Answer>,
    nodes: u64,
}

impl SearchOutput {
    /// Returns the answer so far if this line completes a depth.
    pub fn read(&mut self, job: &Job, text: &str) -> Option<&Answer> {
        let position = job.game.position();
        let info = Info::parse(text, position)?;
        self.nodes = info.nodes;
        if info.rank == 1 {
            self.batch.clear();
            self.batch_depth = info.depth;
        }
        if info.bound || info.depth != self.batch_depth || info.rank != self.batch.len() + 1 {
            return None;
        }
        let interrupted = info.is_past(job.limit);
        self.batch.push(info.line);
        if self.batch.len() != position.legal_moves().len().min(job.lines.max(1).into()) {
            return None;
        }
        let depth = match &self.completed {
            // A lone exact line is sound, and may be a better move found late. Its depth was not finished.
            Some(before) if interrupted && job.lines <= 1 => before.depth,
            Some(_) if interrupted => return None,
            // Stockfish always finishes its first depth.
            _ => info.depth,
        };
        let chosen = *self.batch.first()?.moves.first()?;
        Some(self.completed.insert(Answer { chosen, lines: self.batch.clone(), depth, nodes: self.nodes }))
    }

    /// `None` if the engine has not given both a legal move and a line.
    pub fn finish(self, job: &Job, best_move: &str) -> Option<Answer> {
        let played = parse_uci(job.game.position(), best_move)?;
        let answer = self.completed?;
        let chosen = if job.purpose == Purpose::Opponent { played } else { answer.chosen };
        Some(Answer { chosen, nodes: self.nodes, ..answer })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        chess::to_uci,
        testing::{game, seeded},
    };

    fn answer(job: &Job, output: &[&str], best_move: &str) -> Answer {
        let mut search = SearchOutput::default();
        for line in output {
            search.read(job, line);
        }
        search.finish(job, best_move).unwrap()
    }

    fn summary(answer: &Answer) -> Vec<(String, Score)> {
        answer.lines.iter().map(|line| (to_uci(line.moves[0]), line.score)).collect()
    }

    #[test]
    fn keeps_the_last_completed_depth_from_whites_side() {
        let job = Job::analysis(game("", "e4"), Limit::Nodes(3000), 2);
        let completed = [
            "info depth 4 seldepth 9 multipv 1 score cp -20 nodes 1800 nps 9 time 89 pv c7c5 g1f3",
            "info depth 4 seldepth 7 multipv 2 score mate -7 nodes 1800 nps 9 time 89 pv e7e5",
        ];
        let first = "info depth 5 multipv 1 score cp 18 nodes 2900 time 99 pv d7d5";
        for unfinished in [
            "info depth 5 multipv 2 score cp 14 upperbound nodes 2900 time 99 pv e7e6",
            "info depth 4 multipv 2 score cp 14 nodes 2900 time 99 pv e7e6",
            "info depth 5 multipv 2 score cp 14 nodes 3003 time 99 pv e7e6",
        ] {
            let answer = answer(&job, &[completed[0], completed[1], first, unfinished], "d7d5");
            assert_eq!(summary(&answer), [("c7c5".into(), Score::Cp(20)), ("e7e5".into(), Score::Mate(7))]);
            assert_eq!((answer.depth, to_uci(answer.chosen)), (4, "c7c5".into()));
        }
    }

    #[test]
    fn a_lone_exact_line_counts_but_its_unfinished_depth_does_not() {
        let output = [
            "info depth 8 multipv 1 score cp 20 nodes 900 time 60 pv e2e4",
            "info depth 9 multipv 1 score cp 31 nodes 1900 time 100 pv d2d4",
        ];
        let answer = answer(&Job::analysis(game("", ""), Limit::Millis(100), 1), &output, "d2d4");
        assert_eq!((summary(&answer), answer.depth), (vec![("d2d4".into(), Score::Cp(31))], 8));
    }

    #[test]
    fn an_opponent_plays_its_own_choice() {
        let job = Job { purpose: Purpose::Opponent, ..Job::analysis(game("", ""), Limit::Depth(1), 1) };
        let output = ["info depth 1 multipv 1 score cp 9 pv e2e4", "info depth 1 multipv 2 score cp 1 pv a2a3"];
        let answer = answer(&job, &output, "a2a3");
        assert_eq!((answer.lines.len(), to_uci(answer.chosen)), (1, "a2a3".into()));
    }

    #[test]
    fn one_legal_move_is_one_line_and_a_line_with_an_illegal_move_is_none() {
        let job = Job::analysis(game("7k/8/6K1/8/8/8/8/R7 b", ""), Limit::Depth(1), 3);
        let line = "info depth 1 multipv 1 score mate -1 pv h8g8 a1a8";
        assert_eq!(answer(&job, &[line], "h8g8").lines[0].moves.len(), 2);
        assert_eq!(SearchOutput::default().read(&job, &format!("{line} g8g7")), None);
    }

    proptest! {
        #![proptest_config(seeded(200))]
        #[test]
        fn garbled_output_never_gives_an_illegal_move(
            line in "info depth [0-9]{1,3} (multipv [0-2] )?score (cp|mate) -?[0-9]{1,11} pv( [a-h][1-4][a-h][1-4]){0,3}"
        ) {
            let job = Job::analysis(game("", ""), Limit::Depth(1), 1);
            if let Some(answer) = SearchOutput::default().read(&job, &line) {
                prop_assert!(job.game.position().is_legal(answer.chosen));
            }
        }
    }
}
