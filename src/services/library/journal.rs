//! Changes on their way to IndexedDB.
//!
//! A transaction takes a moment, and a page can be killed within it. localStorage takes a write at
//! once, so each change waits there until it is stored, and the next start makes those that are left.

use crate::{
    browser::storage::local,
    library::{
        Draft, Entry,
        format::{self, Local},
    },
};

pub struct Pending {
    pub entry: Entry,
    /// Whether localStorage took it.
    pub is_kept: bool,
}

impl Pending {
    /// Where localStorage refuses, IndexedDB is the only home, and reports its own faults.
    pub fn write(entry: Entry) -> Pending {
        Pending { is_kept: local::set(&entry.key, &entry.value), entry }
    }

    /// Leaves a later change of the same name in place.
    pub fn erase(&self) {
        if local::get(&self.entry.key).as_ref() == Some(&self.entry.value) {
            local::remove(&self.entry.key);
        }
    }
}

pub fn left_over<T: Local>() -> Vec<T> {
    local::keys(T::KEY).iter().filter_map(|key| format::decode(&local::get(key)?).ok()).collect()
}

/// Hands `keep` the drafts that an earlier release left under keys that begin with `start`. It says whether a draft is
/// in the journal. The old key goes first, to make room, and comes back if one of its drafts found none.
pub fn adopt(start: &str, mut keep: impl FnMut(Draft) -> bool) {
    for key in local::keys(start) {
        let entry = Entry { value: local::get(&key).unwrap_or_default(), key };
        let Ok(drafts) = Draft::read(&entry) else { continue };
        local::remove(&entry.key);
        if drafts.into_iter().map(&mut keep).filter(|kept| !kept).count() > 0 {
            local::set(&entry.key, &entry.value);
        }
    }
}

/// Erases the changes whose keys begin with `start`.
pub fn withdraw(start: &str) {
    local::keys(start).iter().for_each(|key| local::remove(key));
}
