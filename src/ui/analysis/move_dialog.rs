//! A move's comment and glyphs, and its line's place in the tree.

use dioxus::prelude::*;

use super::{cursor::Cursor, moves::written};
use crate::{
    chess::{
        pgn::sign,
        tree::{MOVE_NAGS, NodeId, POSITION_NAGS},
    },
    ui::widgets::{Dialog, MenuItem, icons},
};

#[component]
pub fn MoveDialog(cursor: Cursor, on_close: EventHandler) -> Element {
    let (tree, at) = (cursor.analysis.tree(), cursor.at());
    let annotation = &tree[at].annotation;
    let had_lead = use_hook(|| !annotation.lead.is_empty());
    // Another tab may delete the move. What is typed must not land on the one before it.
    let ply = use_hook(|| tree[at].ply);
    use_effect(move || {
        if cursor.analysis.tree()[cursor.at()].ply != ply {
            on_close.call(());
        }
    });
    let glyphs = |nags: &[u8], label: String| {
        rsx! {
            div { class: "glyphs", role: "group", aria_label: label,
                for &nag in nags {
                    button {
                        class: "button",
                        title: t!("glyph", nag = nag),
                        aria_label: t!("glyph", nag = nag),
                        aria_pressed: annotation.nags.contains(&nag),
                        onclick: move |_| cursor.annotate(|annotation| annotation.toggle_nag(nag)),
                        {sign(nag)}
                    }
                }
            }
        }
    };
    let chosen = MOVE_NAGS.into_iter().chain(POSITION_NAGS).filter(|nag| annotation.nags.contains(nag));
    let named: Vec<_> = chosen.map(|nag| t!("glyph", nag = nag)).collect();
    let then_close = move |change: fn(Cursor)| {
        on_close.call(());
        change(cursor);
    };
    rsx! {
        Dialog { title: if at == NodeId::ROOT { t!("board-start") } else { written(&tree, at, true) }, on_close,
            if had_lead {
                label { class: "field",
                    {t!("board-lead")}
                    input { value: annotation.lead.clone(), oninput: move |event| cursor.annotate(|annotation| annotation.lead = event.value()) }
                }
            }
            label { class: "field",
                {t!("board-comment")}
                textarea {
                    rows: 3,
                    value: annotation.comment.clone(),
                    oninput: move |event| cursor.annotate(|annotation| annotation.comment = event.value()),
                }
            }
            if at != NodeId::ROOT {
                {glyphs(&MOVE_NAGS, t!("glyphs-move"))}
                {glyphs(&POSITION_NAGS, t!("glyphs-position"))}
                p { class: "hint glyph-names", {named.join(" · ")} }
            }
            if !tree.was_played(at) {
                div {
                    if tree.promoted(at).is_some() {
                        MenuItem { icon: icons::UPLOAD, label: t!("board-promote"), onclick: move |()| then_close(Cursor::promote) }
                    }
                    if tree.without(at).is_some() {
                        MenuItem { icon: icons::TRASH, label: t!("board-delete"), onclick: move |()| then_close(Cursor::delete) }
                    }
                }
            }
            button { class: "button primary", onclick: move |_| on_close.call(()), {t!("done")} }
        }
    }
}
