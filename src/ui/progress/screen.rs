//! The screen, and which games it rests on.

use dioxus::prelude::*;

use super::{chart::trends, errors::when_errors_come, results::results, weaknesses::weaknesses};
use crate::{
    services::{
        library::{Library, Progress, library},
        reviews::reviews,
        training::RECENT_GAMES,
    },
    ui::{
        Route,
        hooks::use_stored,
        library::{OwnNameList, ReviewQueue},
        navigation::use_remembered,
        widgets::{Choice, Empty, OutOfReach, Page, icons},
    },
};

/// How many of the newest games can be looked at. The screen opens on the second.
const SPANS: [usize; 3] = [RECENT_GAMES, 500, usize::MAX];

/// A review takes most of a minute.
const REVIEWED_AT_A_TAP: usize = 10;

#[component]
pub fn ProgressScreen() -> Element {
    let mut span = use_remembered("span", || 1_usize);
    let progress = use_stored(move |library: Library| library.progress(SPANS[span().min(SPANS.len() - 1)]));
    let body = match (&*progress.read(), library().read_problem()) {
        (None, _) => rsx! {
            p { class: "muted late", role: "status", {t!("progress-adding-up")} }
        },
        (Some(progress), Some(problem)) if progress.figures.games == 0 => rsx! { OutOfReach { problem } },
        (Some(progress), _) if progress.figures.games == 0 => rsx! {
            Empty { icon: icons::CURVE, title: t!("progress-empty"), text: t!("progress-empty-why"),
                a { class: "button primary", href: Route::Ole.href(), {t!("progress-play")} }
                a { class: "button", href: Route::Import.href(), {t!("home-import")} }
            }
            {sideless(progress)}
        },
        (Some(progress), _) => rsx! {
            if progress.has_older || progress.figures.games > SPANS[0] {
                Choice {
                    label: t!("progress-span"),
                    options: vec![t!("progress-latest", count = SPANS[0]), t!("progress-latest", count = SPANS[1]), t!("progress-all")],
                    selected: span(),
                    onchange: move |index| span.set(index),
                }
            }
            {weaknesses(&progress.figures)}
            {unreviewed(progress)}
            {trends(&progress.figures)}
            {when_errors_come(&progress.figures)}
            {results(&progress.figures)}
            {sideless(progress)}
        },
    };
    rsx! {
        Page { title: t!("progress-title"), class: "progress", {body} }
    }
}

fn unreviewed(progress: &Progress) -> Element {
    let newest: Vec<_> = progress.unreviewed.iter().copied().take(REVIEWED_AT_A_TAP).collect();
    let label = t!("progress-review", count = newest.len());
    rsx! {
        if reviews().head().is_some() {
            ReviewQueue {}
        } else if !newest.is_empty() {
            section { class: "card stack",
                p { {t!("progress-unreviewed", count = progress.unreviewed.len())} }
                button {
                    class: "button",
                    class: if progress.figures.reviewed() == 0 { "primary" },
                    onclick: move |_| reviews().enqueue(&newest),
                    "{label}"
                }
            }
        }
    }
}

fn sideless(progress: &Progress) -> Element {
    rsx! {
        if progress.sideless > 0 {
            p { class: "hint", {t!("progress-sideless", count = progress.sideless)} }
            if progress.figures.games == 0 {
                OwnNameList {}
            }
        }
    }
}
