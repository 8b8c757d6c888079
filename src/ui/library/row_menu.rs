//! What can be done with one game in the list, or with all that the list shows.

use dioxus::core::spawn_forever;
use dioxus::prelude::*;
use shakmaty::Color;

use super::{
    Library,
    enter_screen::edit,
    export::ExportGames,
    listing::{Listed, title},
    use_library,
};
use crate::{
    library::{GameId, Source, Summary, games},
    ui::{
        review::reviews,
        widgets::{Choice, Dialog, MenuItem, icons, toast, toast_with_undo},
        words::side_name,
    },
};

const SIDES: [Option<Color>; 3] = [Some(Color::White), Some(Color::Black), None];

pub fn own_side_choice(side: Option<Color>, onchange: Box<dyn Fn(Option<Color>)>) -> Element {
    rsx! {
        Choice {
            label: t!("games-own-side"),
            options: SIDES.map(|side| side.map_or_else(|| t!("games-neither-side"), side_name)).to_vec(),
            selected: SIDES.iter().position(|&option| option == side).unwrap_or_default(),
            onchange: move |index: usize| onchange(SIDES[index]),
        }
    }
}

#[component]
pub fn GamesMenu(games: Vec<Listed>, on_close: EventHandler) -> Element {
    let (library, reviews) = (use_library(), reviews());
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
    let keys: Vec<_> = games.iter().map(|listed| listed.key.clone()).collect();
    let doomed = queued.clone();
    rsx! {
        Dialog { title: only.map_or_else(|| t!("games-count", count = games.len()), title), on_close,
            if let Some(&Summary { id, own_side, source: Source::Imported | Source::Entered, .. }) = only {
                {own_side_choice(own_side, Box::new(move |side| set_own_side(library, id, side)))}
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
                        delete(library, keys.clone());
                        on_close.call(());
                    },
                }
            }
        }
    }
}

fn set_own_side(library: Library, id: GameId, side: Option<Color>) {
    library.owner.write(move |transaction| games::set_own_sides(transaction, &[(id, side)]));
}

fn delete(library: Library, keys: Vec<String>) {
    spawn_forever(async move {
        let count = keys.len();
        let removed = library.delete(keys, Vec::new()).await;
        toast_with_undo(t!("games-deleted", count = count), move || library.undo(removed.clone()));
    });
}
