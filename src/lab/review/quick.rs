//! `tools/lab quick-benchmark`: the quick review, and the ordinary one at a quarter of the peer's time.

use std::{
    fs::{self, OpenOptions},
    io::Write,
    path::PathBuf,
    sync::Mutex,
    thread,
    time::Instant,
};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    agreement::{Marked, agreement, blunders, thousandths},
    analysed::{self, AnalysedGame},
    run::{DEPTH_PEER, MarksAt, Run, by_budget},
};
use crate::{
    lab::{Result, json_lines, stockfish::LabEngine},
    review::{Mark, plan::ReviewGoal},
};

/// Of the peer's time.
const SHARE: f64 = 0.25;
const CORES: usize = 2;

#[derive(clap::Args)]
pub struct QuickOptions {
    /// Games exported from lichess with their analysis
    file: PathBuf,
    /// How many of the file's games to leave out, as those that were tuned on
    #[arg(long, default_value_t = 150)]
    skip: usize,
    /// The peer, which is slow, runs on the games of at most this many plies
    #[arg(long, default_value_t = 60)]
    peer_plies: usize,
    /// Where finished games are kept, so that a stopped run goes on. Delete it to measure afresh
    #[arg(long, default_value = "target/quick-benchmark.jsonl")]
    progress: PathBuf,
    /// Begin no more games after this many seconds
    #[arg(long)]
    seconds: Option<u64>,
    /// Also write the result here, as measurements/quick.json is written
    #[arg(long)]
    out: Option<PathBuf>,
}

#[derive(Serialize, Deserialize)]
struct QuickTrial {
    /// In the file, from 0.
    game: usize,
    lichess: Vec<Option<Mark>>,
    quick: MarksAt,
    check_seconds: f64,
    /// Whether the loser's dearest error by lichess is a key moment, if there is one.
    has_dearest: Option<bool>,
    /// The peer, and the ordinary review at its share of the peer's time.
    race: Option<(MarksAt, MarksAt)>,
}

impl QuickTrial {
    /// All on one engine, one after the other, so that they meet the same load.
    fn run(engine: &mut LabEngine, index: usize, analysed: &AnalysedGame, with_peer: bool) -> Result<QuickTrial> {
        let quick = Run::by_plan(engine, &analysed.game, ReviewGoal::Quick, f64::INFINITY)?;
        let race = || -> Result<_> {
            let peer = by_budget(engine, &analysed.game, DEPTH_PEER)?;
            let seconds = peer.seconds * SHARE;
            let marks = Run::by_plan(engine, &analysed.game, ReviewGoal::Whole, seconds)?.marks_at(seconds).to_vec();
            Ok((peer, MarksAt { seconds, marks }))
        };
        let is_key_moment = |(loser, ply)| quick.review.key_moments(loser).contains(&ply);
        Ok(QuickTrial {
            game: index,
            lichess: analysed.marks(),
            has_dearest: analysed.losers_dearest_error().map(is_key_moment),
            race: with_peer.then(race).transpose()?,
            check_seconds: quick.check_seconds,
            quick: MarksAt { seconds: quick.seconds(), marks: quick.finished.marks },
        })
    }

    fn marked<'a>(&'a self, MarksAt { seconds, marks }: &'a MarksAt) -> Marked<'a> {
        Marked { seconds: *seconds, marks, lichess: &self.lichess }
    }
}

pub fn run(options: &QuickOptions) -> Result {
    let (games, began) = (analysed::load(&options.file)?, Instant::now());
    let kept = || -> Vec<QuickTrial> {
        let text = fs::read_to_string(&options.progress).unwrap_or_default();
        text.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
    };
    let opened = OpenOptions::new().create(true).append(true).open(&options.progress);
    let progress = opened.map_err(|error| format!("{}: {error}", options.progress.display()))?;
    let done = kept();
    let left = games.iter().enumerate().skip(options.skip).filter(|(index, _)| done.iter().all(|it| it.game != *index));
    let left = Mutex::new(left.take_while(|_| options.seconds.is_none_or(|most| began.elapsed().as_secs() < most)));
    let work = || -> Result {
        let mut engine = LabEngine::start()?;
        while let Some((index, analysed)) = left.lock().ok().and_then(|mut left| left.next()) {
            let trial = QuickTrial::run(&mut engine, index, analysed, analysed.game.plies() <= options.peer_plies)?;
            (&progress).write_all((serde_json::to_string(&trial)? + "\n").as_bytes())?;
        }
        Ok(())
    };
    thread::scope(|scope| {
        let workers = [(); CORES].map(|()| scope.spawn(work));
        workers.into_iter().try_for_each(|worker| worker.join().map_err(|_| "a thread failed")?)
    })?;
    let mut trials = kept();
    trials.sort_by_key(|trial| trial.game);
    let measured = summarise(&trials).ok_or("no game has been measured beside the peer yet")?;
    if let Some(out) = &options.out {
        fs::write(out, serde_json::to_string_pretty(&measured)? + "\n")?;
    }
    json_lines::print(&measured)
}

fn counts<'a>(trials: impl Iterator<Item = &'a QuickTrial> + Clone) -> Value {
    json!({
        "games": trials.clone().count(),
        "plies": trials.clone().map(|trial| trial.lichess.len()).sum::<usize>(),
        "marks": trials.clone().flat_map(|trial| &trial.lichess).flatten().count(),
        "blunders": trials.map(|trial| blunders(&trial.lichess)).sum::<usize>(),
    })
}

fn summarise(trials: &[QuickTrial]) -> Option<Value> {
    let raced = || trials.iter().filter_map(|trial| Some((trial, trial.race.as_ref()?)));
    raced().next()?;
    let peer: Vec<_> = raced().map(|(trial, (peer, _))| trial.marked(peer)).collect();
    let quarter: Vec<_> = raced().map(|(trial, (_, own))| trial.marked(own)).collect();
    let quick: Vec<_> = raced().map(|(trial, _)| trial.marked(&trial.quick)).collect();
    let seconds = |games: &[Marked]| games.iter().map(|game| game.seconds).sum::<f64>();
    let checks: f64 = raced().map(|(trial, _)| trial.check_seconds).sum();
    Some(json!({
        "all": counts(trials.iter()),
        "blunders_found": trials.iter().map(|trial| trial.marked(&trial.quick).blunders_found()).sum::<usize>(),
        "lost_games": trials.iter().filter(|trial| trial.has_dearest.is_some()).count(),
        "dearest_is_key_moment": trials.iter().filter(|trial| trial.has_dearest == Some(true)).count(),
        "beside_peer": counts(raced().map(|(trial, _)| trial)),
        "quick_of_peers_time": thousandths(seconds(&quick) / seconds(&peer)),
        "checks_of_peers_time": thousandths(checks / seconds(&peer)),
        "quick": agreement(&quick, &peer),
        "quarter": agreement(&quarter, &peer),
        "depth_peer": agreement(&peer, &peer),
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::review::Mark::*;

    #[test]
    fn times_come_from_the_games_with_a_peer_and_blunders_from_all() {
        let at = |seconds, mark| MarksAt { seconds, marks: vec![mark] };
        let trial = |quick, has_dearest, race| QuickTrial {
            game: 0,
            lichess: vec![Some(Blunder)],
            quick,
            check_seconds: 1.0,
            has_dearest,
            race,
        };
        let trials = [
            trial(at(9.0, Some(Mistake)), Some(true), None),
            trial(at(2.0, Some(Inaccuracy)), None, Some((at(10.0, Some(Blunder)), at(2.5, None)))),
        ];
        assert_eq!(summarise(&trials[..1]), None);
        let measured = summarise(&trials).unwrap();
        let told = ["/all/blunders", "/blunders_found", "/lost_games", "/quick_of_peers_time", "/quarter/f1"];
        assert_eq!(json!(told.map(|path| measured.pointer(path))), json!([2, 1, 1, 0.2, 0.0]));
    }
}
