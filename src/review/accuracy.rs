//! A side's accuracy over a game, by lichess' formula.

use shakmaty::ByColor;

use super::{Pair, win_chance};
use crate::chess::Score;

/// From 0 to 100, or `None` for a side with no scored move. `curve` has the score at the start and
/// after each of the moves in `pairs`.
pub fn accuracy(pairs: &[Pair], curve: &[Score]) -> ByColor<Option<f64>> {
    let chances: Vec<f64> = curve.iter().map(|&score| win_chance(score)).collect();
    let span = (pairs.len() / 10).clamp(2, 8);
    ByColor::new_with(|side| {
        let (mut moves, mut weights, mut weighted, mut reciprocals) = (0.0, 0.0, 0.0, 0.0);
        for (ply, pair) in pairs.iter().enumerate().filter(|(_, pair)| pair.mover == side) {
            let end = (ply + 2).max(span);
            // Moves count for more where the game swings.
            let weight = deviation(chances.get(end - span..end)?).clamp(0.5, 12.0);
            let accuracy = move_accuracy(pair.loss());
            moves += 1.0;
            weights += weight;
            weighted += weight * accuracy;
            reciprocals += 1.0 / accuracy.max(1.0);
        }
        (moves > 0.0).then(|| f64::midpoint(weighted / weights, moves / reciprocals).min(100.0))
    })
}

fn move_accuracy(loss: f64) -> f64 {
    if loss <= 0.0 {
        return 100.0;
    }
    (103.166_810_071_164_9 * (-0.043_544_153_867_539_51 * loss).exp() - 2.166_924_740_191_411).clamp(0.0, 100.0)
}

fn deviation(values: &[f64]) -> f64 {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    (values.iter().map(|value| (value - mean) * (value - mean)).sum::<f64>() / count).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(cps: &[i32]) -> ByColor<Option<f64>> {
        let curve: Vec<_> = cps.iter().map(|&cp| Score::Cp(cp)).collect();
        accuracy(&Pair::along(&curve), &curve)
    }

    #[test]
    fn a_side_that_has_not_moved_has_none() {
        assert_eq!(of(&[15]), ByColor { white: None, black: None });
        assert_eq!(of(&[15, 30]), ByColor { white: Some(100.0), black: None });
    }

    #[test]
    fn one_bad_move_weighs_heavily() {
        // White's moves score 100 and 32.4, with weights 0.5 and 12: means of 35.1 and 48.9.
        let both = of(&[0, 0, 0, -300, -300]);
        assert!((both.white.unwrap() - 42.0).abs() < 0.1, "{both:?}");
        assert_eq!(both.black, Some(100.0));
    }
}
