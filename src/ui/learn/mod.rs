//! «Lær sjakk», for a child who cannot read.

mod level;
mod path;
mod pictures;

use dioxus::prelude::*;

use crate::learn::LevelId;

/// Anything that names no level opens the path.
#[component]
pub fn LearnScreen(level: String) -> Element {
    match LevelId::parse(&level) {
        Some(id) => rsx! { level::LevelScreen { id } },
        None => rsx! { path::PathScreen {} },
    }
}
