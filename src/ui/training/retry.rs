//! «Finn et bedre trekk»: back before each of the player's mistakes in one game.

use dioxus::prelude::*;

use super::round::{Round, Tally};
use crate::{
    library::GameId,
    services::{library::library, training::Task},
    ui::{
        Route,
        navigation::use_remembered,
        review::use_reviewed,
        widgets::{Empty, Page, icons},
    },
};

#[component]
pub fn RetryScreen(id: GameId) -> Element {
    let tally = use_remembered("tally", Tally::default);
    // An unfinished review has not given its mistakes to practice yet.
    let (record, review) = match use_reviewed(id, |_, (record, review)| {
        library().collect_for_practice((*record).clone(), (*review).clone())
    }) {
        Ok(reviewed) => reviewed,
        Err(instead) => return instead,
    };
    let tasks: Vec<_> = review.mistakes(record.sheet.own_side).map(Task::Own).collect();
    let back = Route::Review(record.id.to_string());
    let to_review = rsx! {
        a { class: "button primary", href: back.href(), {t!("retry-to-review")} }
    };
    if tasks.is_empty() {
        let text = t!(if review.is_done() { "retry-none-why" } else { "retry-unreviewed" });
        return rsx! {
            Page { title: t!("retry-title"), back,
                Empty { icon: icons::TARGET, title: t!("retry-none"), text, {to_review} }
            }
        };
    }
    rsx! {
        Round { title: t!("retry-title"), tasks, tally, back,
            {to_review}
            a { class: "button", href: Route::Practice.href(), {t!("practice-title")} }
        }
    }
}
