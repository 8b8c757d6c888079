//! This device's keyring and outboxes. They are read afresh each time, since another tab may have changed them.

use dioxus::prelude::*;

use super::news::tell;
use crate::{
    browser::socket::new_secret,
    library::format::Local,
    room::{Handover, Keyring, News, Outbox, Outboxes, RoomCode, RoomKey},
    services::{lifetime::service, local},
};

#[derive(Clone, Copy)]
pub struct RoomKeys {
    /// These stand in for localStorage while it refuses.
    unstored_ring: CopyValue<Option<Keyring>>,
    unstored_outboxes: CopyValue<Option<Outboxes>>,
    changes: Signal<()>,
}

pub fn room_keys() -> RoomKeys {
    service(|| RoomKeys {
        unstored_ring: CopyValue::new(None),
        unstored_outboxes: CopyValue::new(None),
        changes: Signal::new(()),
    })
}

/// A damaged one reads as empty.
fn load<T: Local + Clone + Default + 'static>(unstored: CopyValue<Option<T>>) -> T {
    unstored.cloned().or_else(|| local::load().ok()).unwrap_or_default()
}

/// True if this is where localStorage began to refuse.
fn save<T: Local + 'static>(mut unstored: CopyValue<Option<T>>, value: T) -> bool {
    let kept = local::save(&value);
    unstored.replace((!kept).then_some(value)).is_none() && !kept
}

impl RoomKeys {
    /// Draws the calling component again when this page has changed a key or an outbox.
    pub fn track_changes(self) {
        self.changes.read();
    }

    pub fn keyring(self) -> Keyring {
        load(self.unstored_ring)
    }

    pub fn outbox(self, code: &RoomCode) -> Outbox {
        load(self.unstored_outboxes).of(code)
    }

    /// False if what is unsent would go with the page.
    pub fn is_outbox_stored(self) -> bool {
        self.unstored_outboxes.read().is_none()
    }

    pub(super) fn put_outbox(mut self, code: &RoomCode, outbox: Outbox) {
        let (mut outboxes, ring) = (load(self.unstored_outboxes), self.keyring());
        outboxes.put(code, outbox, |room| ring.get(room).is_some());
        save(self.unstored_outboxes, outboxes);
        self.changes.set(());
    }

    pub(super) fn put(mut self, key: RoomKey) {
        let mut ring = self.keyring();
        ring.put(key);
        if save(self.unstored_ring, ring) {
            tell(News::SeatNotStored, None);
        }
        self.changes.set(());
    }

    /// Makes the room's key if there is none, and stores it before anybody else can learn of it.
    pub(super) fn key(self, code: &RoomCode) -> Option<RoomKey> {
        self.keyring().get(code).cloned().or_else(|| {
            let key = RoomKey::new(code.clone(), new_secret()?);
            self.put(key.clone());
            Some(key)
        })
    }

    pub fn change(self, code: &RoomCode, change: impl FnOnce(&mut RoomKey)) {
        if let Some(mut key) = self.key(code) {
            change(&mut key);
            self.put(key);
        }
    }

    /// A seat that this device has in the same room is not given up for it.
    pub fn take_over(self, seat: Handover) -> RoomCode {
        self.change(&seat.code, |key| {
            if key.seated.is_none() {
                key.secret = seat.secret;
            }
        });
        seat.code
    }
}
