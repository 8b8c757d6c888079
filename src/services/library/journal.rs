//! Changes on their way to IndexedDB.
//!
//! A transaction takes a moment, and a page can be killed within it. localStorage takes a write at
//! once, so each change waits there until it is stored, and the next start makes those that are left.

use crate::{
    library::{
        Draft, Entry,
        format::{self, Local},
    },
    services::local::Locker,
};

pub struct Pending {
    locker: Locker,
    pub entry: Entry,
    /// Whether localStorage took it.
    pub is_kept: bool,
}

impl Pending {
    /// Where localStorage refuses, IndexedDB is the only home, and reports its own faults.
    pub fn write(locker: Locker, entry: Entry) -> Pending {
        Pending { locker, is_kept: locker.set(&entry.key, &entry.value), entry }
    }

    /// Leaves a later change of the same name in place.
    pub fn erase(&self) {
        if self.locker.get(&self.entry.key).as_ref() == Some(&self.entry.value) {
            self.locker.remove(&self.entry.key);
        }
    }
}

pub fn left_over<T: Local>(locker: Locker) -> Vec<T> {
    locker.keys(T::KEY).iter().filter_map(|key| format::decode(&locker.get(key)?).ok()).collect()
}

/// Hands `keep` the drafts that an earlier release left under keys that begin with `start`. It says whether a draft is
/// in the journal. The old key goes first, to make room, and comes back if one of its drafts found none.
pub fn adopt(locker: Locker, start: &str, mut keep: impl FnMut(Draft) -> bool) {
    for key in locker.keys(start) {
        let entry = Entry { value: locker.get(&key).unwrap_or_default(), key };
        let Ok(drafts) = Draft::read(&entry) else { continue };
        locker.remove(&entry.key);
        if drafts.into_iter().map(&mut keep).filter(|kept| !kept).count() > 0 {
            locker.set(&entry.key, &entry.value);
        }
    }
}

/// Erases the changes whose keys begin with `start`.
pub fn withdraw(locker: Locker, start: &str) {
    locker.keys(start).iter().for_each(|key| locker.remove(key));
}
