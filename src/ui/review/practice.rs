//! «Trening»: the positions that are due, and the motifs that cost the player most.

use dioxus::{core::spawn_forever, prelude::*};

use super::exercise::Round;
use crate::{
    browser::page,
    chess::Millis,
    library::LoadError,
    review::{
        Moment,
        practice::{Cost, DAY, Deck, MINUTE},
    },
    services::library::{Library, library},
    ui::{
        Route,
        assist::motif_name,
        hooks::use_stored,
        widgets::{Empty, Page, Progress, icons, toast_with_undo},
    },
};

#[component]
pub fn PracticeScreen() -> Element {
    let (library, deck) = (library(), use_stored(Library::deck));
    let mut round = use_signal(|| None::<Vec<Moment>>);
    let title = t!("practice-title");
    if let Some(moments) = round() {
        let on_remove = move |moment: Moment| {
            spawn_forever(async move {
                let removed = library.delete_card(&moment).await;
                toast_with_undo(t!("practice-removed"), move || library.put_back(removed.clone()));
            });
        };
        return rsx! {
            Round { title, moments, back: Route::Home, on_remove,
                button { class: "button primary", onclick: move |_| round.set(None), {t!("practice-done")} }
            }
        };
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
                Some(Ok(deck)) if !deck.cards().is_empty() => standing(deck, round),
                Some(Ok(_) | Err(LoadError::Unknown | LoadError::Storage(_))) => empty("practice-empty", "practice-empty-why"),
                Some(Err(LoadError::Damaged(_))) => empty("practice-unreadable", "practice-damaged"),
                Some(Err(LoadError::Newer)) => empty("practice-unreadable", "practice-newer"),
            }
        }
    }
}

fn wait_until(due: Millis) -> String {
    let wait = due.since(page::now());
    match wait.div_ceil(MINUTE) {
        minutes @ ..60 => t!("practice-in-minutes", count = minutes),
        minutes if wait < DAY - 30 * MINUTE => t!("practice-in-hours", count = (minutes + 30) / 60),
        _ => t!("practice-in-days", count = (wait + DAY / 2) / DAY),
    }
}

fn standing(deck: &Deck, mut round: Signal<Option<Vec<Moment>>>) -> Element {
    let (costs, due, next_round) = (deck.costs(), deck.due(page::now()).count(), deck.round(page::now()));
    let dearest = costs.iter().map(|cost| cost.loss as u64).max().unwrap_or_default();
    let name = |cost: &Cost| cost.motif.map_or_else(|| t!("practice-no-motif"), motif_name);
    rsx! {
        section { class: "card stack practice-due",
            h2 { {t!("practice-due", count = due)} }
            p { class: "muted",
                {t!("practice-total", count = deck.cards().len())}
                " "
                {deck.next_due().filter(|_| due == 0).map(wait_until)}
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
                div { class: "practice-cost", class: if cost.motif.is_none() { "unexplained" },
                    b { {name(cost)} }
                    span { class: "hint", {t!("practice-cost", count = cost.positions, points = cost.loss.round() as u32)} }
                    Progress { label: name(cost), done: cost.loss as u64, total: dearest }
                }
            }
            p { class: "hint", {t!("practice-costs-source")} }
        }
    }
}
