//! So many out of so many, and whether two such differ by more than chance.

use std::{iter::Sum, ops::Add};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proportion {
    pub count: u32,
    pub of: u32,
}

impl Add for Proportion {
    type Output = Proportion;

    fn add(self, other: Proportion) -> Proportion {
        Proportion { count: self.count.saturating_add(other.count), of: self.of.saturating_add(other.of) }
    }
}

impl Sum for Proportion {
    fn sum<I: Iterator<Item = Proportion>>(parts: I) -> Proportion {
        parts.fold(Proportion::default(), Add::add)
    }
}

impl Proportion {
    /// Of one game, or one move.
    pub fn one(is_counted: bool) -> Proportion {
        Proportion { count: is_counted.into(), of: 1 }
    }

    pub fn rate(self) -> f64 {
        f64::from(self.count) / f64::from(self.of.max(1))
    }

    /// How many standard deviations the first of each pair stands above the second, where each pair is a game of its
    /// own: the Cochran-Mantel-Haenszel test. Games that are bad throughout do not move it.
    pub fn deviations_within(games: impl Iterator<Item = (Proportion, Proportion)>) -> f64 {
        let (mut excess, mut variance) = (0.0, 0.0);
        for (own, other) in games.filter(|(own, other)| own.of > 0 && other.of > 0) {
            let (rate, [own_moves, other_moves]) = ((own + other).rate(), [own.of, other.of].map(f64::from));
            excess += f64::from(own.count) - rate * own_moves;
            variance += rate * (1.0 - rate) * own_moves * other_moves / (own_moves + other_moves - 1.0);
        }
        if variance > 0.0 { excess / variance.sqrt() } else { 0.0 }
    }

    /// The chance of standing this far above `other` if the two were dealt out at random: Fisher's exact test,
    /// one-sided.
    pub fn chance_above(self, other: Proportion) -> f64 {
        let total = (self + other).count;
        let (least, most) = (total.saturating_sub(other.of), total.min(self.of));
        // The logarithm of the number of ways to each count, less that of the first.
        let mut ways = vec![0.0];
        for count in least..most {
            let more = f64::from(self.of - count) * f64::from(total - count);
            let fewer = (f64::from(count) + 1.0) * (f64::from(other.of - (total - count)) + 1.0);
            ways.push(ways[ways.len() - 1] + (more / fewer).ln());
        }
        let peak = ways.iter().copied().fold(0.0, f64::max);
        let from = |first: u32| ways.iter().skip(first as usize).map(|ways| (ways - peak).exp()).sum::<f64>();
        from(self.count.saturating_sub(least)) / from(0)
    }
}
