//! Wins, draws and losses as one bar.

use dioxus::prelude::*;

use crate::progress::Results;

/// Each with its class and its message.
pub const OUTCOMES: [(&str, &str); 3] = [("won", "games-won"), ("drawn", "games-drawn"), ("lost", "games-lost")];

pub fn outcome_bar(results: Results) -> Element {
    rsx! {
        span { class: "bar outcomes",
            for ((class, name), count) in OUTCOMES.into_iter().zip(results.0).filter(|(_, count)| *count > 0) {
                span { class, style: "flex-grow: {count}",
                    span { class: "visually-hidden", {t!(name)} " " }
                    "{count}"
                }
            }
        }
    }
}
