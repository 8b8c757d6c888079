//! What a game against Ole costs the processor, beside an engine that searches through each of his pauses.

use std::fs;

use serde_json::json;
use shakmaty::Color;

use super::duel::{Duel, fresh_rng};
use crate::{
    chess::Game,
    lab::{Result, json_lines, stockfish::LabEngine},
    ole::{self, Age},
    uci::{Job, Limit},
};

const MOVES: usize = 40;
/// Plays both sides of the game that every age is timed on, and lends its strength to the peer.
const MIDDLE_AGE: u8 = 7;

pub fn run() -> Result {
    let middle = Age::try_from(MIDDLE_AGE)?;
    let game = long_enough_game(middle)?;
    let jobs = |age| -> Vec<_> { (0..MOVES).map(|number| ole::job(age, &game.up_to(2 * number), None)).collect() };
    let mut rng = fresh_rng();
    let through_pause = |job| Job { limit: Limit::Millis(ole::pause(None, &mut rng)), ..job };
    let peer = processor_seconds(&jobs(middle).into_iter().map(through_pause).collect::<Vec<_>>())?;
    // The oldest does search through his pause.
    for age in Age::all().filter(|&age| age != Age::OLDEST) {
        let seconds = processor_seconds(&jobs(age))?;
        let ratio = (seconds / peer * 1_000.0).round() / 1_000.0;
        json_lines::print(
            &json!({ "age": age, "moves": MOVES, "seconds": seconds, "peer_seconds": peer, "ratio": ratio }),
        )?;
    }
    Ok(())
}

fn long_enough_game(age: Age) -> Result<Game> {
    let mut duel = Duel::start((age, age))?;
    loop {
        let (game, _) = duel.play_game(Color::White)?;
        if game.plies() >= 2 * MOVES {
            return Ok(game);
        }
    }
}

/// All threads of a new engine's process, its start and its compilation included.
fn processor_seconds(jobs: &[Job]) -> Result<f64> {
    let mut engine = LabEngine::start()?;
    jobs.iter().try_for_each(|job| engine.search(job).map(drop))?;
    let path = format!("/proc/{}/stat", engine.process_id().ok_or("the engine has ended")?);
    let stat = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    // User and system time are the 12th and 13th fields after the name, in hundredths of a second.
    let fields = stat.rsplit(')').next().unwrap_or_default().split_ascii_whitespace();
    let ticks = fields.skip(11).take(2).map(str::parse::<u32>).sum::<std::result::Result<u32, _>>()?;
    Ok(f64::from(ticks) / 100.0)
}
