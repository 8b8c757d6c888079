//! `tools/lab review-benchmark`: the app's plan beside two peers' budgets, judged by lichess' marks.

use std::{
    fs::{self, OpenOptions},
    io::Write,
    ops::RangeInclusive,
    path::PathBuf,
    thread,
};

use serde::{Deserialize, Serialize};

use super::{
    agreement::{Marked, agreement, blunders},
    analysed::{self, AnalysedGame},
    run::{DEPTH_PEER, MarksAt, Run, TIME_PEER, by_budget},
};
use crate::{
    lab::{Result, json_lines, stockfish::LabEngine},
    review::{Mark, measured::Measured, plan::ReviewGoal},
};

/// Games of middling length keep the run to half an hour.
const PLIES: RangeInclusive<usize> = 40..=60;

#[derive(clap::Args)]
pub struct BenchmarkOptions {
    /// Games exported from lichess with their analysis
    file: PathBuf,
    /// How many games to measure: the file's first of 40 to 60 plies
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u16).range(1..))]
    games: u16,
    /// Where finished games are kept, so that a stopped run goes on. Delete it to measure afresh
    #[arg(long, default_value = "target/review-benchmark.jsonl")]
    progress: PathBuf,
    /// Stop after measuring this many more games
    #[arg(long)]
    stop_after: Option<usize>,
    /// Also write the result here, as the app's measurements/review.json is written
    #[arg(long)]
    out: Option<PathBuf>,
}

#[derive(Serialize, Deserialize)]
struct ReviewTrial {
    engine: String,
    lichess: Vec<Option<Mark>>,
    own: Run,
    depth_peer: MarksAt,
    time_peer: MarksAt,
}

impl ReviewTrial {
    /// The plan gets one core, and the two peers in turn get the other, which takes about as long.
    fn run(analysed: &AnalysedGame) -> Result<ReviewTrial> {
        let (game, mut engine, mut peer) = (&analysed.game, LabEngine::start()?, LabEngine::start()?);
        thread::scope(|scope| {
            let peers = scope.spawn(|| -> Result<_> {
                let depth_peer = by_budget(&mut peer, game, DEPTH_PEER)?;
                Ok((depth_peer, by_budget(&mut peer, game, TIME_PEER)?))
            });
            let own = Run::by_plan(&mut engine, game, ReviewGoal::Whole, f64::INFINITY)?;
            let (depth_peer, time_peer) = peers.join().map_err(|_| "the peers' thread failed")??;
            Ok(ReviewTrial {
                engine: engine.identity().name.clone(),
                lichess: analysed.marks(),
                own,
                depth_peer,
                time_peer,
            })
        })
    }
}

pub fn run(options: &BenchmarkOptions) -> Result {
    let mut games = analysed::load(&options.file)?;
    games.retain(|analysed| PLIES.contains(&analysed.game.plies()));
    games.truncate(options.games.into());
    if games.is_empty() {
        return Err(format!("{} has no analysed game of 40 to 60 plies", options.file.display()).into());
    }
    let kept = fs::read_to_string(&options.progress).unwrap_or_default();
    let mut kept: Vec<ReviewTrial> = kept.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
    let (mut trials, mut allowed) = (Vec::new(), options.stop_after.unwrap_or(usize::MAX));
    for analysed in &games {
        if let Some(index) = kept.iter().position(|trial| *trial.own.review.game() == analysed.game) {
            trials.push(kept.swap_remove(index));
        } else if allowed > 0 {
            allowed -= 1;
            eprintln!("game {} of {}", trials.len() + 1, games.len());
            let opened = OpenOptions::new().create(true).append(true).open(&options.progress);
            let mut progress = opened.map_err(|error| format!("{}: {error}", options.progress.display()))?;
            let trial = ReviewTrial::run(analysed)?;
            writeln!(progress, "{}", serde_json::to_string(&trial)?)?;
            trials.push(trial);
        }
    }
    if trials.is_empty() {
        return Err("no game has been measured yet".into());
    }
    let measured = summarise(&trials);
    if let Some(out) = &options.out {
        fs::write(out, serde_json::to_string_pretty(&measured)? + "\n")?;
    }
    json_lines::print(&measured)
}

fn summarise(trials: &[ReviewTrial]) -> Measured {
    type View = fn(&ReviewTrial) -> (f64, &[Option<Mark>]);
    let marked = |view: View| -> Vec<_> {
        let viewed = trials.iter().map(|trial| (view(trial), &trial.lichess));
        viewed.map(|((seconds, marks), lichess)| Marked { seconds, marks, lichess }).collect()
    };
    let depth_peer: View = |trial| (trial.depth_peer.seconds, &trial.depth_peer.marks);
    let agreement = |view: View| agreement(&marked(view), &marked(depth_peer));
    Measured {
        engine: trials.first().map(|trial| trial.engine.clone()).unwrap_or_default(),
        games: trials.len(),
        plies: trials.iter().map(|trial| trial.lichess.len()).sum(),
        marks: trials.iter().flat_map(|trial| &trial.lichess).flatten().count(),
        blunders: trials.iter().map(|trial| blunders(&trial.lichess)).sum(),
        sketch: agreement(|trial| trial.own.timeline.first().map_or((0.0, &[]), |it| (it.seconds, &it.marks))),
        halfway: agreement(|trial| {
            (trial.depth_peer.seconds / 2.0, trial.own.marks_at(trial.depth_peer.seconds / 2.0))
        }),
        finished: agreement(|trial| (trial.own.finished.seconds, &trial.own.finished.marks)),
        depth_peer: agreement(depth_peer),
        time_peer: agreement(|trial| (trial.time_peer.seconds, &trial.time_peer.marks)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        chess::Game,
        review::{Mark::*, Review},
    };

    #[test]
    fn judges_each_view_by_the_marks_on_screen_at_its_time() {
        let frame = |seconds, marks: [Option<Mark>; 3]| MarksAt { seconds, marks: marks.to_vec() };
        let lichess = [Some(Blunder), Some(Inaccuracy), None];
        let sketch = frame(1.0, [None, None, Some(Mistake)]);
        let timeline = vec![sketch, frame(5.0, [Some(Inaccuracy), None, None]), frame(5.1, lichess)];
        let measured = summarise(&[ReviewTrial {
            engine: String::new(),
            lichess: lichess.to_vec(),
            own: Run {
                review: Review::new(Game::default()),
                timeline,
                finished: frame(20.0, lichess),
                check_seconds: 1.0,
            },
            depth_peer: frame(10.0, [Some(Mistake); 3]),
            time_peer: frame(12.0, [None; 3]),
        }]);
        let Measured { sketch, halfway, finished, depth_peer, time_peer, .. } = measured;
        let views = [sketch, halfway, finished, depth_peer, time_peer].map(|it| (it.seconds, it.f1, it.blunders_found));
        assert_eq!(views, [(1.0, 0.0, 0), (5.0, 0.667, 0), (20.0, 1.0, 1), (10.0, 0.8, 1), (12.0, 0.0, 0)]);
    }
}
