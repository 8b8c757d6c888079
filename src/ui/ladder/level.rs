//! How much chess the person knows, which they can change at any time.

use dioxus::prelude::*;

use crate::{
    play::ladder::Experience,
    services::{library::Library, settings::settings},
    ui::{hooks::use_stored, widgets::Choice},
};

const LEVELS: [(Experience, &str); 3] = [
    (Experience::New, "experience-new"),
    (Experience::KnowsTheRules, "experience-knows"),
    (Experience::PlaysALot, "experience-plays"),
];

/// For the person whose turn it is.
#[component]
pub fn LevelPicker() -> Element {
    let statistics = use_stored(Library::statistics);
    let latest = statistics.read().as_ref().map(|statistics| statistics.latest());
    let experience = settings().read().experience;
    rsx! {
        Choice {
            label: t!("experience-label"),
            options: LEVELS.map(|(_, id)| t!(id)).to_vec(),
            selected: LEVELS.iter().position(|&(level, _)| Some(level) == experience).unwrap_or(LEVELS.len()),
            hint: t!("experience-hint"),
            disabled: latest.is_none(),
            onchange: move |index: usize| {
                settings().change(|settings| settings.set_experience(Some(LEVELS[index].0), latest.flatten()));
            },
        }
    }
}
