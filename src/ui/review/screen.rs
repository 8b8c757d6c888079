//! Opening a game's review, and starting it if it is not done.

use dioxus::prelude::*;

use super::{loading::use_reviewed, overview::Overview};
use crate::{
    library::GameId,
    services::{engine::engine, reviews::reviews},
    ui::{engine::EngineGate, hooks::KeepAwake, widgets::Page},
};

/// It opens on the move `ply`, or else on the summary.
#[component]
pub fn ReviewScreen(id: GameId, ply: Option<usize>) -> Element {
    let (reviews, engine) = (reviews(), engine());
    let (record, review) = match use_reviewed(id) {
        Ok(reviewed) => reviewed,
        Err(instead) => return instead,
    };
    let unfinished = if reviews.is_running(record.id) { "running" } else { "stopped" };
    let state = if review.is_done() { "done" } else { unfinished };
    rsx! {
        div { "data-review": state,
            KeepAwake {}
            if review.is_blank() && !engine.is_on_device() {
                Page { title: t!("review-title"), EngineGate {} }
            } else {
                Overview { record, review, opened_at: ply }
            }
        }
    }
}
