//! Which names in imported games are the player's own.

use dioxus::prelude::*;

use crate::{
    services::{import::importer, own_names::own_names, settings::settings},
    ui::widgets::{IconButton, icons},
};

const OFFERED: usize = 4;

fn set_own(name: String, is_own: bool) {
    own_names().set(name, is_own);
    importer().note_own_names();
}

/// Offers the names that stand most often in the import. Once a name is known it no longer presses.
#[component]
pub fn OwnNameQuestion() -> Element {
    let report = importer().report.read_unchecked();
    let Some(report) = report.as_ref().filter(|report| !report.has_own_game && !report.names.is_empty()) else {
        return rsx! {};
    };
    let mut offered: Vec<&String> = report.names.keys().collect();
    offered.sort_by_key(|&name| std::cmp::Reverse(report.names[name]));
    offered.truncate(OFFERED);
    rsx! {
        details { class: "card own-name", open: settings().read().own_names.is_empty(),
            summary { {t!("import-who")} }
            div { class: "stack",
                p { class: "hint", {t!("import-who-why")} }
                div { class: "buttons",
                    for name in offered.into_iter().cloned() {
                        button { class: "button", onclick: move |_| set_own(name.clone(), true), "{name}" }
                    }
                    button { class: "button quiet", onclick: |_| importer().forget_names(), {t!("import-who-none")} }
                }
            }
        }
    }
}

#[component]
pub fn OwnNameList() -> Element {
    let names = settings().read().own_names.clone();
    rsx! {
        if !names.is_empty() {
            section { class: "own-names",
                h2 { class: "hint", {t!("import-own-names")} }
                for name in names {
                    div { class: "row",
                        span { class: "grow ellipsis", "{name}" }
                        IconButton {
                            icon: icons::CLOSE,
                            label: t!("import-forget-name", name = name.as_str()),
                            onclick: move |()| set_own(name.clone(), false),
                        }
                    }
                }
            }
        }
    }
}
