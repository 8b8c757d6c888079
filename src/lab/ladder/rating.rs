//! Ratings for the ages below Stockfish's own scale, from their games against two ages on it.

use std::f64::consts::LN_10;

use super::AgePair;
use crate::ole::{
    Age, Setting,
    ladder::{Ladder, Rating, set_elo},
    setting,
};

/// The two lowest ages on the scale. Against higher ones the youngest would score nothing.
fn anchors() -> impl Iterator<Item = (Age, u16)> {
    Age::all().filter_map(|age| Some((age, set_elo(age)?))).take(2)
}

fn unrated() -> impl Iterator<Item = Age> {
    Age::all().filter(|&age| matches!(setting(age), Setting::Weakened { .. }))
}

pub fn pairs() -> impl Iterator<Item = AgePair> {
    unrated().flat_map(|age| anchors().map(move |(anchor, _)| (anchor, age)))
}

pub fn ratings(ladder: &Ladder) -> Vec<Rating> {
    let rate = |age| {
        let series = |(anchor, elo): (Age, u16)| {
            let played = ladder.between(anchor, age)?;
            let games = f64::from(played.games());
            Some(Series { opponent: elo.into(), games, points: games - played.points() })
        };
        let series = anchors().map(series).collect::<Option<Vec<_>>>()?;
        let (elo, margin) = estimate(&series)?;
        let games = series.iter().map(|one| one.games as u32).sum();
        Some(Rating { age, elo: elo.round() as i32, margin: margin.round() as u32, games })
    };
    unrated().filter_map(rate).collect()
}

pub struct Series {
    pub opponent: f64,
    pub games: f64,
    pub points: f64,
}

impl Series {
    fn expected_share(&self, elo: f64) -> f64 {
        1.0 / (1.0 + 10f64.powf((self.opponent - elo) / 400.0))
    }
}

/// The rating at which Elo's curve expects the points that were scored, and its 95% margin. The margin
/// treats every game as won or lost, so draws make it a little too wide. No points, or all, give no rating.
pub fn estimate(series: &[Series]) -> Option<(f64, f64)> {
    let sum = |term: &dyn Fn(&Series) -> f64| series.iter().map(term).sum::<f64>();
    let points = sum(&|one| one.points);
    if points <= 0.0 || points >= sum(&|one| one.games) {
        return None;
    }
    let (mut low, mut high) = (-4_000.0, 8_000.0);
    while high - low > 0.01 {
        let middle = f64::midpoint(low, high);
        *if sum(&|one| one.games * one.expected_share(middle)) < points { &mut low } else { &mut high } = middle;
    }
    let variance = sum(&|one| one.games * one.expected_share(low) * (1.0 - one.expected_share(low)));
    Some((low, 1.96 * 400.0 / LN_10 / variance.sqrt()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(points: f64) -> Option<(f64, f64)> {
        let (elo, margin) = estimate(&[Series { opponent: 1320.0, games: 100.0, points }])?;
        Some((elo.round(), margin.round()))
    }

    #[test]
    fn follows_elos_curve() {
        assert_eq!(rounded(50.0), Some((1320.0, 68.0)));
        assert_eq!(rounded(25.0), Some((1129.0, 79.0)));
        assert_eq!(rounded(0.0), None);
    }
}
