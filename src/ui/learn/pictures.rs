//! What stands in for words.

use dioxus::prelude::*;

use crate::{
    friends::Friend,
    learn::CourseStage,
    link::NewGame,
    play::Machine,
    services::settings::settings,
    ui::{
        widgets::{Face, Icon, icons},
        words::{machine_name, piece_class},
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

pub fn emblem(stage: &CourseStage) -> Element {
    rsx! {
        span { class: "emblem",
            for &piece in &stage.emblem {
                span { class: piece_class(piece) }
            }
        }
    }
}

/// Where the course leads.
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
