//! The rooms that a device has been to, with its secret for each.

use serde::{Deserialize, Serialize};

use super::{Name, RoomCode, Secret};
use crate::chess::Millis;

/// How long a server keeps a room in which nothing happens.
pub const IDLE_DAYS: u64 = 14;
pub const DAY_MS: u64 = 24 * 3_600_000;

const MAX_ROOMS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomKey {
    pub code: RoomCode,
    pub secret: Secret,
    /// When the secret was last seen to hold a seat. Unset once it is known not to, or the room is forgotten.
    pub seated: Option<Millis>,
    pub opponent: Name,
    /// The number of the last game that was saved on the device, so that a deleted one does not come back.
    pub saved: u32,
}

impl RoomKey {
    pub fn new(code: RoomCode, secret: Secret) -> RoomKey {
        RoomKey { code, secret, seated: None, opponent: Name::default(), saved: 0 }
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
    pub const VERSION: u32 = 1;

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

    /// The rooms that are likely still to hold a seat for this device.
    pub fn seats(&self, now: Millis) -> impl Iterator<Item = &RoomKey> {
        self.rooms.iter().filter(move |key| key.seated.is_some_and(|seen| now.since(seen) < IDLE_DAYS * DAY_MS))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str = include_str!("../../tests/fixtures/room-keys-v1.json");
    const SEEN: u64 = 1_798_180_000_000;

    #[test]
    fn reads_version_1() {
        let ring: Keyring = serde_json::from_str(SAMPLE).unwrap();
        let seats: Vec<_> = ring.seats(Millis(SEEN)).map(|key| (key.code.as_str(), key.opponent.as_str())).collect();
        assert_eq!(seats, [("AB3K7M", "Åse")]);
        assert_eq!(ring.seats(Millis(SEEN + IDLE_DAYS * DAY_MS)).count(), 0);
        assert_eq!(serde_json::to_string(&ring).unwrap(), SAMPLE.trim());
    }

    #[test]
    fn mistyped_codes_push_no_seat_off_the_ring() {
        let (mut ring, mut rng) = (serde_json::from_str::<Keyring>(SAMPLE).unwrap(), fastrand::Rng::with_seed(1));
        for _ in 0..2 * MAX_ROOMS {
            ring.put(RoomKey::new(RoomCode::random("B".parse().unwrap(), &mut rng), Secret::new([0; 16])));
        }
        assert_eq!((ring.rooms.len(), ring.seats(Millis(SEEN)).count()), (MAX_ROOMS, 1));
    }
}
