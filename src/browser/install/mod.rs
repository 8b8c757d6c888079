//! The app as an installed thing: putting it on the home screen, replacing it, and what other apps hand it.
//!
//! The other halves are `public/app-loader.js` and `public/sw.js`.

mod received;
mod update;

use js_sys::Reflect;
use wasm_bindgen::JsValue;

pub use self::{
    received::received_files,
    update::{OtherWindows, apply_update, update_stored},
};
use super::page;

/// Where the loader leaves the browser's `beforeinstallprompt` event.
const PROMPT: &str = "sjakkInstallPrompt";

fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(JsValue::is_truthy)
}

pub fn is_ios() -> bool {
    let navigator = page::window().navigator();
    let agent = navigator.user_agent().unwrap_or_default();
    // An iPad calls itself a Mac, but no Mac has a touch screen.
    agent.contains("iPhone") || agent.contains("iPad") || (agent.contains("Mac") && navigator.max_touch_points() > 1)
}

/// Whether this window is the installed app. A tab cannot tell that the app is installed beside it.
pub fn is_installed() -> bool {
    let window = page::window();
    let standalone = window.match_media("(display-mode: standalone)").ok().flatten();
    standalone.is_some_and(|query| query.matches()) || property(&window.navigator(), "standalone").is_some()
}

/// Only HTTPS and localhost may install the app or keep it for use offline.
pub fn is_secure() -> bool {
    page::window().is_secure_context()
}

/// Whether a service worker answers for this page, as it does once the app itself is stored.
pub fn is_controlled() -> bool {
    let container = page::window().navigator().service_worker();
    !container.is_undefined() && container.controller().is_some()
}

pub fn can_prompt() -> bool {
    property(&page::window(), PROMPT).is_some()
}

/// Opens the browser's own question, which can be asked once.
pub fn prompt() {
    if let Some(event) = property(&page::window(), PROMPT) {
        let _ = page::call_method(&event, "prompt", &[]);
    }
    forget_prompt();
}

fn forget_prompt() {
    let _ = Reflect::delete_property(&page::window(), &PROMPT.into());
}
