//! How far a review has come.

use std::rc::Rc;

use dioxus::prelude::*;

use crate::{
    library::GameId,
    review::{Review, Stage},
    services::reviews::reviews,
    ui::{
        engine::EngineGate,
        widgets::{Notice, Progress, Tone},
        words::InWords,
    },
};

/// The stage and progress of a review that is not done, with a way to stop it or go on.
#[component]
pub fn Running(id: GameId, review: Rc<Review>) -> Element {
    let reviews = reviews();
    let Some(search) = review.next_search() else { return rsx! {} };
    let is_running = reviews.is_running(id);
    let label = t!(match search.stage {
        _ if !is_running => "review-stopped",
        Stage::Sketch => "review-sketching",
        Stage::Confirm => "review-confirming",
        _ => "review-scanning",
    });
    let toggle = move |_| if is_running { reviews.cancel(&[id]) } else { reviews.start(id) };
    rsx! {
        if let Some(error) = reviews.failure() {
            Notice { tone: Tone::Bad, {error.in_words()} }
        }
        EngineGate { compact: true,
            div { class: "review-running",
                div { class: "grow",
                    p { class: "hint", role: "status", "{label}" }
                    Progress { label: t!("review-title"), done: (review.progress() * 100.0) as u64, total: 100 }
                }
                button { class: "button quiet", onclick: toggle,
                    {t!(if is_running { "review-stop" } else { "review-resume" })}
                }
            }
        }
    }
}
