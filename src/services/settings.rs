//! The settings in force, here and in every other tab.

use super::{lifetime::service, local::Live};
use crate::library::settings::Settings;

pub type LiveSettings = Live<Settings>;

pub fn settings() -> LiveSettings {
    service(Live::start)
}
