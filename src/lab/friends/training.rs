//! `tools/lab train`: the friends' network, from games between people. One seed gives the same file on any machine.

use std::{f32::consts::PI, fs, path::PathBuf, thread, time::Instant};

use fastrand::Rng;
use serde_json::json;

use super::{
    games::{GamesFile, RatedGame, Sample},
    gradient, matching,
};
use crate::{
    friends::network::{GAINS, JUDGING, MOVE_FACTS, Network, WEIGHT_LIMIT, WEIGHTS},
    lab::{Result, json_lines},
};

/// Moves are shuffled among this many games at a time.
const SHUFFLED_GAMES: usize = 4_000;
const BATCH: usize = 1_024;
/// Fixed, since the order of a sum changes its last bits.
const THREADS: usize = 2;
const NEGLIGIBLE: f32 = 0.002;

const PEAK_RATE: f32 = 0.002;
/// A layer has many inputs at once, and its units die at the rate that suits the facts.
const LAYER_RATE: f32 = 0.25;
const WARM_UP: f32 = 0.01;
const WEIGHT_DECAY: f32 = 0.03;

#[derive(clap::Args)]
pub struct TrainingOptions {
    #[command(flatten)]
    source: GamesFile,
    /// Where the weights are written. The app's are src/friends/weights.bin
    #[arg(long)]
    out: PathBuf,
    #[arg(long, default_value_t = 2)]
    epochs: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn untrained(rng: &mut Rng) -> Network {
    let spread = |weight| match weight {
        _ if weight < MOVE_FACTS.end => 0.05,
        _ if (GAINS.start..JUDGING.start).contains(&weight) => 0.02,
        _ => 0.2,
    };
    Network { weights: (0..WEIGHTS).map(|weight| (rng.f32() * 2.0 - 1.0) * spread(weight)).collect() }
}

/// AdamW: running means of each weight's gradient, and of its square.
struct Optimiser {
    moments: Vec<(f32, f32)>,
    gradients: [Vec<f32>; THREADS],
}

impl Optimiser {
    fn new() -> Optimiser {
        Optimiser { moments: vec![(0.0, 0.0); WEIGHTS], gradients: std::array::from_fn(|_| vec![0.0; WEIGHTS]) }
    }

    fn step(&mut self, network: &mut Network, batch: &[Sample], rate: f32) {
        thread::scope(|scope| {
            let network = &*network;
            for (thread, sum) in self.gradients.iter_mut().enumerate() {
                scope.spawn(move || {
                    sum.fill(0.0);
                    for sample in batch.iter().skip(thread).step_by(THREADS) {
                        gradient::add(network, sample, NEGLIGIBLE, sum);
                    }
                });
            }
        });
        let [first, second] = &self.gradients;
        let slopes = first.iter().zip(second).map(|(first, second)| first + second);
        for (index, ((weight, (mean, square)), slope)) in
            network.weights.iter_mut().zip(&mut self.moments).zip(slopes).enumerate()
        {
            let rate = if index < MOVE_FACTS.end { rate } else { rate * LAYER_RATE };
            // The tiny terms keep a weight that is never used clear of subnormal numbers, which are slow.
            *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
            *square = 0.99 * *square + 0.01 * slope * slope + 1e-20;
            *weight = (*weight - rate * (*mean / (square.sqrt() + 0.001) + WEIGHT_DECAY * *weight))
                .clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT);
        }
    }
}

/// Rises at first, and then falls along a cosine. `done` runs from 0 to 1.
fn learning_rate(done: f32) -> f32 {
    PEAK_RATE * (done / WARM_UP).min(1.0) * (1.0 + libm::cosf(PI * done)) / 2.0
}

fn train(games: &[RatedGame], epochs: usize, seed: u64, mut report: impl FnMut(&Network) -> Result) -> Result<Network> {
    let (mut rng, mut optimiser) = (Rng::with_seed(seed), Optimiser::new());
    let mut network = untrained(&mut rng);
    let (mut games, mut games_seen) = (Vec::from_iter(games), 0);
    for _ in 0..epochs {
        rng.shuffle(&mut games);
        for chunk in games.chunks(SHUFFLED_GAMES) {
            let mut samples: Vec<_> = chunk.iter().flat_map(|game| game.samples()).collect();
            rng.shuffle(&mut samples);
            for (number, batch) in samples.chunks(BATCH).enumerate() {
                let seen = games_seen + chunk.len() * (number * BATCH + batch.len() / 2) / samples.len();
                optimiser.step(&mut network, batch, learning_rate(seen as f32 / (epochs * games.len()) as f32));
            }
            games_seen += chunk.len();
        }
        report(&network)?;
    }
    Ok(network)
}

pub fn run(options: &TrainingOptions) -> Result {
    let (split, start, mut epoch) = (options.source.read()?, Instant::now(), 0);
    let watched: Vec<_> = split.validation.iter().flat_map(RatedGame::samples).filter(matching::is_headline).collect();
    let report = |network: &Network| {
        epoch += 1;
        let bytes = network.to_bytes();
        let share = matching::first_choices(&Network::from_bytes(&bytes)?, &watched);
        fs::write(&options.out, bytes).map_err(|error| format!("{}: {error}", options.out.display()))?;
        json_lines::print(&json!({ "epoch": epoch, "seconds": start.elapsed().as_secs(), "first_choice": share }))
    };
    train(&split.training, options.epochs, options.seed, report).map(drop)
}
