//! Reads and writes the ladder's result file.

use std::{fs, io, process};

use super::{AgePair, duel::match_job, rating};
use crate::{
    chess::Game,
    lab::Result,
    ole::{
        Age, RANKED_MOVES, Setting,
        ladder::{Ladder, Match},
        setting,
    },
    uci::Limit,
};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/measurements/ladder.json");
const VERSION: u32 = 1;

/// Everything that decides how an age plays in a match.
pub fn describe(age: Age) -> String {
    let strength = match setting(age) {
        Setting::Weakened { window, random_one_in } => {
            let random = random_one_in.map(|moves| format!(", 1 in {moves} random")).unwrap_or_default();
            format!("{RANKED_MOVES} moves within {window} cp{random}")
        }
        Setting::SkillLevel(level) => format!("Skill Level {level}"),
        Setting::Elo(elo) => format!("UCI_Elo {elo}"),
        Setting::Unlimited { millis } => format!("no limit, {millis} ms"),
    };
    match match_job(age, &Game::default()).limit {
        Limit::Depth(depth) | Limit::DepthWithin { depth, .. } => format!("{strength}, depth {depth}"),
        Limit::Nodes(nodes) => format!("{strength}, {nodes} nodes"),
        Limit::Millis(millis) => format!("{strength} cut to {millis}"),
    }
}

pub fn unplayed((stronger, weaker): AgePair) -> Match {
    let settings = format!("{} | {}", describe(stronger), describe(weaker));
    Match { stronger, weaker, settings, wins: 0, draws: 0, losses: 0, adjudicated: 0 }
}

fn is_current(played: &Match) -> bool {
    played.settings == unplayed((played.stronger, played.weaker)).settings
}

/// Without the matches whose settings have left the table.
fn read() -> Result<Ladder> {
    let mut ladder: Ladder = match fs::read(PATH) {
        Ok(bytes) => serde_json::from_slice(&bytes).map_err(|error| format!("{PATH}: {error}"))?,
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ladder::default(),
        Err(error) => return Err(format!("{PATH}: {error}").into()),
    };
    if ladder.version > VERSION {
        return Err(format!("{PATH} was written by a newer version").into());
    }
    ladder.matches.retain(is_current);
    Ok(ladder)
}

pub fn stored(pair: AgePair) -> Result<Match> {
    Ok(read()?.between(pair.0, pair.1).cloned().unwrap_or_else(|| unplayed(pair)))
}

pub fn store(played: &Match, engine: &str) -> Result {
    let mut ladder = read()?;
    if !ladder.matches.is_empty() && ladder.engine != engine {
        return Err(format!("{PATH} was measured with {}; delete it to measure with {engine}", ladder.engine).into());
    }
    let pair = |played: &Match| (played.stronger, played.weaker);
    ladder.matches.retain(|other| pair(other) != pair(played));
    ladder.matches.push(played.clone());
    ladder.matches.sort_by_key(pair);
    let ladder = Ladder { version: VERSION, engine: engine.to_owned(), ratings: rating::ratings(&ladder), ..ladder };
    // Renamed into place, so that an interrupted run leaves a whole file.
    let draft = format!("{PATH}.{}", process::id());
    fs::write(&draft, serde_json::to_string_pretty(&ladder)? + "\n")?;
    Ok(fs::rename(draft, PATH)?)
}

#[cfg(test)]
mod tests {
    use super::{super::all_pairs, *};

    #[test]
    fn the_published_results_are_of_todays_level_table() {
        let ladder = Ladder::published();
        let measured: Vec<_> = ladder.matches.iter().map(|played| played.settings.clone()).collect();
        let wanted: Vec<_> = all_pairs().into_iter().map(|pair| unplayed(pair).settings).collect();
        assert_eq!(measured, wanted, "the level table has changed; run `tools/lab ladder`");
        assert_eq!(ladder.engine, crate::lab::stockfish::LabEngine::start().unwrap().identity().name);
        assert_eq!(ladder.ratings, rating::ratings(&ladder));
        assert_eq!(ladder.ratings.len(), 2);
    }

    #[test]
    fn the_published_results_pass_the_gate() {
        let ladder = Ladder::published();
        let steps = Age::all().skip(1).zip(Age::all()).map(|pair| (pair, 0.6));
        for ((stronger, weaker), least) in steps.chain([((Age::OLDEST, Age::YOUNGEST), 0.8)]) {
            let played = ladder.between(stronger, weaker).unwrap();
            assert!(played.games() >= 100 && played.points() / f64::from(played.games()) >= least, "{played:?}");
        }
    }
}
