//! «Trening»: the day's round, the course, the puzzles and the player's own mistakes, in one place.

use dioxus::prelude::*;
use futures_util::future::join;

use super::round::{RoundScreen, daily_detail};
use crate::{
    chess::Millis,
    exercise::Topic,
    learn::LevelId,
    library::LoadError,
    next_step::next_level,
    play::ladder::Experience,
    review::practice::{DAY, Deck, MINUTE},
    services::{library::Library, settings::settings},
    ui::{
        Route,
        effort::OwnEffort,
        emblem::emblem,
        hooks::{use_deck, use_stored},
        navigation::use_layer,
        openings::RepertoireLink,
        progress::RecentWeaknesses,
        widgets::{LinkRow, OutOfReach, Page, badge, icons},
        words::unit_name,
    },
};

#[component]
pub fn PracticeScreen() -> Element {
    let (deck, now) = use_deck();
    let stored = use_stored(|library: Library| join(library.round(Topic::Daily), library.earned()));
    let mut is_practising = use_signal(|| false);
    if is_practising() {
        return rsx! { PracticeRound { on_close: move |()| is_practising.set(false) } };
    }
    let (deck, stored) = (deck.read(), stored.read());
    let (Some(deck), Some((daily, earned))) = (&*deck, &*stored) else { return rsx! {} };
    let course = course(next_level(earned, &settings().read(), now));
    let (first, last) =
        if settings().read().experience == Some(Experience::New) { (Some(course), None) } else { (None, Some(course)) };
    let nothing = |title, text| {
        rsx! {
            section { class: "card practice-none",
                h2 { {t!(title)} }
                p { class: "hint", {t!(text)} }
            }
        }
    };
    rsx! {
        Page { title: t!("practice-title"), class: "place",
            {first}
            LinkRow { route: Route::Daily, title: t!("daily-title"), detail: daily_detail(daily.as_ref()), {badge(icons::TARGET)} }
            LinkRow { route: Route::Puzzles(None), title: t!("puzzles-title"), detail: t!("train-puzzles"), {badge(icons::BULB)} }
            {last}
            RepertoireLink {}
            match deck {
                Ok(deck) if !deck.cards().is_empty() => standing(deck, now, is_practising),
                Err(LoadError::Storage(problem)) => rsx! { OutOfReach { problem: *problem } },
                Ok(_) | Err(LoadError::Unknown) => nothing("train-own", "practice-empty-why"),
                Err(LoadError::Damaged(_)) => nothing("practice-unreadable", "practice-damaged"),
                Err(LoadError::Newer) => nothing("practice-unreadable", "practice-newer"),
            }
            OwnEffort {}
            RecentWeaknesses {}
            LinkRow { route: Route::Progress, title: t!("progress-title"), detail: t!("train-progress"), {badge(icons::CURVE)} }
        }
    }
}

fn course(next: Option<LevelId>) -> Element {
    let stage = |id: LevelId| t!("train-course-next", stage = unit_name(id));
    rsx! {
        LinkRow { route: Route::Learn(None), title: t!("learn-title"), detail: next.map_or_else(|| t!("train-course-done"), stage),
            {next.map_or_else(|| badge(icons::STAR), emblem)}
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
    }
}
