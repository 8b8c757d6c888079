//! `tools/lab ladder` and `ole-time`: the app's own level table, played on the real engine.

mod duel;
mod processor_time;
mod rating;
mod results;

use std::{
    sync::{
        Mutex,
        atomic::{AtomicU32, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use serde_json::json;

use self::duel::{AgePair, Duel};
pub use self::{
    rating::{Series, estimate},
    results::describe,
};
use super::{Result, json_lines};
use crate::ole::{Age, InvalidAge, ladder::Match};

#[derive(clap::Subcommand)]
pub enum LadderCommand {
    /// Plays Ole's ages against each other, going on from measurements/ladder.json; prints each pair's points
    Ladder(LadderOptions),
    /// Prints each age's processor time for a game, beside searching through every pause (Linux only)
    OleTime,
}

#[derive(clap::Args)]
pub struct LadderOptions {
    /// Plays these two ages afresh, and stores nothing
    #[arg(long, num_args = 2, value_names = ["A", "B"], value_parser = parse_age, action = clap::ArgAction::Set)]
    pair: Option<Vec<Age>>,
    /// Goes on with this one of the stored pairs
    #[arg(long, num_args = 2, value_names = ["A", "B"], value_parser = parse_age, action = clap::ArgAction::Set)]
    #[arg(conflicts_with = "pair")]
    only: Option<Vec<Age>>,
    /// Games for each pair
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// Begins no more games after this many seconds
    #[arg(long)]
    seconds: Option<u32>,
}

fn parse_age(text: &str) -> std::result::Result<Age, InvalidAge> {
    Age::try_from(text.parse().unwrap_or(0))
}

fn ordered(ages: Option<&[Age]>) -> Option<AgePair> {
    ages?.iter().copied().max().zip(ages?.iter().copied().min())
}

/// Every step, the youngest against the anchors, and the top against the bottom.
fn all_pairs() -> Vec<AgePair> {
    let mut pairs: Vec<_> = Age::all().skip(1).zip(Age::all()).collect();
    pairs.extend(rating::pairs());
    pairs.push((Age::OLDEST, Age::YOUNGEST));
    pairs.sort();
    pairs.dedup();
    pairs
}

impl LadderCommand {
    pub fn run(self) -> Result {
        match self {
            LadderCommand::Ladder(options) => options.run(),
            LadderCommand::OleTime => processor_time::run(),
        }
    }
}

impl LadderOptions {
    fn run(self) -> Result {
        let until = self.seconds.map(|seconds| Instant::now() + Duration::from_secs(seconds.into()));
        if let Some(pair) = ordered(self.pair.as_deref()) {
            return print(&play(results::unplayed(pair), self.games, until, &|_, _| Ok(()))?);
        }
        let mut pairs = all_pairs();
        if let Some(only) = ordered(self.only.as_deref()) {
            pairs.retain(|&pair| pair == only);
        }
        if pairs.is_empty() {
            return Err("that pair is not part of the ladder; --pair plays any two ages".into());
        }
        pairs.into_iter().try_for_each(|pair| print(&play(results::stored(pair)?, self.games, until, &results::store)?))
    }
}

fn print(played: &Match) -> Result {
    json_lines::print(&json!({
        "stronger": played.stronger, "weaker": played.weaker, "games": played.games(), "points": played.points(),
        "wins": played.wins, "draws": played.draws, "losses": played.losses,
        "adjudicated": played.adjudicated, "settings": played.settings,
    }))
}

/// Plays on until the match has `games`, one game at a time on each core. Games are counted two by
/// two, one with each colour, so a match that is interrupted stays fair.
fn play(
    so_far: Match,
    games: u32,
    until: Option<Instant>,
    keep: &(dyn Fn(&Match, &str) -> Result + Sync),
) -> Result<Match> {
    let pair = (so_far.stronger, so_far.weaker);
    let next_game = AtomicU32::new(so_far.games());
    let total = Mutex::new(so_far);
    let work = || -> Result {
        let mut duel = None;
        while until.is_none_or(|until| Instant::now() < until) {
            let first = next_game.fetch_add(2, Ordering::Relaxed);
            if first >= games {
                break;
            }
            let duel = match &mut duel {
                Some(duel) => duel,
                None => duel.insert(Duel::start(pair)?),
            };
            let outcomes: Vec<_> =
                (first..games.min(first + 2)).map(|index| duel.play(index)).collect::<Result<_>>()?;
            let mut total = total.lock().map_err(|error| error.to_string())?;
            outcomes.iter().for_each(|outcome| outcome.add_to(&mut total));
            keep(&total, duel.engine_name())?;
            eprintln!("{} against {}: {} of {}", pair.0, pair.1, total.points(), total.games());
        }
        Ok(())
    };
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().map_err(|_| "a game panicked")?)
    })?;
    Ok(total.into_inner()?)
}
