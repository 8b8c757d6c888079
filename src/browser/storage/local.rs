//! localStorage, which may be switched off or full.

use web_sys::Storage;

use crate::browser::page;

fn storage() -> Option<Storage> {
    page::window().local_storage().ok()?
}

pub fn get(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

/// Whether it was stored.
pub fn set(key: &str, value: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(key, value).is_ok())
}

pub fn remove(key: &str) {
    let _ = storage().map(|storage| storage.remove_item(key));
}

/// The keys that begin with `prefix`, in order.
pub fn keys(prefix: &str) -> Vec<String> {
    let Some(storage) = storage() else { return Vec::new() };
    let all = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    let mut keys: Vec<_> = all.filter(|key| key.starts_with(prefix)).collect();
    keys.sort();
    keys
}
