//! The reviews that run in the background, and the offer of a quick one.

use dioxus::prelude::*;

use crate::{
    library::GameId,
    services::reviews::{Queued, reviews},
    ui::{
        engine::EngineGate,
        widgets::{Notice, Progress, Tone},
        words::InWords,
    },
};

/// Offers a quick review of `games`, which are the newest first, and shows what runs.
#[component]
pub fn QuickReview(games: Vec<GameId>, #[props(default)] primary: bool) -> Element {
    let games = reviews().not_quickened(&games);
    let count = games.len();
    rsx! {
        ReviewQueue {}
        if count > 0 {
            div { class: "quick-offer",
                button { class: "button", class: if primary { "primary" }, onclick: move |_| reviews().review_quickly(&games),
                    {t!("quick-start", count = count)}
                }
                p { class: "hint", {t!("quick-takes")} }
            }
        }
    }
}

fn time_left(millis: Option<u64>) -> String {
    match millis.map(|millis| (millis + 30_000) / 60_000) {
        None => t!("quick-timing"),
        Some(minutes @ ..120) => t!("quick-minutes-left", minutes = minutes as usize),
        Some(minutes) => t!("quick-hours-left", hours = (minutes as usize + 30) / 60),
    }
}

/// How the quick reviews stand, or else those of the games that have been opened. Nothing while none waits.
#[component]
pub fn ReviewQueue() -> Element {
    let reviews = reviews();
    let (label, (done, total), left) = match (&*reviews.quick(), reviews.head()) {
        (quick, _) if !quick.waiting().is_empty() => {
            let (done, total) = quick.progress();
            let count = t!("quick-running", done = done as usize, total = total as usize);
            (t!("quick-title"), (done, total), Some(format!("{count} {}", time_left(quick.millis_left()))))
        }
        (_, Some((first, count))) => {
            let progress = if let Some(Queued::Running(progress)) = reviews.state(first) { progress } else { 0.0 };
            (t!("review-queue", count = count), ((progress * 100.0) as u64, 100), None)
        }
        _ => return rsx! {},
    };
    rsx! {
        section { class: "card review-queue", aria_label: "{label}",
            div { class: "row",
                span { class: "grow", "{label}" }
                button { class: "button quiet", onclick: move |_| reviews.cancel_all(), {t!("review-stop")} }
            }
            if let Some(error) = reviews.failure() {
                Notice { tone: Tone::Bad, {error.in_words()} }
                button { class: "button", onclick: move |_| reviews.try_again(), {t!("review-resume")} }
            } else {
                EngineGate { compact: true,
                    Progress { label: t!("review-title"), done, total }
                    if let Some(left) = left {
                        p { class: "hint", "{left}" }
                    }
                }
            }
        }
    }
}
