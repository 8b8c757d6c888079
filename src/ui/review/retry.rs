//! «Finn et bedre trekk»: back before each of the player's mistakes in one game.

use dioxus::prelude::*;

use super::{exercise::Round, queue::collect_for_practice, screen::use_reviewed};
use crate::{
    library::GameRecord,
    review::Review,
    ui::{
        Route,
        library::use_library,
        widgets::{Empty, Page, icons},
    },
};

#[component]
pub fn RetryScreen(id: String) -> Element {
    match use_reviewed(id) {
        Ok((record, review)) => rsx! { Lessons { record, review } },
        Err(instead) => instead,
    }
}

#[component]
fn Lessons(record: GameRecord, review: Review) -> Element {
    let library = use_library();
    // The review may be unfinished, or have finished before it was known which side is the player's.
    use_hook(|| collect_for_practice(library, &record, review.clone()));
    let moments: Vec<_> = review.lessons(record.sheet.own_side).collect();
    let back = Route::Review(record.id.to_string());
    let to_review = rsx! {
        a { class: "button primary", href: back.href(), {t!("retry-to-review")} }
    };
    if moments.is_empty() {
        let text = t!(if review.is_done() { "retry-none-why" } else { "retry-unreviewed" });
        return rsx! {
            Page { title: t!("retry-title"), back,
                Empty { icon: icons::TARGET, title: t!("retry-none"), text, {to_review} }
            }
        };
    }
    rsx! {
        Round { title: t!("retry-title"), moments, back,
            {to_review}
            a { class: "button", href: Route::Practice.href(), {t!("practice-title")} }
        }
    }
}
