//! What can be done with one game in the list, or with all that the list shows.

use dioxus::{core::spawn_forever, prelude::*};

use super::{enter_screen::start_sheet, export::ExportGames, own_side::OwnSideChoice, wording::title};
use crate::{
    library::{GameId, Source, Summary},
    services::{
        library::{Library, Listed, library},
        reviews::reviews,
    },
    ui::{
        Route,
        widgets::{Dialog, MenuItem, icons, toast, toast_with_undo},
    },
};

#[component]
pub fn GamesMenu(games: Vec<Listed>, on_close: EventHandler) -> Element {
    let (library, reviews) = (library(), reviews());
    let mut exporting = use_signal(|| false);
    let readable = || games.iter().filter_map(|listed| listed.summary.as_ref().ok());
    let ids: Vec<_> = readable().map(|summary| summary.id).collect();
    if exporting() {
        return rsx! { ExportGames { ids, on_close } };
    }
    let only = readable().next().filter(|_| games.len() == 1);
    let (queued, unreviewed): (Vec<_>, Vec<_>) = readable()
        .filter(|summary| summary.can_be_reviewed() && summary.accuracy == [None; 2])
        .map(|summary| summary.id)
        .partition(|&id| reviews.state(id).is_some());
    let every_id: Vec<_> = games.iter().map(|listed| listed.id).collect();
    let doomed = queued.clone();
    rsx! {
        Dialog { title: only.map_or_else(|| t!("games-count", count = games.len()), title), on_close,
            if let Some(&Summary { id, own_side, source: Source::Imported | Source::Entered, .. }) = only {
                OwnSideChoice { side: own_side, onchange: move |side| library.set_own_side(id, side) }
            }
            div {
                if !unreviewed.is_empty() {
                    MenuItem {
                        icon: icons::CURVE,
                        label: t!("games-enqueue", count = unreviewed.len()),
                        onclick: move |()| {
                            unreviewed.iter().for_each(|&id| reviews.enqueue(id));
                            toast(t!("games-enqueued", count = unreviewed.len()));
                            on_close.call(());
                        },
                    }
                }
                if !queued.is_empty() {
                    MenuItem {
                        icon: icons::CLOSE,
                        label: t!("games-dequeue", count = queued.len()),
                        onclick: move |()| {
                            queued.iter().for_each(|&id| reviews.cancel(id));
                            on_close.call(());
                        },
                    }
                }
                if let Some(&Summary { id, source: Source::Entered, .. }) = only {
                    MenuItem { icon: icons::PENCIL, label: t!("games-edit"), onclick: move |()| edit(library, id) }
                }
                if !ids.is_empty() {
                    MenuItem { icon: icons::SHARE, label: t!("export-title"), onclick: move |()| exporting.set(true) }
                }
                MenuItem {
                    icon: icons::TRASH,
                    label: t!("games-delete", count = games.len()),
                    onclick: move |()| {
                        doomed.iter().for_each(|&id| reviews.cancel(id));
                        delete(library, every_id.clone());
                        on_close.call(());
                    },
                }
            }
        }
    }
}

/// Opens an entered game for correction.
fn edit(library: Library, id: GameId) {
    spawn_forever(async move {
        if let Ok(record) = library.game(id).await {
            start_sheet(record);
            Route::Enter.go();
        }
    });
}

fn delete(library: Library, ids: Vec<GameId>) {
    spawn_forever(async move {
        let count = ids.len();
        let removed = library.delete_games(ids).await;
        toast_with_undo(t!("games-deleted", count = count), move || library.put_back(removed.clone()));
    });
}
