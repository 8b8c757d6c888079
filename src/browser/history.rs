//! The address bar and the history. Each entry is stamped with its place in the app.

use serde::{Deserialize, Serialize};
use web_sys::{History, ScrollRestoration, Storage};

use super::page::window;
use crate::library::people::PersonId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HistoryEntry {
    /// How many screens of the app lie before this one.
    pub depth: u32,
    /// How many entries of this same screen lie before this one.
    pub layer: u32,
    /// Tells this screen from others that have been at its depth.
    pub screen: u32,
    #[serde(default)]
    pub person: PersonId,
}

fn history() -> Option<History> {
    window().history().ok()
}

/// The address from `#` on.
pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// `None` for an entry that is new.
pub fn place() -> Option<HistoryEntry> {
    serde_json::from_str(&history()?.state().ok()?.as_string()?).ok()
}

/// Fires no event, and nor does [`push`].
pub fn replace(place: HistoryEntry, hash: &str) {
    let state = serde_json::to_string(&place).unwrap_or_default().into();
    history().inspect(|history| {
        let _ = history.replace_state_with_url(&state, "", Some(hash).filter(|hash| !hash.is_empty()));
        // A screen is drawn after the browser would have scrolled it.
        let _ = history.set_scroll_restoration(ScrollRestoration::Manual);
    });
}

/// Adds an entry with the same address.
pub fn push(place: HistoryEntry) {
    let state = serde_json::to_string(&place).unwrap_or_default().into();
    let _ = history().map(|history| history.push_state(&state, ""));
}

/// As a link would.
pub fn follow(hash: &str) {
    let _ = window().location().set_hash(hash);
}

pub fn back(entries: u32) {
    let _ = history().map(|history| history.go_with_delta(-entries.cast_signed()));
}

/// It belongs to the tab, and outlasts a reload.
pub fn session() -> Option<Storage> {
    window().session_storage().ok()?
}
