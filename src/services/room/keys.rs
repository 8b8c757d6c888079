//! This device's keyring. It is read afresh each time, since another tab may have changed it.

use dioxus::prelude::*;

use super::news::{News, tell};
use crate::{
    browser::socket::new_secret,
    room::{Keyring, RoomCode, RoomKey},
    services::{lifetime::service, local},
};

#[derive(Clone, Copy)]
pub struct RoomKeys {
    /// Stands in for localStorage once that has refused.
    unstored: CopyValue<Option<Keyring>>,
}

pub fn room_keys() -> RoomKeys {
    service(|| RoomKeys { unstored: CopyValue::new(None) })
}

impl RoomKeys {
    /// A damaged one reads as empty.
    pub fn keyring(self) -> Keyring {
        self.unstored.cloned().or_else(|| local::load().ok()).unwrap_or_default()
    }

    pub(super) fn put(mut self, key: RoomKey) {
        let mut ring = self.keyring();
        ring.put(key);
        let kept = local::save(&ring);
        if self.unstored.replace((!kept).then_some(ring)).is_none() && !kept {
            tell(News::SeatNotStored);
        }
    }

    /// Makes the room's key if there is none, and stores it before anybody else can learn of it.
    pub(super) fn change(self, code: &RoomCode, change: impl FnOnce(&mut RoomKey)) -> Option<RoomKey> {
        let mut key = self.keyring().get(code).cloned().or_else(|| Some(RoomKey::new(code.clone(), new_secret()?)))?;
        change(&mut key);
        self.put(key.clone());
        Some(key)
    }
}
