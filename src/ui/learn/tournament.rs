//! The closing page: what is different at a first tournament.

use dioxus::prelude::*;

use crate::{
    learn::{LevelId, Stars},
    services::library::library,
    ui::{
        Route,
        help::topic,
        widgets::{Page, icons},
        words::unit_name,
    },
};

const TOPICS: [(&str, &str, &str); 4] = [
    (icons::BOARD, "tournament-touch", "tournament-touch-text"),
    (icons::CLOCK, "tournament-clock", "tournament-clock-text"),
    (icons::PENCIL, "tournament-sheet", "tournament-sheet-text"),
    (icons::DRAW, "tournament-draw", "tournament-draw-text"),
];

#[component]
pub fn TournamentPage(id: LevelId) -> Element {
    let finish = move |_| {
        library().note_stars(id, Stars(3));
        Route::Learn(None).go_back_or();
    };
    rsx! {
        Page { title: unit_name(id), back: Route::Learn(None),
            p { {t!("tournament-intro")} }
            {TOPICS.into_iter().map(topic)}
            button { class: "button primary large", onclick: finish, {t!("daily-done")} }
        }
    }
}
