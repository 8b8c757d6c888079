//! «Studier», and one study's chapters.

use dioxus::prelude::*;
use shakmaty::Color;

use super::keeping::{KeepDialog, Lines};
use crate::{
    library::{
        GameId, Summary,
        chapter::MAX_NAME_CHARS,
        studies::{Renamed, Study},
    },
    services::{
        library::{Library, library},
        trash::trash,
    },
    ui::{
        Route,
        hooks::use_stored,
        library::{CorrectText, ExportGames, Form, GameRow, study_name, title},
        widgets::{Dialog, Empty, IconButton, LinkRow, MenuItem, OutOfReach, Page, badge, delete_with_undo, icons},
    },
};

/// One that is gone opens the list of all.
#[component]
pub fn StudiesScreen(#[props(!optional)] id: Option<GameId>) -> Element {
    let studies = use_stored(Library::studies);
    let Some(studies) = &*studies.read() else { return rsx! {} };
    if let Some(study) = studies.iter().find(|study| Some(study.id) == id) {
        return rsx! { Chapters { study: study.clone() } };
    }
    rsx! {
        Page { title: t!("studies-title"), back: Route::Games, class: "studies",
            for study in studies {
                LinkRow {
                    route: Route::Studies(Some(study.id)),
                    title: study_name(&study.name),
                    detail: t!("studies-chapters", count = study.chapters.len()),
                    {badge(icons::BOOK)}
                }
            }
            if let Some(problem) = library().read_problem() {
                OutOfReach { problem }
            } else if studies.is_empty() {
                Empty { icon: icons::BOOK, title: t!("studies-empty"), text: t!("studies-empty-text"),
                    a { class: "button primary", href: Route::Import.href(), {t!("import-action")} }
                }
            }
        }
    }
}

/// Here even a game that was played goes by its chapter's name, and opens on the board.
fn as_chapter(summary: &Summary) -> Summary {
    let mut shown = summary.clone();
    shown.chapter.iter_mut().for_each(|chapter| chapter.is_game = false);
    shown
}

#[component]
fn Chapters(study: Study) -> Element {
    // The menu of one chapter, or of them all.
    let mut menu = use_signal(|| None::<Option<GameId>>);
    let on_close = move |()| menu.set(None);
    let chapter = |id| study.chapters.iter().find(|chapter| chapter.id == id);
    rsx! {
        Page {
            title: study_name(&study.name),
            back: Route::Studies(None),
            class: "studies",
            menu: rsx! { IconButton { icon: icons::MENU, label: t!("studies-menu"), onclick: move |()| menu.set(Some(None)) } },
            ul { class: "game-list card",
                for chapter in &study.chapters {
                    GameRow { key: "{chapter.id}", id: chapter.id, summary: Ok(as_chapter(chapter)), on_menu: move |id| menu.set(Some(Some(id))) }
                }
            }
            if menu() == Some(None) {
                Menu { name: study_name(&study.name), what: Renamed::Study, chapters: study.chapters.clone(), on_close }
            } else if let Some(chapter) = menu().flatten().and_then(chapter) {
                Menu { name: title(&as_chapter(chapter)), what: Renamed::Chapter, chapters: vec![chapter.clone()], on_close }
            }
        }
    }
}

#[derive(Clone, Copy)]
enum Open {
    Rename,
    Keep,
    Export,
    Correct(GameId),
}

#[component]
fn Menu(name: String, what: Renamed, chapters: Vec<Summary>, on_close: EventHandler) -> Element {
    let mut open = use_signal(|| None);
    let ids = Vec::from_iter(chapters.iter().map(|chapter| chapter.id));
    let cut_short = chapters.iter().find(|it| it.is_cut_short && what == Renamed::Chapter).map(|it| it.id);
    let side = chapters.iter().find_map(|it| it.chapter.as_ref()?.orientation).unwrap_or(Color::White);
    // Of a whole study, model games and the chapters for the other colour are left out.
    let offered = move |side: Color| {
        let is_line = |it: &&Summary| {
            what == Renamed::Chapter || it.as_chapter().is_some_and(|it| it.orientation.is_none_or(|own| own == side))
        };
        let ids = Vec::from_iter(chapters.iter().filter(is_line).map(|chapter| chapter.id));
        vec![(t!("repertoire-add-chapters", count = ids.len()), Lines::Stored(ids))]
    };
    match open() {
        Some(Open::Rename) => return rsx! { Rename { name, what, ids, on_close } },
        Some(Open::Keep) => return rsx! { KeepDialog { side, offered, on_close } },
        Some(Open::Export) => return rsx! { ExportGames { ids, form: Form::Plain, on_close } },
        Some(Open::Correct(id)) => return rsx! { CorrectText { id, on_close } },
        None => {}
    }
    let count = ids.len();
    let delete = move |()| {
        delete_with_undo(t!("studies-deleted", count = count), trash().delete_games(ids.clone()));
        on_close.call(());
    };
    rsx! {
        Dialog { title: name, class: "studies", on_close,
            div {
                MenuItem { icon: icons::STAR, label: t!("repertoire-add"), onclick: move |()| open.set(Some(Open::Keep)) }
                MenuItem { icon: icons::PENCIL, label: t!("studies-rename"), onclick: move |()| open.set(Some(Open::Rename)) }
                if let Some(id) = cut_short {
                    MenuItem { icon: icons::PENCIL, label: t!("games-correct-text"), onclick: move |()| open.set(Some(Open::Correct(id))) }
                }
                MenuItem { icon: icons::SHARE, label: t!("export-title"), onclick: move |()| open.set(Some(Open::Export)) }
                MenuItem { icon: icons::TRASH, label: t!("studies-delete", count = count), onclick: delete }
            }
        }
    }
}

#[component]
fn Rename(name: String, what: Renamed, ids: Vec<GameId>, on_close: EventHandler) -> Element {
    let mut typed = use_signal(|| name.clone());
    let save = move |event: FormEvent| {
        event.prevent_default();
        library().rename(ids.clone(), what, typed());
        on_close.call(());
    };
    rsx! {
        Dialog { title: t!("studies-rename"), on_close,
            form { class: "stack", onsubmit: save,
                label { class: "field",
                    {t!("studies-name")}
                    input { maxlength: MAX_NAME_CHARS, initial_value: name, oninput: move |event| typed.set(event.value()) }
                }
                button { class: "button primary", {t!("people-save")} }
            }
        }
    }
}
