//! What can be done with one game in the list, or with all that the list shows.

use dioxus::prelude::*;

use super::{
    correct_text::CorrectText,
    export::{ExportGames, Form},
    own_side::OwnSideChoice,
    wording::title,
};
use crate::{
    library::{OriginKind, Summary, trash::KEPT_DAYS},
    link::BoardLink,
    services::{
        library::{Listed, library},
        people::people,
        reviews::reviews,
        trash::trash,
    },
    ui::{
        Route,
        people::MoveGames,
        widgets::{Confirm, Dialog, MenuItem, delete_with_undo, icons, toast},
    },
};

#[component]
pub fn GamesMenu(games: Vec<Listed>, on_close: EventHandler) -> Element {
    let (library, reviews) = (library(), reviews());
    let mut exporting = use_signal(|| false);
    let mut is_correcting = use_signal(|| false);
    let mut is_confirming = use_signal(|| false);
    let mut is_moving = use_signal(|| false);
    let readable = || games.iter().filter_map(|listed| listed.summary.as_ref().ok());
    let ids: Vec<_> = readable().map(|summary| summary.id).collect();
    if exporting() {
        return rsx! { ExportGames { ids, form: Form::Plain, on_close } };
    }
    let only = readable().next().filter(|_| games.len() == 1);
    if let Some(summary) = only.filter(|_| is_correcting()) {
        return rsx! { CorrectText { id: summary.id, on_close } };
    }
    let (queued, unreviewed): (Vec<_>, Vec<_>) = readable()
        .filter(|summary| summary.can_be_reviewed() && (!summary.is_reviewed() || reviews.state(summary.id).is_some()))
        .map(|summary| summary.id)
        .partition(|&id| reviews.state(id).is_some());
    let every_id: Vec<_> = games.iter().map(|listed| listed.id).collect();
    let count = games.len();
    let delete = move |()| {
        delete_with_undo(t!("games-deleted", count = count), trash().delete_games(every_id.clone()));
        on_close.call(());
    };
    if is_moving() {
        return rsx! { MoveGames { ids, on_close } };
    }
    if is_confirming() {
        return rsx! {
            Confirm {
                title: t!("games-delete-title", count = count),
                text: t!("games-delete-text", days = KEPT_DAYS),
                action: t!("games-delete", count = count),
                is_loss: true,
                on_confirm: delete,
                on_close,
            }
        };
    }
    rsx! {
        Dialog { title: only.map_or_else(|| t!("games-count", count = games.len()), title), on_close,
            if let Some(&Summary { id, own_side, source: OriginKind::Imported | OriginKind::Entered, .. }) = only {
                OwnSideChoice { side: own_side, onchange: move |side| library.set_own_side(id, side) }
            }
            div {
                if !unreviewed.is_empty() {
                    MenuItem {
                        icon: icons::CURVE,
                        label: t!("quick-start", count = unreviewed.len()),
                        onclick: move |()| {
                            reviews.review_quickly(&unreviewed);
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
                            reviews.cancel(&queued);
                            on_close.call(());
                        },
                    }
                }
                if let Some(&Summary { id, source: OriginKind::Entered, .. }) = only {
                    MenuItem { icon: icons::PENCIL, label: t!("games-edit"), onclick: move |()| Route::Correct(id).go() }
                }
                if only.is_some_and(|summary| summary.is_cut_short) {
                    MenuItem { icon: icons::PENCIL, label: t!("games-correct-text"), onclick: move |()| is_correcting.set(true) }
                }
                if let Some(&Summary { id, .. }) = only.filter(|summary| summary.can_be_reviewed()) {
                    MenuItem { icon: icons::BOARD, label: t!("board-title"), onclick: move |()| BoardLink::of_stored(id, None, None).route().go() }
                }
                if !ids.is_empty() {
                    MenuItem { icon: icons::SHARE, label: t!("export-title"), onclick: move |()| exporting.set(true) }
                }
                if !ids.is_empty() && people().living().len() > 1 {
                    MenuItem { icon: icons::PEOPLE, label: t!("people-move"), onclick: move |()| is_moving.set(true) }
                }
                MenuItem {
                    icon: icons::TRASH,
                    label: t!("games-delete", count = games.len()),
                    onclick: move |()| if count > 1 { is_confirming.set(true) } else { delete(()) },
                }
            }
        }
    }
}
