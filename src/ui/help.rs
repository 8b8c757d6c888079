//! «Hjelp».

use dioxus::prelude::*;

use super::{
    Route,
    widgets::{Footer, Icon, Page, icons},
};

/// Icon, heading and text. Each line of a text is a paragraph.
const TOPICS: [(&str, &str, &str); 12] = [
    (icons::PLAY, "help-moving", "help-moving-text"),
    (icons::STAR, "help-special", "help-special-text"),
    (icons::FLAG, "help-ending", "help-ending-text"),
    (icons::DRAW, "help-draws", "help-draws-text"),
    (icons::LIST, "help-around", "help-around-text"),
    (icons::CLOCK, "help-clock", "help-clock-text"),
    (icons::PEOPLE, "help-two", "help-two-text"),
    (icons::SEARCH, "help-analysis", "help-analysis-text"),
    (icons::CURVE, "help-review", "help-review-text"),
    (icons::TARGET, "help-training", "help-training-text"),
    (icons::KEYBOARD, "help-keyboard", "help-keyboard-text"),
    (icons::DOWNLOAD, "help-offline", "help-offline-text"),
];

#[component]
pub fn HelpScreen() -> Element {
    rsx! {
        Page { title: t!("help-title"),
            {TOPICS.into_iter().map(topic)}
            a { class: "button", href: Route::Method(None).href(), {t!("method-title")} }
            Footer {}
        }
    }
}

pub fn topic((icon, heading, text): (&'static str, &'static str, &'static str)) -> Element {
    rsx! {
        section { class: "card prose",
            h2 { class: "row",
                Icon { path: icon }
                {t!(heading)}
            }
            for paragraph in t!(text).lines() {
                p { "{paragraph}" }
            }
        }
    }
}
