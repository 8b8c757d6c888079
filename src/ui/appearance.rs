//! The page's theme, colours and language, as the settings have them.

use super::words::language;
use crate::{
    browser::page,
    library::settings::{BoardColours, ColourScheme},
    services::settings::{device_settings, settings},
};

const fn board_key(colours: BoardColours) -> &'static str {
    match colours {
        BoardColours::Forest => "forest",
        BoardColours::Wood => "wood",
        BoardColours::Fjord => "fjord",
        BoardColours::Stone => "stone",
    }
}

pub(super) fn apply() {
    let device = device_settings().read();
    let theme = match device.theme {
        ColourScheme::System => "system",
        ColourScheme::Light => "light",
        ColourScheme::Dark => "dark",
    };
    page::set_root_attribute("data-theme", theme);
    page::set_root_attribute("data-colours", board_key(settings().read().board));
    page::set_root_attribute("lang", language().tag());
    colour_the_frame(device.theme);
}

/// The browser takes its bars' colour from the first `theme-color` whose media query holds: the dark one, or else the light.
fn colour_the_frame(theme: ColourScheme) {
    let when_dark = match theme {
        ColourScheme::System => "(prefers-color-scheme: dark)",
        ColourScheme::Light => "not all",
        ColourScheme::Dark => "all",
    };
    if let Some(dark) = page::find("meta[name=theme-color]") {
        let _ = dark.set_attribute("media", when_dark);
    }
}
