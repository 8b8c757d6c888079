//! One number for each game, over time.

/// A difference counts when it is this many standard errors.
pub(super) const CLEAR: f64 = 2.0;

pub const FEWEST_FOR_A_TREND: usize = 10;

/// A chart has no more points than this.
const POINTS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    /// The halves differ by no more than games do by chance.
    Unclear,
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trend(pub Vec<f64>);

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len().max(1) as f64
}

/// The square of the mean's standard error.
fn doubt(values: &[f64]) -> f64 {
    let (mean, count) = (mean(values), values.len() as f64);
    values.iter().map(|value| (value - mean) * (value - mean)).sum::<f64>() / (count * (count - 1.0))
}

impl Trend {
    pub fn mean(&self) -> f64 {
        mean(&self.0)
    }

    pub fn games_a_point(&self) -> usize {
        self.0.len().div_ceil(POINTS).max(1)
    }

    /// The first point may rest on fewer games than the others.
    pub fn points(&self) -> Vec<f64> {
        self.0.rchunks(self.games_a_point()).rev().map(mean).collect()
    }

    /// With the means of the earlier and the later half. `None` for too few games.
    pub fn direction(&self) -> Option<(Direction, [f64; 2])> {
        let (earlier, later) = (self.0.len() >= FEWEST_FOR_A_TREND).then(|| self.0.split_at(self.0.len() / 2))?;
        let change = mean(later) - mean(earlier);
        let direction = match change > 0.0 {
            _ if change.abs() <= CLEAR * (doubt(earlier) + doubt(later)).sqrt() => Direction::Unclear,
            true => Direction::Up,
            false => Direction::Down,
        };
        Some((direction, [mean(earlier), mean(later)]))
    }
}
