//! Moves on their way to IndexedDB.
//!
//! A transaction takes a moment, and a page can be killed within it. localStorage takes a write at
//! once, so each draft waits there until it is stored, and the next start saves those that are left.

use web_sys::Storage;

use crate::{
    browser::page,
    library::{Draft, format},
};

const PREFIX: &str = "sjakk.draft.";

fn storage() -> Option<Storage> {
    page::window().local_storage().ok()?
}

pub struct Note {
    /// One for each game and writer.
    pub key: String,
    text: String,
}

impl Note {
    /// Where localStorage refuses, IndexedDB is the only home, and reports its own faults.
    pub fn write(draft: &Draft) -> Note {
        let record = &draft.record;
        let note =
            Note { key: format!("{PREFIX}{}.{}", record.id, record.revision.writer), text: format::encode(draft) };
        page::remember(&note.key, &note.text);
        note
    }

    /// Leaves a later draft by the same writer in place.
    pub fn erase(&self) {
        if let Some(storage) = storage()
            && page::recall(&self.key).as_ref() == Some(&self.text)
        {
            let _ = storage.remove_item(&self.key);
        }
    }
}

pub fn left_over() -> Vec<Draft> {
    let Some(storage) = storage() else { return Vec::new() };
    (0..storage.length().unwrap_or(0))
        .filter_map(|index| storage.key(index).ok()?.filter(|key| key.starts_with(PREFIX)))
        .filter_map(|key| format::decode(&page::recall(&key)?).ok())
        .collect()
}
