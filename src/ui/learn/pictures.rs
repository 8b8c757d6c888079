//! What stands in for words.

use dioxus::prelude::*;

use crate::{
    friends::Friend,
    learn::LevelId,
    link::NewGame,
    play::Machine,
    services::settings::settings,
    ui::{
        widgets::{Face, Icon, icons},
        words::machine_name,
    },
};

/// `count` of three.
pub fn stars(count: u8) -> Element {
    rsx! {
        span { class: "stars", role: "img", aria_label: t!("learn-stars", count = count),
            for place in 0..3 {
                span { class: if place < count { "lit" }, Icon { path: icons::STAR } }
            }
        }
    }
}

/// What a level has given so far.
pub fn level_mark(level: LevelId, count: u8) -> Element {
    let is_starless = level.lesson().is_starless();
    if !is_starless && (count > 0 || !level.is_test()) {
        return stars(count);
    }
    rsx! {
        span { class: "stars", span { class: if count > 0 { "seen" }, Icon { path: if is_starless { icons::CHECK } else { icons::CUP } } } }
    }
}

/// The first full game.
pub fn first_friend() -> Element {
    let machine = Machine::Friend(Friend::WEAKEST);
    let terms = NewGame { help: settings().read().help, ..NewGame::against(machine) };
    rsx! {
        a { class: "button primary large first-friend", href: terms.route().href(),
            Face { machine }
            {t!("chooser-play", name = machine_name(machine))}
        }
    }
}
