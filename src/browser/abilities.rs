//! What this browser says that it is and can do.

use js_sys::Reflect;
use wasm_bindgen::JsValue;

use super::page;

fn has(object: &JsValue, name: &str) -> bool {
    Reflect::get(object, &name.into()).is_ok_and(|value| value.is_truthy())
}

pub fn user_agent() -> String {
    page::window().navigator().user_agent().unwrap_or_default()
}

pub fn cores() -> u32 {
    page::window().navigator().hardware_concurrency() as u32
}

pub fn has_wake_lock() -> bool {
    has(&page::window().navigator(), "wakeLock")
}

pub fn has_sound() -> bool {
    has(&page::window(), "AudioContext")
}

/// The hash that `tools/build` has stamped the page with.
pub fn build() -> String {
    page::find(r#"meta[name="sjakk-build"]"#).and_then(|tag| tag.get_attribute("content")).unwrap_or_default()
}
