//! The settings in force, here and in every other tab.

use super::{lifetime::service, local::Live};
use crate::{
    browser::sound::{self, Sound},
    library::settings::Settings,
};

pub type LiveSettings = Live<Settings>;

pub fn settings() -> LiveSettings {
    service(Live::start)
}

/// Unless sound is switched off.
pub fn play_sound(played: Sound) {
    if settings().peek().sound {
        sound::play(played);
    }
}
