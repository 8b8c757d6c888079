//! The daily round, and a round on one weakness.

use dioxus::prelude::*;

use super::{puzzles::NoPuzzles, round::Round};
use crate::{
    puzzles::Theme,
    review::why::ReasonKind,
    services::training::{daily_round, round_about},
    ui::{
        Route,
        review::reason_name,
        widgets::{Empty, Page, icons},
    },
};

/// Without a `reason` it is the daily round.
#[component]
pub fn MixedRound(reason: Option<ReasonKind>) -> Element {
    let tasks = use_resource(move || async move {
        match reason {
            Some(reason) => round_about(reason).await,
            None => daily_round().await,
        }
    });
    let title = reason.map_or_else(|| t!("daily-title"), reason_name);
    let back = if reason.is_some() { Route::Progress } else { Route::Home };
    let to_puzzles = rsx! {
        a { class: "button", href: Route::Puzzles(String::new()).href(), {t!("puzzles-more")} }
    };
    match tasks.cloned() {
        None => rsx! {},
        Some(tasks) if !tasks.is_empty() => rsx! {
            Round { title, tasks, back: back.clone(), can_remove: true,
                button { class: "button primary", onclick: move |_| back.clone().go_back_or(), {t!("daily-done")} }
                {to_puzzles}
            }
        },
        Some(_) if reason.is_none_or(|reason| Theme::all().any(|theme| theme.trains(reason))) => rsx! { NoPuzzles {} },
        Some(_) => rsx! {
            Page { title, back,
                Empty { icon: icons::TARGET, title: t!("practice-empty"), text: t!("practice-none-about"), {to_puzzles} }
            }
        },
    }
}
