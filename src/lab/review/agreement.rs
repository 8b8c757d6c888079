//! How far one set of marks agrees with lichess'.

use crate::review::{Mark, measured::Agreement};

const RESAMPLES: usize = 2_000;

pub type Marks = [Option<Mark>];

/// What one way of reviewing made of one game.
#[derive(Clone, Copy)]
pub struct Marked<'a> {
    pub seconds: f64,
    pub marks: &'a Marks,
    pub lichess: &'a Marks,
}

impl Marked<'_> {
    /// lichess' blunders that are marked as a mistake or a blunder.
    pub fn blunders_found(&self) -> usize {
        let pairs = self.marks.iter().zip(self.lichess);
        pairs.filter(|&(&own, &lichess)| lichess == Some(Mark::Blunder) && own >= Some(Mark::Mistake)).count()
    }
}

pub fn blunders(marks: &Marks) -> usize {
    marks.iter().filter(|&&mark| mark == Some(Mark::Blunder)).count()
}

pub fn thousandths(value: f64) -> f64 {
    (value * 1e3).round() / 1e3
}

/// On whether a move is marked.
fn f1<'a>(games: impl Iterator<Item = &'a Marked<'a>>) -> f64 {
    let (mut both, mut total) = (0, 0);
    for Marked { marks, lichess, .. } in games {
        both += marks.iter().zip(*lichess).filter(|(own, lichess)| own.is_some() && lichess.is_some()).count();
        total += marks.iter().chain(*lichess).flatten().count();
    }
    if total == 0 { 1.0 } else { 2.0 * both as f64 / total as f64 }
}

/// Half the 95% range of the gap in F1, from drawing the games again with replacement.
fn margin(a: &[Marked], b: &[Marked]) -> f64 {
    let mut rng = fastrand::Rng::with_seed(0);
    let mut draw = || {
        let games: Vec<usize> = a.iter().map(|_| rng.usize(..a.len())).collect();
        f1(games.iter().map(|&game| &a[game])) - f1(games.iter().map(|&game| &b[game]))
    };
    let mut gaps: Vec<f64> = (0..RESAMPLES).map(|_| draw()).collect();
    gaps.sort_by(f64::total_cmp);
    (gaps[RESAMPLES - RESAMPLES / 40] - gaps[RESAMPLES / 40]) / 2.0
}

/// `peer` has the same games, and the margin is that of the gap to it.
pub fn agreement(games: &[Marked], peer: &[Marked]) -> Agreement {
    Agreement {
        seconds: thousandths(games.iter().map(|game| game.seconds).sum::<f64>() / games.len() as f64),
        f1: thousandths(f1(games.iter())),
        margin: thousandths(margin(games, peer)),
        blunders_found: games.iter().map(Marked::blunders_found).sum(),
    }
}
