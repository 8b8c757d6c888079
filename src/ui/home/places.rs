//! The three places. A new feature goes inside one of them.

use dioxus::prelude::*;

use crate::{
    friends::Friend,
    ole::Age,
    play::Machine,
    ui::{
        Route,
        widgets::{Face, Icon, icons},
    },
};

#[component]
pub fn Places() -> Element {
    let place = |route: Route, name: &str, [title, detail]: [&str; 2], picture: Element| {
        rsx! {
            a { class: "card place-{name}", href: route.href(), aria_labelledby: "place-{name}", aria_describedby: "place-{name}-has",
                span { class: "picture", {picture} }
                strong { id: "place-{name}", {t!(title)} }
                small { id: "place-{name}-has", {t!(detail)} }
            }
        }
    };
    let faces = rsx! {
        Face { machine: Machine::Friend(Friend::WEAKEST) }
        Face { machine: Machine::ole(Age::YOUNGEST) }
    };
    let knight_and_star = rsx! {
        span { class: "piece white knight" }
        Icon { path: icons::STAR }
    };
    let list_and_curve = rsx! {
        Icon { path: icons::LIST }
        Icon { path: icons::CURVE }
    };
    rsx! {
        nav { class: "places",
            {place(Route::Play, "play", ["home-play", "home-play-has"], faces)}
            {place(Route::Practice, "train", ["practice-title", "home-train-has"], knight_and_star)}
            {place(Route::Games, "games", ["games-title", "home-games-has"], list_and_curve)}
        }
    }
}
