//! A finished game of the player's own, and which of them are looked at.

use serde::{Deserialize, Serialize};
use shakmaty::Color;

use super::{
    digest::{Digest, SideDigest},
    habit::Habit,
};
use crate::{
    chess::{Millis, Speed, pgn::Date},
    fetch::Site,
    game_id::GameId,
    play::Player,
};

/// The newest `limit` games of one speed, or of any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Selection {
    pub speed: Option<Speed>,
    pub limit: Option<usize>,
}

impl Selection {
    pub const USUAL: Selection = Selection { speed: None, limit: Some(500) };
    pub const RECENT: Selection = Selection { speed: None, limit: Some(100) };
}

/// Ratings can be compared only within one of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pool {
    pub site: Option<Site>,
    pub speed: Option<Speed>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub id: GameId,
    pub side: Color,
    pub opponent: Player,
    pub winner: Option<Color>,
    /// The family's English name.
    pub opening: Option<&'static str>,
    pub date: Option<Date>,
    /// When it came to this device.
    pub added: Millis,
    pub pool: Pool,
    /// The player's, when the game began.
    pub rating: Option<u16>,
    /// The player's. This and the digest come with a review.
    pub accuracy: Option<u8>,
    pub digest: Option<Digest>,
    pub is_quick: bool,
}

impl Played {
    pub fn is_lost(&self) -> bool {
        self.winner == Some(!self.side)
    }

    pub fn is_won(&self) -> bool {
        self.winner == Some(self.side)
    }

    pub(super) fn own(&self) -> Option<&SideDigest> {
        Some(&self.digest.as_ref()?.0[self.side])
    }

    /// Where a won game that was let go can be played again from.
    pub fn best_moment(&self) -> Option<usize> {
        self.own()?.downfall?.peak.map(usize::from)
    }
}

/// `games` are oldest first.
pub fn habits(games: &[Played]) -> Vec<Habit> {
    Habit::among(games.iter().filter_map(|game| Some((game.side, &game.own()?.early[..]))))
}
