//! The ages' results against each other: `measurements/ladder.json`, which `tools/lab ladder` writes.

use serde::{Deserialize, Serialize};

use super::{Age, Setting, setting};
use crate::uci::ELO_RANGE;

/// In matches, age 12 has its time divided by this. Its results are therefore lower bounds.
pub const MATCH_TIME_DIVISOR: u32 = 10;
/// Matches in which the stronger is younger are played to the end: they are quick, and a weak Ole can spoil any win.
pub const ADJUDICATED_FROM_AGE: u8 = 10;
/// A game is decided when both engines have given one side this many centipawns...
pub const DECISIVE_LEAD: i32 = 600;
/// ...for this many plies in a row.
pub const DECISIVE_PLIES: usize = 6;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ladder {
    pub version: u32,
    /// As the engine names itself.
    pub engine: String,
    pub matches: Vec<Match>,
    pub ratings: Vec<Rating>,
}

/// Wins and losses are the stronger's. It had White in every other game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    pub stronger: Age,
    pub weaker: Age,
    /// The two settings that played. The result stands only while the table still has them.
    pub settings: String,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// How many of the games were stopped as decided.
    pub adjudicated: u32,
}

/// On the scale of Stockfish's UCI_Elo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub age: Age,
    pub elo: i32,
    /// Half of the 95% interval.
    pub margin: u32,
    pub games: u32,
}

/// The UCI_Elo that an age is set to play at, if its setting is on that scale.
pub fn set_elo(age: Age) -> Option<u16> {
    match setting(age) {
        // UCI_Elo begins at exactly this level.
        Setting::SkillLevel(0) => Some(*ELO_RANGE.start()),
        Setting::Elo(elo) => Some(elo),
        _ => None,
    }
}

impl Ladder {
    /// The results that this build was made with.
    pub fn published() -> Ladder {
        serde_json::from_str(include_str!("../../measurements/ladder.json")).unwrap_or_default()
    }

    /// The youngest ages have one.
    pub fn rating(&self, age: Age) -> Option<&Rating> {
        self.ratings.iter().find(|rating| rating.age == age)
    }

    /// An age's place on Stockfish's scale, measured or set. The oldest is above it.
    pub fn elo(&self, age: Age) -> Option<i32> {
        self.rating(age).map(|rating| rating.elo).or(set_elo(age).map(i32::from))
    }

    pub fn between(&self, stronger: Age, weaker: Age) -> Option<&Match> {
        self.matches.iter().find(|played| (played.stronger, played.weaker) == (stronger, weaker))
    }
}

impl Match {
    pub const fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    pub fn points(&self) -> f64 {
        f64::from(self.wins) + f64::from(self.draws) / 2.0
    }
}
