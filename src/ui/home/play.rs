//! «Spill»: every way to a game, and the trophies.

use dioxus::prelude::*;

use super::{challenge::Challenge, games::Unfinished, rooms};
use crate::{
    services::{library::Library, settings::settings},
    ui::{
        Route,
        hooks::use_stored,
        ladder::TrophyShelf,
        widgets::{Face, LinkRow, Page, badge, icons},
        words::machine_name,
    },
};

#[component]
pub fn PlayScreen() -> Element {
    let Some(recent) = use_stored(Library::recent).cloned() else { return rsx! {} };
    let chosen = settings().read();
    let suggested = recent.statistics.suggestion(&chosen).opponent;
    rsx! {
        Page { title: t!("home-play"), class: "place",
            Challenge { statistics: recent.statistics.clone() }
            if let Some(machine) = chosen.opponent.filter(|&machine| machine != suggested) {
                LinkRow {
                    route: chosen.terms_against(machine).route(),
                    title: t!("chooser-play", name = machine_name(machine)),
                    detail: t!("play-chosen"),
                    Face { machine }
                }
            }
            LinkRow { route: Route::Ole, title: t!("chooser-title"), detail: t!("play-ladder"), {badge(icons::LADDER)} }
            LinkRow { route: Route::TwoPlayers, title: t!("two-title"), detail: t!("play-two"), {badge(icons::PEOPLE)} }
            for game in recent.unfinished() {
                Unfinished { game: game.clone() }
            }
            TrophyShelf { statistics: recent.statistics.clone() }
            {rooms::card()}
        }
    }
}
