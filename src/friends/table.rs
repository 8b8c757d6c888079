//! The friends as one table.

use std::fmt;

use serde::{Deserialize, Serialize};
use thiserror::Error;

/// From 1, the weakest. Stored games name a friend by this number, so a new one takes a new number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Friend(u8);

/// The most that a setting may look ahead: the search keeps no longer lines.
pub const MAX_FORESIGHT: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FriendSetting {
    /// The players whose moves the network is asked for.
    pub rating: u16,
    /// At 1 a move is played as often as people play it. Lower prefers the likeliest.
    pub temperature: f32,
    /// On this many moves in 100, the opponent's men seem to attack nothing.
    pub misses_danger: u8,
    /// On this many moves in 100, no capture or mate is noticed.
    pub misses_chances: u8,
    /// The plies that are looked ahead in a won ending, and nowhere else.
    pub foresight: u8,
}

const fn row(
    name: &str,
    rating: u16,
    temperature: f32,
    danger: u8,
    chances: u8,
    foresight: u8,
) -> (&str, FriendSetting) {
    (name, FriendSetting { rating, temperature, misses_danger: danger, misses_chances: chances, foresight })
}

/// After a change here, `tools/lab friends` must measure again.
const TABLE: [(&str, FriendSetting); 10] = [
    row("Mia", 800, 1.2, 90, 70, 0),
    row("Teo", 800, 1.2, 75, 55, 0),
    row("Liv", 800, 1.1, 60, 40, 0),
    row("Noah", 800, 1.1, 40, 25, 0),
    row("Ada", 800, 1.0, 25, 15, 0),
    row("Emil", 800, 1.0, 5, 0, 0),
    row("Sara", 1_000, 0.9, 0, 0, 0),
    row("Jonas", 1_200, 0.8, 0, 0, 0),
    row("Ingrid", 1_500, 0.6, 0, 0, 6),
    row("Amir", 2_200, 0.1, 0, 0, 6),
];

impl Friend {
    pub const WEAKEST: Friend = Friend(1);
    pub const STRONGEST: Friend = Friend(TABLE.len() as u8);

    pub const fn new(number: u8) -> Option<Friend> {
        if Friend::WEAKEST.0 <= number && number <= Friend::STRONGEST.0 { Some(Friend(number)) } else { None }
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Friend> {
        (Friend::WEAKEST.0..=Friend::STRONGEST.0).map(Friend)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub const fn name(self) -> &'static str {
        TABLE[self.0 as usize - 1].0
    }

    pub const fn setting(self) -> FriendSetting {
        TABLE[self.0 as usize - 1].1
    }
}

impl From<Friend> for u8 {
    fn from(friend: Friend) -> u8 {
        friend.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("a friend is 1 to {}", Friend::STRONGEST)]
pub struct InvalidFriend;

impl TryFrom<u8> for Friend {
    type Error = InvalidFriend;

    fn try_from(number: u8) -> Result<Friend, InvalidFriend> {
        Friend::new(number).ok_or(InvalidFriend)
    }
}

impl fmt::Display for Friend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for FriendSetting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{},{},{}", self.rating, self.temperature, self.misses_danger, self.misses_chances)?;
        if self.foresight > 0 { write!(f, ",{}", self.foresight) } else { Ok(()) }
    }
}
