//! «Nylig slettet».

use dioxus::prelude::*;

use super::wording::{details, title};
use crate::{
    browser::page,
    library::trash::{Deleted, KEPT_DAYS, Trashed},
    services::{
        library::library,
        scoresheet::is_being_corrected,
        spawn_job,
        trash::{deleted_people, trash},
    },
    ui::{
        Route,
        hooks::use_stored,
        people::{PersonFace, person_name},
        widgets::{Confirm, Empty, Icon, Notice, OutOfReach, Page, Tone, icons, put_back, toast},
    },
};

/// Nothing while the trash is empty.
#[component]
pub(super) fn TrashLink() -> Element {
    let trash = trash();
    let count = use_stored(move |_| trash.list()).read().as_ref().map_or(0, Vec::len);
    rsx! {
        if count > 0 {
            a { class: "button quiet", href: Route::Trash.href(),
                Icon { path: icons::TRASH }
                {t!("trash-title")}
            }
        }
    }
}

#[component]
pub fn TrashScreen() -> Element {
    let trash = trash();
    let mut is_confirming = use_signal(|| false);
    let stored = use_stored(move |_| trash.list());
    let empty = move |()| {
        is_confirming.set(false);
        let ids = stored.peek().iter().flatten().map(|row| row.id).collect();
        spawn_job(async move {
            toast(if trash.empty(ids).await.is_ok() { t!("trash-emptied") } else { t!("trash-not-stored") });
        });
    };
    rsx! {
        Page { title: t!("trash-title"), back: Route::Games,
            match (stored.cloned(), library().read_problem()) {
                (None, _) => rsx! {},
                (Some(rows), Some(problem)) if rows.is_empty() => rsx! { OutOfReach { problem } },
                (Some(rows), _) if rows.is_empty() => rsx! {
                    Empty { icon: icons::TRASH, title: t!("trash-nothing"), text: t!("trash-lead", days = KEPT_DAYS) }
                },
                (Some(rows), _) => rsx! {
                    p { class: "muted", {t!("trash-lead", days = KEPT_DAYS)} }
                    ul { class: "game-list card",
                        for row in rows {
                            TrashRow { key: "{row.id}", row: row.clone() }
                        }
                    }
                    button { class: "button quiet danger", onclick: move |_| is_confirming.set(true),
                        Icon { path: icons::TRASH }
                        {t!("trash-empty")}
                    }
                },
            }
            if is_confirming() {
                Confirm {
                    title: t!("trash-empty-title"),
                    text: t!("trash-empty-text"),
                    action: t!("trash-empty"),
                    is_loss: true,
                    on_confirm: empty,
                    on_close: move |()| is_confirming.set(false),
                    for (person, _) in deleted_people() {
                        Notice { tone: Tone::Warn, {t!("people-erased", name = person_name(&person))} }
                    }
                }
            }
        }
    }
}

#[component]
fn TrashRow(row: Trashed) -> Element {
    let (id, what, game) = (row.id, row.what, row.game());
    let person = deleted_people().into_iter().find(|(_, row)| row.id == id).map(|(person, _)| person);
    let about = game.as_ref().map(|game| game.id);
    let heading = match (what, &game) {
        (Deleted::Games, Some(game)) => title(game),
        (Deleted::Games, None) => t!("games-count", count = row.games),
        (Deleted::Ladder, _) => t!("trash-ladder", count = row.games),
        (Deleted::Review, _) => t!("trash-review"),
        (Deleted::Card, _) => t!("trash-card"),
        (Deleted::Scoresheet, _) => t!("trash-scoresheet"),
        (Deleted::Line, _) => t!("trash-line"),
        (Deleted::Repertoire, _) => t!("repertoire-trashed"),
        (Deleted::Uncorrected, _) => t!("trash-uncorrected"),
        (Deleted::Person, _) => person.as_ref().map(person_name).unwrap_or_default(),
    };
    let detail = game.filter(|_| what != Deleted::Ladder).map(|game| match what {
        Deleted::Games => details(&game),
        _ => format!("{} · {}", title(&game), t!("games-moves", count = game.plies.div_ceil(2))),
    });
    let restore = move |_| {
        spawn_job(async move {
            match put_back(id).await {
                true if what == Deleted::Scoresheet => {
                    about.filter(|&game| is_being_corrected(game)).map_or(Route::Enter, Route::Correct).go();
                }
                true => toast(t!("trash-put-back")),
                false => {}
            }
        });
    };
    rsx! {
        li { class: "trash-row", "data-deleted": "{id}",
            if let Some(person) = person {
                PersonFace { person }
            }
            div { class: "grow",
                strong { "{heading}" }
                small { class: "ellipsis", {detail} }
                small { {t!("trash-days-left", count = row.days_left(page::now()))} }
            }
            button { class: "button", onclick: restore, {t!("trash-restore")} }
        }
    }
}
