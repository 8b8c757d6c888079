//! The ten ages as one table, and the search that each asks for.

use super::{Age, pace};
use crate::{
    chess::Game,
    uci::{ELO_RANGE, Job, Limit, Purpose, Strength},
};

/// How many ranked moves the youngest choose among.
pub const RANKED_MOVES: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// Our own weakening of Skill Level 0: a choice among the ranked moves within `window` centipawns
    /// of the best, and any legal move once in `random_one_in` moves.
    Weakened {
        window: u16,
        random_one_in: Option<u8>,
    },
    SkillLevel(u8),
    Elo(u16),
    Unlimited {
        millis: u32,
    },
}

/// After a change here, `tools/lab ladder` must measure the pairs that it touches.
pub const fn setting(age: Age) -> Setting {
    match age.years() {
        ..=3 => Setting::Weakened { window: 600, random_one_in: Some(10) },
        4 => Setting::Weakened { window: 400, random_one_in: None },
        5 => Setting::SkillLevel(0),
        6 => Setting::Elo(1700),
        7 => Setting::Elo(2000),
        8 => Setting::Elo(2250),
        9 => Setting::Elo(2450),
        10 => Setting::Elo(2600),
        11 => Setting::Elo(2750),
        12.. => Setting::Unlimited { millis: 1_200 },
    }
}

impl Setting {
    /// A limited Stockfish picks its move at depth 1 + floor(level). Searching on would only spend battery.
    pub fn limit(self) -> Limit {
        match self {
            Setting::Weakened { .. } => Limit::Depth(1),
            Setting::SkillLevel(level) => Limit::Depth(level.saturating_add(1)),
            Setting::Elo(elo) => Limit::Depth(1 + level_of(elo) as u8),
            Setting::Unlimited { millis } => Limit::Millis(millis),
        }
    }
}

/// The curve by which Stockfish 18 turns UCI_Elo into a fractional Skill Level.
fn level_of(elo: u16) -> f64 {
    let (lowest, highest) = (f64::from(*ELO_RANGE.start()), f64::from(*ELO_RANGE.end()));
    let e = (f64::from(elo) - lowest) / (highest - lowest);
    (((37.2473 * e - 40.8525) * e + 22.2943) * e - 0.311438).clamp(0.0, 19.0)
}

/// Ole's search in the game's last position. `time_left` is his own clock in milliseconds, if there is one.
pub fn job(age: Age, game: &Game, time_left: Option<u64>) -> Job {
    let setting = setting(age);
    let (strength, lines) = match setting {
        Setting::Weakened { .. } => (Strength::SkillLevel(0), RANKED_MOVES),
        Setting::SkillLevel(level) => (Strength::SkillLevel(level), 1),
        Setting::Elo(elo) => (Strength::Elo(elo), 1),
        Setting::Unlimited { .. } => (Strength::Full, 1),
    };
    let limit = match (setting.limit(), time_left.map(pace::allowance)) {
        (Limit::Depth(depth), Some(millis)) => Limit::DepthWithin { depth, millis },
        (Limit::Millis(wanted), Some(millis)) => Limit::Millis(wanted.min(millis)),
        (limit, _) => limit,
    };
    Job { purpose: Purpose::Opponent, strength, ..Job::analysis(game.clone(), limit, lines) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::uci::SKILL_LEVELS;

    #[test]
    fn the_search_stops_at_the_pick_depth() {
        assert!((level_of(1700) - 2.85).abs() < 0.01);
        for (elo, depth) in [(1320, 1), (1700, 3), (2000, 5), (2800, 11), (3190, 19)] {
            assert_eq!(Setting::Elo(elo).limit(), Limit::Depth(depth), "{elo}");
        }
        assert_eq!(Setting::SkillLevel(0).limit(), Limit::Depth(1));
    }

    #[test]
    fn every_setting_is_one_that_stockfish_takes() {
        for age in Age::all() {
            match job(age, &Game::default(), None).strength {
                Strength::SkillLevel(level) => assert!(SKILL_LEVELS.contains(&level)),
                Strength::Elo(elo) => assert!(ELO_RANGE.contains(&elo)),
                Strength::Full => assert_eq!(age, Age::OLDEST),
            }
        }
    }

    #[test]
    fn a_short_clock_cuts_the_search_short() {
        let limit = |age, time_left| job(age, &Game::default(), Some(time_left)).limit;
        assert_eq!(limit(Age::OLDEST, 300_000), Limit::Millis(1_200));
        assert_eq!(limit(Age::OLDEST, 13_000), Limit::Millis(100));
        assert_eq!(limit(Age::YOUNGEST, 13_000), Limit::DepthWithin { depth: 1, millis: 100 });
    }
}
