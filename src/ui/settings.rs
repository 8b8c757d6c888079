//! The settings in force. They live in localStorage, which can be read before the first paint.

use super::{hooks::use_listener, words::language};
use crate::{
    browser::page,
    library::settings::{BoardColours, Settings, Theme},
};
use dioxus::prelude::*;

const KEY: &str = "sjakk.settings";

pub static SETTINGS: GlobalSignal<Settings> = Signal::global(stored);

fn stored() -> Settings {
    page::recall(KEY).and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
}

pub fn change_settings(change: impl FnOnce(&mut Settings)) {
    change(&mut SETTINGS.write());
    store();
}

fn store() {
    // A newer version's settings are left as they are: this one would drop what it does not know.
    let is_newer = page::recall(KEY)
        .and_then(|text| serde_json::from_str::<serde_json::Value>(&text).ok()?["version"].as_u64())
        > Some(Settings::VERSION.into());
    if let (false, Ok(json)) = (is_newer, serde_json::to_string(&*SETTINGS.peek())) {
        page::remember(KEY, &json);
    }
}

pub const fn board_key(colours: BoardColours) -> &'static str {
    match colours {
        BoardColours::Forest => "forest",
        BoardColours::Wood => "wood",
        BoardColours::Fjord => "fjord",
        BoardColours::Stone => "stone",
    }
}

/// Keeps the page in step with the settings, also when another tab changes them.
pub(super) fn use_applied_settings() {
    use_listener(page::window, "storage", |event| {
        let key = wasm_bindgen::JsCast::dyn_ref(&event).and_then(web_sys::StorageEvent::key);
        if key.as_deref() == Some(KEY) {
            *SETTINGS.write() = stored();
        }
    });
    let settings = SETTINGS.read();
    let theme = match settings.theme {
        Theme::System => "system",
        Theme::Light => "light",
        Theme::Dark => "dark",
    };
    page::set_root_attribute("data-theme", theme);
    page::set_root_attribute("data-colours", board_key(settings.board));
    page::set_root_attribute("lang", language().tag());
    colour_the_frame(settings.theme);
}

/// The browser takes its bars' colour from the first `theme-color` whose media query holds: the dark one, or else the light.
fn colour_the_frame(theme: Theme) {
    let when_dark = match theme {
        Theme::System => "(prefers-color-scheme: dark)",
        Theme::Light => "not all",
        Theme::Dark => "all",
    };
    if let Some(dark) = page::find("meta[name=theme-color]") {
        let _ = dark.set_attribute("media", when_dark);
    }
}
