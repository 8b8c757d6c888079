//! The reasons that cost most. Each leads to a round on it.

use dioxus::prelude::*;

use crate::{
    progress::{FEWEST_REVIEWED, Figures, Weakness},
    services::{library::Library, training::RECENT_GAMES},
    ui::{
        Route,
        explaining::reason_name,
        hooks::use_stored,
        widgets::{Icon, icons},
    },
};

const SHOWN: usize = 4;

#[component]
pub fn RecentWeaknesses() -> Element {
    let progress = use_stored(|library: Library| library.progress(RECENT_GAMES));
    progress.read().as_ref().map_or_else(|| rsx! {}, |progress| weaknesses(&progress.figures))
}

fn how_often(weakness: &Weakness) -> String {
    let allowed = (weakness.allowed > 0).then(|| t!("progress-allowed", count = weakness.allowed));
    let missed = (weakness.missed > 0).then(|| t!("progress-missed", count = weakness.missed));
    allowed.into_iter().chain(missed).collect::<Vec<_>>().join(" ")
}

pub fn weaknesses(figures: &Figures) -> Element {
    let Some(dearest) = figures.weaknesses.first() else { return rsx! {} };
    let is_enough = figures.reviewed() >= FEWEST_REVIEWED;
    rsx! {
        section { class: "card stack",
            h2 { {t!(if is_enough { "progress-costs" } else { "progress-costs-so-far" })} }
            for weakness in figures.weaknesses.iter().take(SHOWN) {
                a { class: "weakness row", href: Route::Weakness(weakness.reason).href(),
                    span { class: "grow",
                        b { {reason_name(weakness.reason)} }
                        " "
                        span { class: "hint", {how_often(weakness)} }
                        span { class: "bar",
                            span { class: "tone-warn", style: "width: {100 * weakness.loss / dearest.loss.max(1)}%" }
                        }
                    }
                    span { class: "train", {t!("progress-train")} }
                    Icon { path: icons::NEXT }
                }
            }
            p { class: "hint",
                {t!("progress-from-reviewed", count = figures.reviewed())}
                " "
                {t!(if is_enough { "progress-costs-source" } else { "progress-too-few" })}
            }
        }
    }
}
