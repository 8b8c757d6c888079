//! The statistics against one age.

use crate::{
    library::statistics::{Outcome, Tally},
    ui::widgets::{Icon, icons},
};
use dioxus::prelude::*;

/// A star for a win without help or takebacks, a tick for any other.
#[component]
pub fn Trophy(tally: Tally) -> Element {
    match (tally.won_unaided, tally.won) {
        (_, 0) => rsx! {},
        (0, _) => outcome_mark(Outcome::Won),
        _ => outcome_mark(Outcome::WonUnaided),
    }
}

fn outcome_mark(outcome: Outcome) -> Element {
    let (class, icon, label) = match outcome {
        Outcome::WonUnaided => ("unaided", icons::STAR, "results-one-unaided"),
        Outcome::Won => ("tone-good", icons::CHECK, "results-one-won"),
        Outcome::Drawn => ("", icons::DRAW, "results-one-drawn"),
        Outcome::Lost => ("tone-bad", icons::CLOSE, "results-one-lost"),
    };
    rsx! {
        span { class: "outcome {class}", role: "img", aria_label: t!(label), title: t!(label),
            Icon { path: icon }
        }
    }
}

#[component]
pub fn Results(tally: Tally) -> Element {
    let counts = [
        ("results-played", tally.played),
        ("results-won", tally.won),
        ("results-drawn", tally.drawn),
        ("results-lost", tally.lost),
        ("results-streak", tally.best_streak),
    ];
    rsx! {
        dl { class: "tally",
            for (label, count) in counts {
                div {
                    dt { {t!(label)} }
                    dd { "{count}" }
                }
            }
        }
        div { class: "last-ten", role: "group", aria_label: t!("results-last-ten"),
            for outcome in tally.last_ten {
                {outcome_mark(outcome)}
            }
        }
        if tally.won_unaided > 0 {
            p { class: "hint", {t!("results-unaided", count = tally.won_unaided)} }
        }
    }
}
