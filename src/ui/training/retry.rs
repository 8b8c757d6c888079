//! «Finn et bedre trekk»: back before each of the player's mistakes in one game.

use dioxus::prelude::*;

use super::round::RoundScreen;
use crate::{
    exercise::{Task, Topic},
    library::GameId,
    ui::{
        Route,
        review::{Running, use_reviewed},
        widgets::{Empty, Page, icons},
    },
};

#[component]
pub fn RetryScreen(id: GameId) -> Element {
    let (record, review) = match use_reviewed(id) {
        Ok(reviewed) => reviewed,
        Err(instead) => return instead,
    };
    let back = Route::Review(record.id);
    let to_review = rsx! {
        a { class: "button primary", href: back.href(), {t!("retry-to-review")} }
    };
    // Until the review is done, nobody knows how many mistakes there are.
    if !review.is_done() {
        return rsx! {
            Page { title: t!("retry-title"), back,
                Empty { icon: icons::TARGET, title: t!("retry-waiting"), text: t!("retry-waiting-why"), {to_review} }
                Running { id: record.id, review: review.clone() }
            }
        };
    }
    let tasks: Vec<_> = review.mistakes(record.sheet.own_side).map(Task::Own).collect();
    if tasks.is_empty() {
        return rsx! {
            Page { title: t!("retry-title"), back,
                Empty { icon: icons::TARGET, title: t!("retry-none"), text: t!("retry-none-why"), {to_review} }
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
