//! «Finn et bedre trekk»: back before each of the player's mistakes in one game.

use dioxus::prelude::*;

use super::round::RoundScreen;
use crate::{
    exercise::{Task, Topic},
    library::GameId,
    services::library::library,
    ui::{
        Route,
        review::use_reviewed,
        widgets::{Empty, Page, icons},
    },
};

#[component]
pub fn RetryScreen(id: GameId) -> Element {
    // An unfinished review has not given its mistakes to practice yet.
    let (record, review) = match use_reviewed(id, |_, (record, review)| {
        library().collect_for_practice((*record).clone(), (*review).clone())
    }) {
        Ok(reviewed) => reviewed,
        Err(instead) => return instead,
    };
    let tasks: Vec<_> = review.mistakes(record.sheet.own_side).map(Task::Own).collect();
    let back = Route::Review(record.id);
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
        RoundScreen { topic: Topic::Retry, given: tasks, title: t!("retry-title"), back,
            {to_review}
            a { class: "button", href: Route::Practice.href(), {t!("practice-title")} }
        }
    }
}
