//! This device's keyring. It is read afresh each time, since another tab may have changed it.

use std::cell::RefCell;

use crate::{
    browser::{page, socket::new_secret},
    room::{Hello, Keyring, Name, PROTOCOL, RoomCode, RoomKey, Secret},
    ui::{settings::SETTINGS, widgets::toast},
};
use dioxus::prelude::*;

const KEY: &str = "sjakk.rooms";

thread_local! {
    /// Stands in for localStorage once that has refused.
    static UNSTORED: RefCell<Option<Keyring>> = const { RefCell::new(None) };
}

fn stored() -> Option<Keyring> {
    Keyring::read(&page::recall(KEY).unwrap_or_default())
}

pub fn keyring() -> Keyring {
    UNSTORED.with_borrow(Clone::clone).or_else(stored).unwrap_or_default()
}

pub fn put(key: RoomKey) {
    let mut ring = keyring();
    ring.put(key);
    let kept = stored().is_some() && serde_json::to_string(&ring).is_ok_and(|json| page::remember(KEY, &json));
    if UNSTORED.replace((!kept).then_some(ring)).is_none() && !kept {
        toast(t!("room-seat-not-stored"));
    }
}

/// Makes the room's key if there is none, and stores it before anybody else can learn of it.
pub fn change(code: &RoomCode, change: impl FnOnce(&mut RoomKey)) -> Option<RoomKey> {
    let mut key = keyring().get(code).cloned().or_else(|| Some(RoomKey::new(code.clone(), new_secret()?)))?;
    change(&mut key);
    put(key.clone());
    Some(key)
}

pub fn nickname() -> Name {
    Name::new(&SETTINGS.peek().nickname)
}

pub fn hello(secret: Secret, seated: bool) -> Hello {
    Hello { protocol: PROTOCOL, secret, name: nickname(), seated }
}
