//! The board's ways out and on.

use dioxus::prelude::*;
use shakmaty::Color;

use super::{cursor::Cursor, sending::SendDialog};
use crate::{
    chess::{
        to_fen,
        tree::{NodeId, Tree},
    },
    ui::{
        Route,
        library::ExportDialog,
        openings::{KeepDialog, Lines},
        widgets::{Dialog, MenuItem, icons},
    },
};

#[component]
pub fn BoardMenu(cursor: Cursor, orientation: Color, on_close: EventHandler) -> Element {
    let mut is_sending = use_signal(|| false);
    let mut is_exporting = use_signal(|| false);
    let mut is_keeping = use_signal(|| false);
    let (analysis, record) = (cursor.analysis, cursor.analysis.record());
    let id = record.id;
    if is_sending() {
        return rsx! { SendDialog { cursor, orientation, on_close } };
    } else if is_exporting() {
        return rsx! { ExportDialog { id, on_close } };
    } else if is_keeping() {
        let offered = move |_| {
            let tree = analysis.peek();
            let line = Lines::Of(Tree::of(&tree.game_to(cursor.at())));
            let line = (cursor.at() != NodeId::ROOT).then(|| (t!("repertoire-add-line"), line));
            line.into_iter().chain([(t!("repertoire-add-all"), Lines::Of(Tree::clone(&tree)))]).collect::<Vec<_>>()
        };
        return rsx! { KeepDialog { side: orientation, offered, on_close } };
    }
    // An export and a review read from the library.
    let keep = move || {
        if !analysis.is_kept.cloned() {
            analysis.store(Tree::clone(&analysis.peek()));
        }
    };
    let export = move |()| {
        keep();
        is_exporting.set(true);
    };
    let review = move |()| {
        keep();
        Route::Review(id).go();
    };
    rsx! {
        Dialog { title: t!("board-title"), on_close,
            div {
                MenuItem { icon: icons::SHARE, label: t!("send-title"), onclick: move |()| is_sending.set(true) }
                MenuItem { icon: icons::DOWNLOAD, label: t!("export-title"), onclick: export }
                MenuItem { icon: icons::STAR, label: t!("repertoire-add"), onclick: move |()| is_keeping.set(true) }
                if record.sheet.game.plies() > 0 {
                    MenuItem { icon: icons::CURVE, label: t!("import-review"), onclick: review }
                }
                MenuItem { icon: icons::BOARD, label: t!("setup-title"), onclick: move |()| Route::Setup(to_fen(&analysis.peek()[cursor.at()].position)).go() }
                MenuItem { icon: icons::PLUS, label: t!("board-new"), onclick: |()| Route::Board(String::new()).replace() }
            }
            p { class: "hint", {t!(if analysis.is_kept.cloned() { "board-kept" } else { "board-not-kept" })} }
        }
    }
}
