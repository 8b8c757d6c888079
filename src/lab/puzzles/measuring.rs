//! How well the puzzles hold, and how well their difficulty agrees with lichess' ratings.

use std::thread;

use serde::Serialize;
use serde_json::json;

use super::checking::Standard;
use crate::{
    friends::network::Network,
    lab::{Result, json_lines, stockfish::LabEngine},
    puzzles::{Collection, Difficulty, Listing, Puzzle, Theme},
};

/// Prints each puzzle that fails, and a count for each theme. A theme's sample does not depend on the other themes.
pub fn check(shipped: &Collection, themes: &[Theme], sample: usize, seed: u64) -> Result {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let mut engines = (0..cores).map(|_| LabEngine::start()).collect::<Result<Vec<_>>>()?;
    for theme in Theme::all().filter(|theme| themes.is_empty() || themes.contains(theme)) {
        let mut drawn = Vec::from_iter(shipped.0.iter().filter(|listing| listing.theme == theme));
        fastrand::Rng::with_seed(seed).shuffle(&mut drawn);
        drawn.truncate(sample);
        let failures = thread::scope(|scope| -> Result<usize> {
            let shares = drawn.chunks(drawn.len().div_ceil(cores).max(1)).zip(&mut engines);
            let workers = Vec::from_iter(shares.map(|(share, engine)| scope.spawn(move || failures_in(engine, share))));
            workers.into_iter().map(|worker| worker.join().map_err(|_| "a search panicked")?).sum()
        })?;
        let (sample, nodes) = (drawn.len(), Standard::AUDIT.nodes);
        json_lines::print(
            &json!({ "kind": theme.name(), "sample": sample, "hold": sample - failures, "nodes": nodes }),
        )?;
    }
    Ok(())
}

fn failures_in(engine: &mut LabEngine, listings: &[&Listing]) -> Result<usize> {
    let mut failures = 0;
    for listing in listings {
        engine.new_game();
        if !Standard::AUDIT.holds(engine, &listing.puzzle().ok_or("not a puzzle")?, listing.theme)? {
            json_lines::print(&json!({ "fails": listing.to_string() }))?;
            failures += 1;
        }
    }
    Ok(failures)
}

/// Spearman's, with lichess' ratings.
#[derive(Serialize)]
pub struct RankCorrelations {
    puzzles: usize,
    difficulty: f64,
    length_alone: f64,
}

pub fn rank(csv: &str) -> Result<RankCorrelations> {
    let mut rows = csv.lines().filter(|row| !row.is_empty()).map(|row| row.split(',').collect::<Vec<_>>());
    let header = rows.next().unwrap_or_default();
    let (mut ratings, mut difficulties, mut lengths) = (Vec::new(), Vec::new(), Vec::new());
    for row in rows {
        let cell = |name: &str| {
            let found = header.iter().zip(&row).find(|(heading, _)| **heading == name);
            found.map(|(_, cell)| *cell).ok_or_else(|| format!("a row has no {name}"))
        };
        let moves: Vec<_> = cell("Moves")?.split(' ').map(str::to_owned).collect();
        let line = json_lines::game(cell("FEN")?, &moves)?;
        ratings.push(cell("Rating")?.parse()?);
        lengths.push(line.plies());
        difficulties.push(Difficulty::of(Network::shipped()?, &Puzzle::new(line)).0.into());
    }
    let [difficulty, length_alone] = [difficulties, lengths].map(|values| rank_correlation(&values, &ratings));
    Ok(RankCorrelations { puzzles: ratings.len(), difficulty, length_alone })
}

/// Equal values share their mean rank.
fn rank_correlation(a: &[usize], b: &[usize]) -> f64 {
    let from_middle = |values: &[usize]| -> Vec<f64> {
        let mut sorted = values.to_vec();
        sorted.sort_unstable();
        let doubled = |value| sorted.partition_point(|it| it < value) + sorted.partition_point(|it| it <= value);
        values.iter().map(|value| doubled(value) as f64 - values.len() as f64).collect()
    };
    let (a, b) = (from_middle(a), from_middle(b));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::corpus_text;

    #[test]
    fn only_the_order_counts() {
        assert_eq!(rank_correlation(&[1, 5, 900], &[30, 20, 10]), -1.0);
        assert!((rank_correlation(&[1, 1, 2, 3], &[1, 2, 3, 4]) - 0.9_f64.sqrt()).abs() < 1e-9);
    }

    #[test]
    #[ignore = "needs the outside data"]
    fn the_difficulty_follows_lichess_ratings() {
        let sample: Vec<_> = corpus_text("puzzles.csv").lines().step_by(8).map(str::to_owned).collect();
        assert!(rank(&sample.join("\n")).unwrap().difficulty >= 0.65);
    }
}
