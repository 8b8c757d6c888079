//! Plain counts, with no verdict: the reasons behind the errors, and how games were lost.

use dioxus::prelude::*;

use super::wording::{basis, counted, weakness_name};
use crate::{
    progress::{Among, Evidence, Played, Selection, are_enough},
    services::library::Library,
    ui::{
        Route,
        hooks::use_stored,
        widgets::{Icon, icons},
    },
};

const SHOWN: usize = 3;

#[component]
pub fn RecentWeaknesses() -> Element {
    let progress = use_stored(|library: Library| library.progress(Selection::RECENT));
    progress
        .read()
        .as_ref()
        .map_or_else(|| rsx! {}, |it| reasons(&Evidence::of_reasons(&it.games), &it.games, are_enough(&it.games)))
}

fn row(evidence: &Evidence, route: &Route, count: String, share: f64, action: Option<String>) -> Element {
    rsx! {
        a { class: "weakness row", href: route.href(),
            span { class: "grow figure",
                span { {weakness_name(evidence.weakness)} " " }
                span { class: "hint", "{count}" }
                span { class: "bar",
                    span { class: "tone-warn", style: "width: {(100.0 * share) as u32}%" }
                }
            }
            if let Some(action) = action {
                span { class: "train", "{action}" }
            }
            Icon { path: icons::NEXT }
        }
    }
}

/// The dearest first. Each leads to a round on it.
pub fn reasons(met: &[Evidence], games: &[Played], is_verdict: bool) -> Element {
    let Some(dearest) = met.first() else { return rsx! {} };
    let times = |it: &Evidence| t!("progress-times", count = it.weakness.spots(games).len());
    rsx! {
        section { class: "card stack",
            h2 { {t!(if is_verdict { "progress-costs" } else { "progress-costs-so-far" })} }
            for it in met.iter().take(SHOWN) {
                {row(it, &Route::Weakness(it.weakness), times(it), it.cost / dearest.cost, Some(t!("progress-train")))}
            }
            p { class: "hint", {basis(games)} }
        }
    }
}

/// Each leads to its games.
pub fn defeats(met: &[Evidence], games: &[Played], selection: Selection) -> Element {
    let Some(most) = met.iter().map(|it| it.count.count).max() else { return rsx! {} };
    let count = |it: &Evidence| match it.among {
        Among::Losses => counted(it.count, it.among),
        _ => t!("progress-games", count = it.count.count),
    };
    rsx! {
        section { class: "card stack",
            h2 { {t!("progress-defeats")} }
            for it in met {
                {row(it, &Route::Moments(it.weakness, selection), count(it), f64::from(it.count.count) / f64::from(most), None)}
            }
            p { class: "hint", {basis(games)} }
        }
    }
}
