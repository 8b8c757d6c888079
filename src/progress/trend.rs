//! One number for each game, over time.

use super::{Played, Proportion};
use crate::chess::pgn::Date;

/// With fewer games, no curve is drawn.
const FEWEST_FOR_A_TREND: usize = 10;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trend {
    /// Oldest first.
    pub values: Vec<f64>,
    /// Of the first and the last game that has one.
    pub dates: Option<[Date; 2]>,
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len().max(1) as f64
}

impl Trend {
    pub(super) fn of(games: &[Played], value: impl Fn(&Played) -> Option<f64>) -> Trend {
        let dates = || games.iter().filter(|game| value(game).is_some()).filter_map(|game| game.date);
        let dates = dates().next().zip(dates().next_back()).map(Into::into);
        Trend { values: games.iter().filter_map(&value).collect(), dates }
    }

    pub fn of_accuracy(games: &[Played]) -> Trend {
        Trend::of(games, |game| game.accuracy.map(f64::from))
    }

    pub fn is_long_enough(&self) -> bool {
        self.values.len() >= FEWEST_FOR_A_TREND
    }

    pub fn mean(&self) -> f64 {
        mean(&self.values)
    }

    /// At most `most` means of as many games each, but for the first.
    pub fn points(&self, most: usize) -> Vec<f64> {
        self.values.rchunks(self.values.len().div_ceil(most).max(1)).rev().map(mean).collect()
    }

    /// The means of the earlier and the later half, if the better half has more of the games above the median than
    /// has a chance of `limit`.
    pub(super) fn change(&self, limit: f64) -> Option<[f64; 2]> {
        let mut sorted = self.values.clone();
        sorted.sort_by(f64::total_cmp);
        let median = *sorted.get(sorted.len().checked_sub(1)? / 2)?;
        let halves: [&[f64]; 2] = self.values.split_at(self.values.len() / 2).into();
        let [earlier, later] =
            halves.map(|half| half.iter().map(|&value| Proportion::one(value > median)).sum::<Proportion>());
        let means = halves.map(mean);
        let chance = if means[1] > means[0] { later.chance_above(earlier) } else { earlier.chance_above(later) };
        (chance <= limit).then_some(means)
    }
}
