//! Ole's one question to a newcomer.

use dioxus::prelude::*;
use shakmaty::{Color, Role};

use crate::{
    ole::Age,
    play::{Machine, ladder::Experience},
    services::settings::settings,
    ui::{
        widgets::{Face, Icon, icons},
        words::piece_class,
    },
};

/// The more one knows, the more men there are in the picture.
const ANSWERS: [(Experience, &str, &[Role]); 3] = [
    (Experience::New, "home-new", &[Role::Pawn]),
    (Experience::KnowsTheRules, "home-knows", &[Role::Pawn, Role::Knight]),
    (Experience::PlaysALot, "home-plays", &[Role::Knight, Role::Queen, Role::Rook]),
];

#[component]
pub fn Question() -> Element {
    rsx! {
        section { class: "invitation question",
            Face { machine: Machine::ole(Age::YOUNGEST) }
            div {
                p { {t!("home-hello")} }
                h2 { id: "home-question", {t!("home-question")} }
            }
            div { class: "answers", role: "group", aria_labelledby: "home-question",
                for (experience, label, men) in ANSWERS {
                    button {
                        class: "card",
                        // One who cannot read follows the green button, here as on every later Home.
                        class: if experience == Experience::New { "first" },
                        onclick: move |_| settings().change(|settings| settings.set_experience(Some(experience), None)),
                        span { class: "picture",
                            for role in men {
                                span { class: piece_class(role.of(Color::White)) }
                            }
                            if experience == Experience::New {
                                Icon { path: icons::PLAY }
                            }
                        }
                        {t!(label)}
                    }
                }
            }
        }
    }
}
