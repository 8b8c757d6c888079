//! The rooms that a device has been to, with its secret for each.

use serde::{Deserialize, Serialize};

use super::{Nickname, RoomCode, Secret, timing::Timing};
use crate::chess::Millis;

/// How long a server keeps a room in which nothing happens.
pub const IDLE_DAYS: u64 = 14;
pub const DAY_MS: u64 = 24 * 3_600_000;

/// How long a player stays in a room after leaving its screen: about a review.
pub const LINGER_MS: u64 = 20 * 60_000;

const MAX_ROOMS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomKey {
    pub code: RoomCode,
    pub secret: Secret,
    /// When the secret was last seen to hold a seat. Unset once it is known not to, or the room is forgotten.
    pub seated: Option<Millis>,
    pub opponent: Nickname,
    /// The number of the last game that was saved on the device, so that a deleted one does not come back.
    pub saved: u32,
    /// When the room was last seen without a seat.
    #[serde(default)]
    pub watched: Option<Millis>,
    /// Whether the seat had a game in play when it was last seen.
    #[serde(default)]
    pub in_play: bool,
    /// Of the latest game.
    #[serde(default, skip_serializing_if = "Timing::is_blank")]
    pub timing: Timing,
}

impl RoomKey {
    pub fn new(code: RoomCode, secret: Secret) -> RoomKey {
        RoomKey {
            code,
            secret,
            seated: None,
            opponent: Nickname::default(),
            saved: 0,
            watched: None,
            in_play: false,
            timing: Timing::default(),
        }
    }

    /// The secret stays, so the room's code still leads to the seat.
    pub fn unlist(&mut self) {
        (self.seated, self.watched, self.in_play) = (None, None, false);
    }
}

/// The one used last comes first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keyring {
    version: u32,
    rooms: Vec<RoomKey>,
}

impl Default for Keyring {
    fn default() -> Keyring {
        Keyring { version: Keyring::VERSION, rooms: Vec::new() }
    }
}

impl Keyring {
    pub const VERSION: u32 = 3;

    pub fn get(&self, code: &RoomCode) -> Option<&RoomKey> {
        self.rooms.iter().find(|key| key.code == *code)
    }

    /// When the ring is full, a room without a seat goes first.
    pub fn put(&mut self, key: RoomKey) {
        self.rooms.retain(|other| other.code != key.code);
        if self.rooms.len() >= MAX_ROOMS {
            self.rooms.remove(self.rooms.iter().rposition(|old| old.seated.is_none()).unwrap_or(self.rooms.len() - 1));
        }
        self.rooms.insert(0, key);
    }

    /// The rooms that are likely still to hold a seat for this device, and those that it has watched in the last day.
    pub fn listed(&self, now: Millis) -> impl Iterator<Item = &RoomKey> {
        let is_within = move |seen: Option<Millis>, days| seen.is_some_and(|seen| now.since(seen) < days * DAY_MS);
        self.rooms.iter().filter(move |key| is_within(key.seated, IDLE_DAYS) || is_within(key.watched, 1))
    }

    /// The room that the player has only just left, if it was as a player.
    pub fn just_left(&self, now: Millis) -> Option<&RoomKey> {
        self.listed(now).next().filter(|key| key.seated.is_some_and(|seen| now.since(seen) < LINGER_MS))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::library::format::decode_bare;

    const SAMPLE: &str = include_str!("../../tests/fixtures/room-keys-v1.json");
    const SEEN: u64 = 1_798_180_000_000;

    fn listed(ring: &Keyring, after: u64) -> Vec<(&str, &str, bool)> {
        ring.listed(Millis(SEEN + after)).map(|key| (key.code.as_str(), key.opponent.as_str(), key.in_play)).collect()
    }

    #[test]
    fn reads_version_1() {
        let ring: Keyring = decode_bare(SAMPLE).unwrap();
        assert_eq!(listed(&ring, 0), [("AB3K7M", "Åse", false)]);
        assert_eq!(listed(&ring, IDLE_DAYS * DAY_MS), []);
        let key = ring.just_left(Millis(SEEN)).unwrap();
        assert_eq!((ring.version, key.secret.reveal(), key.saved), (3, "000102030405060708090a0b0c0d0e0f", 1));
        assert_eq!(ring.just_left(Millis(SEEN + LINGER_MS)), None);
    }

    #[test]
    fn reads_version_2_and_lists_a_watched_room_for_a_day() {
        let sample = include_str!("../../tests/fixtures/room-keys-v2.json");
        let ring: Keyring = decode_bare(sample).unwrap();
        assert_eq!(listed(&ring, 0), [("BXQ42Z", "", false), ("AB3K7M", "Åse", true)]);
        assert_eq!(listed(&ring, DAY_MS), [("AB3K7M", "Åse", true)]);
    }

    #[test]
    fn writes_version_3() {
        let sample = include_str!("../../tests/fixtures/room-keys-v3.json");
        assert_eq!(serde_json::to_string(&decode_bare::<Keyring>(sample).unwrap()).unwrap(), sample.trim());
    }

    #[test]
    fn mistyped_codes_push_no_seat_off_the_ring() {
        let (mut ring, mut rng) = (serde_json::from_str::<Keyring>(SAMPLE).unwrap(), fastrand::Rng::with_seed(1));
        for _ in 0..2 * MAX_ROOMS {
            ring.put(RoomKey::new(RoomCode::random("B".parse().unwrap(), &mut rng), Secret::new([0; 16])));
        }
        assert_eq!((ring.rooms.len(), ring.listed(Millis(SEEN)).count()), (MAX_ROOMS, 1));
    }
}
