//! The games on this device: the handle that screens store through, and the screens around it.

mod handle;
mod notices;
mod owner;
mod stored_game;

use dioxus::prelude::*;
pub use handle::{Library, provide_library, use_library, use_statistics, use_unfinished_games};
pub use notices::{LoadFailure, StorageNotice};
pub use stored_game::{StoredGame, use_stored_game};

#[component]
pub fn GamesScreen() -> Element {
    rsx! {}
}

#[component]
pub fn ImportScreen() -> Element {
    rsx! {}
}

#[component]
pub fn EnterScreen() -> Element {
    rsx! {}
}

#[component]
pub fn DataScreen() -> Element {
    rsx! {}
}
