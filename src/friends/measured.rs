//! What has been measured of the friends: `measurements/friends.json`, which `tools/lab friends` writes, and
//! `measurements/matching.json`, from `tools/lab matching`.

use serde::{Deserialize, Serialize};

use super::Friend;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Strengths {
    /// A checksum of the weights that played.
    pub weights: String,
    pub matches: Vec<FriendMatch>,
    pub ratings: Vec<FriendRating>,
}

/// Wins and losses are the friend's, who had White in every other game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FriendMatch {
    pub friend: Friend,
    /// As `tools/lab duel` names it.
    pub opponent: String,
    /// The two settings that played. The result stands only while the tables still have them.
    pub settings: String,
    #[serde(flatten)]
    pub tally: MatchScore,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchScore {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub median_plies: usize,
}

/// On the scale of Stockfish's UCI_Elo, as the youngest Oles are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FriendRating {
    pub friend: Friend,
    pub elo: i32,
    /// Half of the 95% interval, with the Oles' own ratings taken as given.
    pub margin: u32,
}

/// How often a move is the one that a person played, in games kept out of training, in per cent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Matching {
    pub weights: String,
    pub training_games: usize,
    pub test_games: usize,
    /// All the players under 1600, and then band by band.
    pub bands: Vec<Band>,
    /// For each friend as it plays, against the players under 1600.
    pub friends: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Band {
    pub from: u16,
    pub below: u16,
    pub positions: usize,
    /// The first choice of each.
    pub network: f64,
    pub stockfish: f64,
}

impl Strengths {
    /// The results that this build was made with.
    pub fn published() -> Strengths {
        serde_json::from_str(include_str!("../../measurements/friends.json")).unwrap_or_default()
    }

    pub fn rating(&self, friend: Friend) -> Option<FriendRating> {
        self.ratings.iter().copied().find(|rating| rating.friend == friend)
    }

    pub fn against(&self, friend: Friend, opponent: &str) -> Option<MatchScore> {
        self.matches.iter().find(|it| it.friend == friend && it.opponent == opponent).map(|it| it.tally)
    }

    /// Against the friend below.
    pub fn step(&self, friend: Friend) -> Option<MatchScore> {
        self.against(friend, &format!("friend:{}", friend.number() - 1))
    }
}

impl Matching {
    pub fn published() -> Matching {
        serde_json::from_str(include_str!("../../measurements/matching.json")).unwrap_or_default()
    }
}

impl MatchScore {
    pub const fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// The points, of 100.
    pub fn score(self) -> f64 {
        f64::from(100 * self.wins + 50 * self.draws) / f64::from(self.games())
    }
}
