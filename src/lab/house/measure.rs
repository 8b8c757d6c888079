//! `tools/lab measure-guard`: the guard on every legal move of positions from real games.

use std::{
    collections::HashSet,
    fs,
    path::PathBuf,
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
};

use shakmaty::{Chess, Move, Position};

use super::{
    material,
    referee::{Adjudicator, RefereedMove},
};
use crate::{
    chess::{Game, pgn::Reader, polyglot_key},
    house::{
        self, Finding, NODE_CAP,
        measured::{AgainstMaterial, BAD_FROM, DECIDED_BEYOND, GOOD_WITHIN, GuardMeasurements},
        signature::Signature,
    },
    lab::{Result, json_lines, pgn::read_file},
};

const RESULT_FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/measurements/guard.json");
const MATERIAL_PLIES: [i32; 3] = [4, 5, 6];
/// The size of the published sample.
const SAMPLE: usize = 700;

#[derive(clap::Args)]
pub struct GuardOptions {
    /// Games in PGN
    file: PathBuf,
    /// How many positions to draw, before the decided ones are left out. With this, nothing is stored
    #[arg(long, value_name = "N")]
    sample: Option<usize>,
    /// Draw from the odd games (the first, third …), which the published result leaves alone. Nothing is stored
    #[arg(long)]
    tuning: bool,
}

pub fn run(options: &GuardOptions) -> Result {
    let games: Vec<Game> = Reader::new(&read_file(&options.file)?).map(|read| read.game).collect();
    let sample = draw(&games, options.tuning, options.sample.unwrap_or(SAMPLE));
    let signature = Signature::pinned()?.replies().iter().map(|reply| reply.nodes).sum();
    let tally = Mutex::new(GuardTally::new(signature));
    let next = AtomicUsize::new(0);
    let work = || -> Result<String> {
        let mut referee = Adjudicator::start()?;
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(position) = sample.get(index) else { return Ok(referee.name()) };
            if index.is_multiple_of(50) {
                eprintln!("position {index} of {}", sample.len());
            }
            if let Some(trial) = GuardTrial::of(position, referee.judge(position)?) {
                tally.lock().map_err(|_| "a thread has failed")?.add(&trial);
            }
        }
    };
    let names: Result<Vec<String>> = thread::scope(|scope| {
        let workers: Vec<_> = (0..thread::available_parallelism()?.get()).map(|_| scope.spawn(work)).collect();
        workers.into_iter().map(|worker| worker.join().map_err(|_| "a thread has failed")?).collect()
    });
    let measured = tally.into_inner().map_err(|_| "a thread has failed")?.finish(names?.swap_remove(0));
    if measured.positions == 0 {
        return Err(format!("{} has no undecided position to measure", options.file.display()).into());
    }
    if options.sample.is_none() && !options.tuning {
        fs::write(RESULT_FILE, serde_json::to_string_pretty(&measured)? + "\n")?;
    }
    json_lines::print(&measured)
}

/// Distinct unfinished positions from every other game, the same ones each time.
fn draw(games: &[Game], tuning: bool, size: usize) -> Vec<&Chess> {
    let mut seen = HashSet::new();
    let half = games.iter().skip(usize::from(!tuning)).step_by(2);
    let mut positions: Vec<_> = half
        .flat_map(Game::positions)
        .filter(|position| !position.is_game_over() && seen.insert(polyglot_key(position)))
        .collect();
    fastrand::Rng::with_seed(1).shuffle(&mut positions);
    positions.truncate(size);
    positions
}

/// One position, with what the house engine and both referees make of each move.
struct GuardTrial {
    judged: Vec<RefereedMove>,
    best: i32,
    guarded: Vec<house::Guarded>,
    /// For each depth of material, and each move.
    loses_material: [Vec<bool>; MATERIAL_PLIES.len()],
    candidates: house::Candidates,
}

impl GuardTrial {
    /// `None` if the position is decided.
    fn of(position: &Chess, judged: Vec<RefereedMove>) -> Option<GuardTrial> {
        let best = judged.iter().map(|line| line.centipawns).max().filter(|best| best.abs() <= DECIDED_BEYOND)?;
        let moves: Vec<Move> = judged.iter().map(RefereedMove::first_move).collect();
        Some(GuardTrial {
            judged,
            best,
            guarded: moves.iter().map(|&legal| house::guard(position, legal)).collect(),
            loses_material: MATERIAL_PLIES.map(|plies| material::losing(position, &moves, plies)),
            candidates: house::candidates(position),
        })
    }
}

struct GuardTally {
    sum: GuardMeasurements,
    nodes: Vec<u32>,
}

impl GuardTally {
    fn new(signature: u32) -> GuardTally {
        let material = MATERIAL_PLIES.map(|plies| AgainstMaterial { plies, ..Default::default() }).to_vec();
        GuardTally { sum: GuardMeasurements { signature, material, ..Default::default() }, nodes: Vec::new() }
    }

    fn add(&mut self, trial: &GuardTrial) {
        let sum = &mut self.sum;
        sum.positions += 1;
        sum.candidates_capped += u32::from(trial.candidates.nodes == NODE_CAP);
        for (index, (judged, guarded)) in trial.judged.iter().zip(&trial.guarded).enumerate() {
            let warns = matches!(guarded.finding, Finding::Loses(_));
            let worse_by = trial.best - judged.centipawns;
            let bad = worse_by >= BAD_FROM;
            let candidate = trial.candidates.moves.contains(&judged.first_move());
            for (count, holds) in [
                (&mut sum.moves, true),
                (&mut sum.warnings, warns),
                (&mut sum.misses, !warns && bad && judged.loses_plainly()),
                (&mut sum.false_alarms, warns && worse_by <= GOOD_WITHIN),
                (&mut sum.bad_moves, bad),
                (&mut sum.bad_moves_passed, bad && !warns),
                (&mut sum.withdrawn, guarded.finding == Finding::Withdrawn),
                (&mut sum.silenced, guarded.finding == Finding::Unfinished),
                (&mut sum.second_looks_capped, warns && guarded.nodes == NODE_CAP),
                (&mut sum.candidates, candidate),
                (&mut sum.bad_candidates, candidate && bad),
            ] {
                *count += u32::from(holds);
            }
            for (against, loses) in sum.material.iter_mut().zip(&trial.loses_material) {
                against.overlooked += u32::from(!warns && loses[index]);
                against.needless += u32::from(warns && !loses[index]);
            }
            self.nodes.push(guarded.nodes);
        }
    }

    fn finish(mut self, referee: String) -> GuardMeasurements {
        self.nodes.sort_unstable();
        GuardMeasurements {
            referee,
            median_nodes: self.nodes.get(self.nodes.len() / 2).copied().unwrap_or(0),
            ..self.sum
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{game, position};

    #[test]
    fn tuning_and_reporting_share_no_game() {
        let games = [game("4k3/8/8/8/8/8/8/R3K3 w", "Ra2"), game("", "f3 e5 g4 Qh4#")];
        assert_eq!((draw(&games, true, 99).len(), draw(&games, false, 99).len()), (2, 4));
    }

    #[test]
    fn counts_a_position_against_the_real_referee() {
        // Of White's moves, only Nf3 and Nh3 give the knight away.
        let position = position("4k3/5p1p/8/8/6p1/8/7P/4K1N1 w");
        let mut tally = GuardTally::new(0);
        tally.add(&GuardTrial::of(&position, Adjudicator::start().unwrap().judge(&position).unwrap()).unwrap());
        let sum = tally.sum;
        assert_eq!((sum.moves as usize, sum.false_alarms, sum.misses), (position.legal_moves().len(), 0, 0));
        assert_eq!((sum.warnings, sum.material[0].needless), (2, 0));
    }
}
