//! Putting lines into a repertoire.

use dioxus::prelude::*;
use shakmaty::Color;

use crate::{
    chess::tree::Tree,
    library::GameId,
    openings::Addition,
    services::{library::library, spawn_job},
    ui::{
        widgets::{Dialog, MenuItem, SidePicker, icons, toast},
        words::side_key,
    },
};

/// Says how it went.
pub fn keep(side: Color, trees: impl Future<Output = Vec<Tree>> + 'static) {
    spawn_job(async move {
        let (added, side) = (library().add_lines(side, trees.await).await, side_key(side));
        toast(match added {
            None => t!("repertoire-newer"),
            Some(Addition { moves: 0, out_of_reach: 0 }) => t!("repertoire-nothing-new"),
            Some(Addition { moves: 0, .. }) => t!("repertoire-out-of-reach"),
            Some(Addition { moves, out_of_reach: 0 }) => t!("repertoire-added", count = moves, side = side),
            Some(Addition { moves, out_of_reach }) => t!("repertoire-added-some", count = moves, left = out_of_reach),
        });
    });
}

#[derive(Clone)]
pub enum Lines {
    Of(Tree),
    Stored(Vec<GameId>),
}

/// `offered` gives what can be added for a colour, each with its label.
#[component]
pub fn KeepDialog(side: Color, offered: Callback<Color, Vec<(String, Lines)>>, on_close: EventHandler) -> Element {
    let mut side = use_signal(|| side);
    let add = move |lines: Lines| {
        keep(side(), async move {
            match lines {
                Lines::Of(tree) => vec![tree],
                Lines::Stored(ids) => library().trees(&ids).await,
            }
        });
        on_close.call(());
    };
    rsx! {
        Dialog { title: t!("repertoire-add"), on_close,
            SidePicker { label: t!("repertoire-for"), side: side(), hint: t!("repertoire-add-hint"), onchange: move |chosen| side.set(chosen) }
            div {
                for (label, lines) in offered.call(side()) {
                    MenuItem { icon: icons::PLUS, label, onclick: move |()| add(lines.clone()) }
                }
            }
        }
    }
}
