//! What a person has done, and «Innsats», where a parent sees everyone's.

use dioxus::prelude::*;

use super::{
    Route,
    hooks::use_stored,
    library::date_text,
    people::{PersonFace, person_name},
    widgets::{Icon, Page, icons},
};
use crate::{
    browser::page,
    library::{effort::Effort, people::Person},
    services::{
        library::{Library, library},
        people::people,
        use_on_behalf_of,
    },
};

fn figures(effort: Effort) -> Element {
    let Effort { days, last_day, puzzles, lessons, games, wins } = effort;
    let figures = [
        (icons::CALENDAR, days, t!("effort-days", count = days)),
        (icons::BULB, puzzles, t!("effort-puzzles", count = puzzles)),
        (icons::STAR, lessons, t!("effort-lessons", count = lessons)),
        (icons::CUP, wins, t!("effort-wins", count = wins)),
    ];
    rsx! {
        ul { class: "effort",
            for (icon, count, label) in figures {
                li {
                    Icon { path: icon }
                    strong { "{count} " }
                    "{label}"
                }
            }
        }
        if games > 0 {
            p { class: "hint", {t!("effort-games", count = games)} }
        }
        if let Some(day) = last_day {
            p { class: "hint",
                {if day == page::today() { t!("effort-today") } else { t!("effort-last", date = date_text(day)) }}
            }
        }
    }
}

/// Nothing until there is something to show.
#[component]
pub fn OwnEffort() -> Element {
    let effort = use_stored(Library::effort).cloned();
    let Some(effort) = effort.filter(|&it| it != Effort::default()) else { return rsx! {} };
    rsx! {
        section { class: "card stack",
            h2 { {t!("effort-own")} }
            {figures(effort)}
            if people().living().len() > 1 {
                a { class: "button", href: Route::Effort.href(), {t!("effort-everyone")} }
            }
        }
    }
}

#[component]
fn EffortOf(person: Person) -> Element {
    use_on_behalf_of(person.id);
    let effort = use_stored(Library::effort).cloned();
    rsx! {
        section { class: "card stack effort-of",
            div { class: "row",
                PersonFace { person: person.clone() }
                h2 { class: "grow", {person_name(&person)} }
            }
            match (effort, library().read_problem()) {
                (None, _) => rsx! {},
                (Some(effort), Some(_)) if effort == Effort::default() => rsx! { p { class: "hint", {t!("effort-unknown")} } },
                (Some(effort), _) => figures(effort),
            }
        }
    }
}

#[component]
pub fn EffortScreen() -> Element {
    rsx! {
        Page { title: t!("effort-title"), back: Route::People,
            for person in people().living() {
                EffortOf { key: "{person.id}", person: person.clone() }
            }
            p { class: "hint", {t!("effort-how")} }
        }
    }
}
