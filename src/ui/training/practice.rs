//! «Trening»: the positions that are due, and the reasons that cost the player most.

use dioxus::prelude::*;

use super::round::RoundScreen;
use crate::{
    chess::Millis,
    exercise::Topic,
    library::LoadError,
    review::practice::{DAY, Deck, MINUTE},
    ui::{
        Route,
        hooks::use_deck,
        navigation::use_layer,
        progress::RecentWeaknesses,
        widgets::{Empty, OutOfReach, Page, icons},
    },
};

#[component]
pub fn PracticeScreen() -> Element {
    let (deck, now) = use_deck();
    let mut is_practising = use_signal(|| false);
    let title = t!("practice-title");
    if is_practising() {
        return rsx! { PracticeRound { on_close: move |()| is_practising.set(false) } };
    }
    let empty = |title, text| {
        rsx! {
            Empty { icon: icons::TARGET, title: t!(title), text: t!(text),
                a { class: "button primary", href: Route::Puzzles(None).href(), {t!("puzzles-solve")} }
                a { class: "button", href: Route::Games.href(), {t!("review-to-games")} }
            }
        }
    };
    rsx! {
        Page { title,
            match &*deck.read() {
                None => rsx! {},
                Some(Ok(deck)) if !deck.cards().is_empty() => standing(deck, now, is_practising),
                Some(Err(LoadError::Storage(problem))) => rsx! { OutOfReach { problem: *problem } },
                Some(Ok(_) | Err(LoadError::Unknown)) => empty("practice-empty", "practice-empty-why"),
                Some(Err(LoadError::Damaged(_))) => empty("practice-unreadable", "practice-damaged"),
                Some(Err(LoadError::Newer)) => empty("practice-unreadable", "practice-newer"),
            }
        }
    }
}

#[component]
fn PracticeRound(on_close: EventHandler) -> Element {
    use_layer(on_close);
    rsx! {
        RoundScreen { topic: Topic::Practice, title: t!("practice-title"), back: Route::Home,
            button { class: "button primary", onclick: move |_| on_close.call(()), {t!("practice-done")} }
        }
    }
}

fn in_how_long(wait: u64) -> String {
    match wait.div_ceil(MINUTE) {
        minutes @ ..60 => t!("practice-in-minutes", count = minutes),
        minutes if wait < DAY - 30 * MINUTE => t!("practice-in-hours", count = (minutes + 30) / 60),
        _ => t!("practice-in-days", count = (wait + DAY / 2) / DAY),
    }
}

fn standing(deck: &Deck, now: Millis, mut is_practising: Signal<bool>) -> Element {
    let due = deck.due(now).count();
    rsx! {
        section { class: "card stack practice-due",
            h2 { {t!("practice-due", count = due)} }
            p { class: "muted",
                {t!("practice-total", count = deck.cards().len())}
                " "
                {deck.next_due(now).filter(|_| due == 0).map(|due| in_how_long(due.since(now)))}
            }
            button {
                class: "button large",
                class: if due > 0 { "primary" },
                onclick: move |_| is_practising.set(true),
                {t!(if due > 0 { "practice-start" } else { "practice-anyway" })}
            }
            p { class: "hint", {t!("practice-how")} }
        }
        RecentWeaknesses {}
    }
}
