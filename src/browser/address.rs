//! The address bar and the history. Each history entry carries its depth in the app, so that the
//! app's back button never leads out of it.

use std::cell::Cell;

use wasm_bindgen::JsValue;

use super::page::window;

thread_local! {
    static DEPTH: Cell<Option<u32>> = const { Cell::new(None) };
}

/// The address from `#` on. Call it once for each entry arrived at.
pub fn arrive() -> String {
    let stamped = window().history().and_then(|history| history.state()).ok().and_then(|state| state.as_f64());
    DEPTH.set(Some(stamped.map_or_else(|| DEPTH.get().map_or(0, |depth| depth + 1), |depth| depth as u32)));
    let hash = window().location().hash().unwrap_or_default();
    if stamped.is_none() {
        stamp(None);
    }
    hash
}

fn stamp(hash: Option<&str>) {
    let depth = JsValue::from(DEPTH.get().unwrap_or(0));
    let _ = window().history().and_then(|history| history.replace_state_with_url(&depth, "", hash));
}

pub fn push(hash: &str) {
    let _ = window().location().set_hash(hash);
}

/// Fires no `hashchange`.
pub fn replace(hash: &str) {
    stamp(Some(hash));
}

/// Whether there was a screen of the app to go back to.
pub fn back() -> bool {
    DEPTH.get().is_some_and(|depth| depth > 0) && window().history().and_then(|history| history.back()).is_ok()
}
