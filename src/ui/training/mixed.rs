//! The daily round, and a round on one weakness.

use dioxus::prelude::*;

use super::{
    puzzles::{FetchingPuzzles, NoPuzzles},
    round::{Round, Tally},
};
use crate::{
    puzzles::Theme,
    review::why::ReasonKind,
    services::training::{Task, daily_round, round_about},
    ui::{
        Route,
        navigation::use_remembered,
        review::reason_name,
        widgets::{Empty, Page, icons},
    },
};

/// Without a `reason` it is the daily round.
#[component]
pub fn MixedRound(reason: Option<ReasonKind>) -> Element {
    let mut drawn = use_remembered("tasks", Vec::<Task>::new);
    let tally = use_remembered("tally", Tally::default);
    let tasks = use_resource(move || async move {
        if drawn.peek().is_empty() {
            let fresh = match reason {
                Some(reason) => round_about(reason).await,
                None => daily_round().await,
            };
            drawn.set(fresh);
        }
        drawn.peek().clone()
    });
    let title = reason.map_or_else(|| t!("daily-title"), reason_name);
    let back = if reason.is_some() { Route::Progress } else { Route::Home };
    let to_puzzles = rsx! {
        a { class: "button", href: Route::Puzzles(String::new()).href(), {t!("puzzles-more")} }
    };
    match tasks.cloned() {
        None => rsx! { FetchingPuzzles { title, back } },
        Some(tasks) if !tasks.is_empty() => rsx! {
            Round { title, tasks, tally, back: back.clone(), can_remove: true,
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
