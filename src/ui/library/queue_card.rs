//! The queue of reviews.

use dioxus::prelude::*;

use crate::{
    services::reviews::{Queued, reviews},
    ui::{
        engine::EngineGate,
        widgets::{Notice, Progress, Tone},
        words::InWords,
    },
};

/// How the queue stands, for the list of games. Nothing while it is empty.
#[component]
pub fn ReviewQueue() -> Element {
    let reviews = reviews();
    let Some((first, count)) = reviews.head() else { return rsx! {} };
    let label = t!("review-queue", count = count);
    let progress = if let Some(Queued::Running(progress)) = reviews.state(first) { progress } else { 0.0 };
    rsx! {
        section { class: "card review-queue", aria_label: "{label}",
            div { class: "row",
                span { class: "grow", "{label}" }
                button { class: "button quiet", onclick: move |_| reviews.cancel_all(), {t!("review-stop")} }
            }
            if let Some(error) = reviews.failure() {
                Notice { tone: Tone::Bad, {error.in_words()} }
                button { class: "button", onclick: move |_| reviews.start(first), {t!("review-resume")} }
            } else {
                EngineGate { compact: true,
                    Progress { label: t!("review-title"), done: (progress * 100.0) as u64, total: 100 }
                }
            }
        }
    }
}
