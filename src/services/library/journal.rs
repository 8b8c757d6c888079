//! Changes on their way to IndexedDB.
//!
//! A transaction takes a moment, and a page can be killed within it. localStorage takes a write at
//! once, so each change waits there until it is stored, and the next start makes those that are left.

use crate::{
    browser::storage::local,
    library::{format, kinds::Local},
};

pub struct Pending {
    pub key: String,
    /// Whether localStorage took it.
    pub is_kept: bool,
    text: String,
}

impl Pending {
    /// Where localStorage refuses, IndexedDB is the only home, and reports its own faults.
    pub fn write<T: Local>(name: &str, change: &T) -> Pending {
        let (key, text) = (key::<T>(name), format::encode(change));
        Pending { is_kept: local::set(&key, &text), key, text }
    }

    /// Leaves a later change of the same name in place.
    pub fn erase(&self) {
        if local::get(&self.key).as_ref() == Some(&self.text) {
            local::remove(&self.key);
        }
    }
}

pub fn left_over<T: Local>() -> Vec<T> {
    local::keys(T::KEY).iter().filter_map(|key| format::decode(&local::get(key)?).ok()).collect()
}

pub fn key<T: Local>(name: &str) -> String {
    format!("{}{name}", T::KEY)
}

/// Erases the changes whose keys begin with `start`.
pub fn withdraw(start: &str) {
    local::keys(start).iter().for_each(|key| local::remove(key));
}
