//! The statistics against one opponent, and the trophies.

use dioxus::prelude::*;

use crate::{
    library::statistics::{Outcome, Statistics, Tally},
    play::ladder,
    ui::{
        widgets::{Face, Icon, icons},
        words::machine_name,
    },
};

/// A cup for any win, with a star if it needed no help and no takeback.
#[component]
pub fn Trophy(tally: Tally) -> Element {
    let label = t!(if tally.won_unaided > 0 { "results-one-unaided" } else { "results-one-won" });
    rsx! {
        if tally.won > 0 {
            span { class: "trophy", role: "img", aria_label: "{label}", title: "{label}",
                Icon { path: icons::CUP }
                if tally.won_unaided > 0 {
                    Icon { path: icons::STAR }
                }
            }
        }
    }
}

/// Everyone whom the player has beaten, the strongest first.
#[component]
pub fn TrophyShelf(statistics: Statistics) -> Element {
    let tallies = ladder::rungs().iter().rev().map(|&machine| (machine, statistics.against(machine)));
    let beaten: Vec<_> = tallies.filter(|(_, tally)| tally.won > 0).collect();
    rsx! {
        if !beaten.is_empty() {
            section { class: "card trophies",
                h2 { id: "trophies", {t!("results-trophies")} }
                ul { class: "shelf", aria_labelledby: "trophies",
                    for (machine, tally) in beaten {
                        li {
                            Face { machine }
                            span { {machine_name(machine)} }
                            Trophy { tally }
                        }
                    }
                }
            }
        }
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
