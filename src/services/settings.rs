//! The settings in force, here and in every other tab.

use super::{
    lifetime::{device_service, person, service},
    local::Live,
};
use crate::{
    browser::sound::{self, Sound},
    library::{people::PersonId, settings::Settings},
};

pub type LiveSettings = Live<Settings>;

pub fn settings() -> LiveSettings {
    if person() == PersonId::FIRST { device_settings() } else { service(Live::start) }
}

/// For the language and the theme.
pub fn device_settings() -> LiveSettings {
    device_service(Live::start)
}

/// Unless sound is switched off.
pub fn play_sound(played: Sound) {
    if settings().peek().sound {
        sound::play(played);
    }
}
