//! «Trening»: the positions that are due, and the reasons that cost the player most.

use dioxus::prelude::*;

use super::{explaining::reason_name, round::Round};
use crate::{
    chess::Millis,
    library::LoadError,
    review::{
        Moment,
        practice::{Cost, DAY, Deck, MINUTE},
    },
    services::trash::trash,
    ui::{
        Route,
        hooks::use_deck,
        navigation::use_layer,
        widgets::{Empty, OutOfReach, Page, Progress, delete_with_undo, icons},
    },
};

#[component]
pub fn PracticeScreen() -> Element {
    let (deck, now) = use_deck();
    let mut round = use_signal(|| None::<Vec<Moment>>);
    let title = t!("practice-title");
    if let Some(moments) = round() {
        return rsx! { PracticeRound { moments, on_close: move |()| round.set(None) } };
    }
    let empty = |title, text| {
        rsx! {
            Empty { icon: icons::TARGET, title: t!(title), text: t!(text),
                a { class: "button primary", href: Route::Games.href(), {t!("review-to-games")} }
            }
        }
    };
    rsx! {
        Page { title,
            match &*deck.read() {
                None => rsx! {},
                Some(Ok(deck)) if !deck.cards().is_empty() => standing(deck, now, round),
                Some(Err(LoadError::Storage(problem))) => rsx! { OutOfReach { problem: *problem } },
                Some(Ok(_) | Err(LoadError::Unknown)) => empty("practice-empty", "practice-empty-why"),
                Some(Err(LoadError::Damaged(_))) => empty("practice-unreadable", "practice-damaged"),
                Some(Err(LoadError::Newer)) => empty("practice-unreadable", "practice-newer"),
            }
        }
    }
}

#[component]
fn PracticeRound(moments: Vec<Moment>, on_close: EventHandler) -> Element {
    use_layer(on_close);
    let on_remove =
        |moment| delete_with_undo(t!("practice-removed"), async move { trash().delete_card(&moment).await });
    rsx! {
        Round { title: t!("practice-title"), moments, back: Route::Home, on_remove,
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

fn standing(deck: &Deck, now: Millis, mut round: Signal<Option<Vec<Moment>>>) -> Element {
    let (costs, due, next_round) = (deck.costs(), deck.due(now).count(), deck.round(now));
    let dearest = costs.iter().map(|cost| cost.loss as u64).max().unwrap_or_default();
    let name = |cost: &Cost| cost.reason.map_or_else(|| t!("practice-no-reason"), reason_name);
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
                onclick: move |_| round.set(Some(next_round.clone())),
                {t!(if due > 0 { "practice-start" } else { "practice-anyway" })}
            }
            p { class: "hint", {t!("practice-how")} }
        }
        section { class: "card stack",
            h2 { {t!("practice-costs")} }
            for cost in &costs {
                div { class: "practice-cost", class: if cost.reason.is_none() { "unexplained" },
                    b { {name(cost)} }
                    span { class: "hint", {t!("practice-cost", count = cost.positions, points = cost.loss.round() as u32)} }
                    Progress { label: name(cost), done: cost.loss as u64, total: dearest }
                }
            }
            p { class: "hint", {t!("practice-costs-source")} }
        }
    }
}
