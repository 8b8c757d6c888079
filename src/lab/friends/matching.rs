//! `tools/lab matching`: how often a move is the one that a person played, in games kept out of training.

use std::{fs, ops::Range, path::PathBuf};

use fastrand::Rng;

use super::{
    games::{GamesFile, Sample},
    weights_checksum,
};
use crate::{
    friends::{
        self, Friend,
        measured::{Band, Matching},
        network::Network,
    },
    lab::{Result, json_lines, stockfish::LabEngine},
    uci::{Job, Limit},
};

/// The opening is left out, since it is known by heart.
const FIRST_PLY: usize = 10;
const HEADLINE: Range<u16> = 0..1_600;
const BANDS: [Range<u16>; 6] = [HEADLINE, 0..1_200, 1_200..1_400, 1_400..1_600, 1_600..1_800, 1_800..3_500];

#[derive(clap::Args)]
pub struct MatchingOptions {
    #[command(flatten)]
    source: GamesFile,
    /// How deep Stockfish searches each position
    #[arg(long, default_value_t = 5)]
    depth: u8,
    /// Also write the result here, as the app's measurements/matching.json is written
    #[arg(long)]
    out: Option<PathBuf>,
}

pub fn is_headline(sample: &Sample) -> bool {
    sample.ply >= FIRST_PLY && HEADLINE.contains(&sample.rating)
}

fn is_first_choice(network: &Network, sample: &Sample) -> bool {
    let (moves, scores) = network.scores(&sample.context(), sample.rating);
    moves.into_iter().zip(scores).max_by(|a, b| a.1.total_cmp(&b.1)).is_some_and(|(first, _)| first == sample.played)
}

/// To one decimal.
fn per_cent(hits: impl Iterator<Item = bool>) -> f64 {
    let (count, all) = hits.fold((0, 0), |(count, all), hit| (count + u32::from(hit), all + 1));
    (1_000.0 * f64::from(count) / f64::from(all.max(1))).round() / 10.0
}

pub fn first_choices(network: &Network, samples: &[Sample]) -> f64 {
    per_cent(samples.iter().map(|sample| is_first_choice(network, sample)))
}

struct Guesses {
    rating: u16,
    network: bool,
    stockfish: bool,
}

pub fn run(options: &MatchingOptions) -> Result {
    let (split, network, mut engine) = (options.source.read()?, Network::shipped()?, LabEngine::start()?);
    let (mut guesses, mut by_friend, mut rng) = (Vec::new(), Vec::new(), Rng::with_seed(1));
    for rated in &split.test {
        let game = rated.game();
        for sample in rated.samples().iter().skip(FIRST_PLY) {
            let before = game.up_to(sample.ply);
            if is_headline(sample) {
                let mut guess = |friend: Friend| friends::choose(network, friend.setting(), &before, &mut rng);
                by_friend.extend(Friend::all().map(|friend| (friend, guess(friend) == Some(sample.played))));
            }
            // A game may have run past a draw by rule, where the app's engine will not search.
            let answer = engine.search(&Job::analysis(before, Limit::Depth(options.depth), 1));
            let stockfish = answer.is_ok_and(|answer| answer.chosen == sample.played);
            guesses.push(Guesses { rating: sample.rating, network: is_first_choice(network, sample), stockfish });
        }
    }
    let band = |ratings: Range<u16>| {
        let within: Vec<_> = guesses.iter().filter(|it| ratings.contains(&it.rating)).collect();
        Band {
            from: ratings.start,
            below: ratings.end,
            positions: within.len(),
            network: per_cent(within.iter().map(|it| it.network)),
            stockfish: per_cent(within.iter().map(|it| it.stockfish)),
        }
    };
    let as_played = |friend| per_cent(by_friend.iter().filter(|it| it.0 == friend).map(|it| it.1));
    let matching = Matching {
        weights: weights_checksum()?,
        training_games: split.training.len(),
        test_games: split.test.len(),
        bands: BANDS.map(band).to_vec(),
        friends: Friend::all().map(as_played).collect(),
    };
    if let Some(out) = &options.out {
        fs::write(out, serde_json::to_string_pretty(&matching)? + "\n")?;
    }
    json_lines::print(&matching)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_published_figures_are_of_the_shipped_weights() {
        let matching = Matching::published();
        assert_eq!(matching.weights, weights_checksum().unwrap(), "run `tools/lab matching`");
        assert_eq!(matching.friends.len(), Friend::all().count());
        assert!(matching.bands[0].network >= 46.0);
    }
}
