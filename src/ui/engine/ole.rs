//! Ole's settings in words.

use crate::{
    ole::{self, Age, Setting},
    ui::words::tenths,
};

/// The real setting behind an age, in one line.
pub fn setting_text(age: Age) -> String {
    match ole::setting(age) {
        Setting::Weakened { window, random_one_in: None } => t!("ole-setting-weakened", pawns = window / 100),
        Setting::Weakened { window, random_one_in: Some(moves) } => {
            t!("ole-setting-random", pawns = window / 100, moves = moves)
        }
        Setting::SkillLevel(level) => t!("ole-setting-skill", level = level),
        Setting::Elo(elo) => t!("ole-setting-elo", elo = elo),
        Setting::Unlimited { millis } => t!("ole-setting-unlimited", seconds = tenths(millis / 100)),
    }
}
