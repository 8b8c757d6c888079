//! A round of lines from one colour's repertoire.

use dioxus::prelude::*;
use shakmaty::Color;

use super::round::RoundScreen;
use crate::{exercise::Topic, ui::Route};

#[component]
pub fn DrillScreen(side: Color) -> Element {
    rsx! {
        RoundScreen { topic: Topic::Repertoire(side), title: t!("repertoire-title"), back: Route::Repertoire(None),
            button { class: "button primary", onclick: |_| Route::Repertoire(None).go_back_or(), {t!("done")} }
        }
    }
}
