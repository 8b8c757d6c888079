//! The tree as text to read and to jump by.

use dioxus::prelude::*;

use super::cursor::Cursor;
use crate::{
    browser::page,
    chess::{
        MoveNumber,
        pgn::sign,
        tree::{MOVE_NAGS, NodeId, Tree},
    },
    ui::{
        hooks::use_listener,
        widgets::{ScrollEnd, keep_in_view},
        words::{san, spoken_move},
    },
};

/// It is drawn anew only when the tree changes. A step moves the mark by hand, and so costs the same in any tree.
#[component]
pub fn Moves(cursor: Cursor) -> Element {
    use_effect(move || mark(cursor.at()));
    use_listener(page::window, "resize", move |_| mark(cursor.at()));
    let tree = cursor.analysis.tree();
    let root = &tree[NodeId::ROOT];
    rsx! {
        div { class: "tree scrolled", role: "group", aria_label: t!("move-list"), tabindex: 0,
            if root.children.is_empty() && root.annotation.comment.is_empty() {
                p { class: "hint", {t!("board-empty")} }
            }
            {comment(&root.annotation.comment)}
            {continuation(&tree, NodeId::ROOT, true, cursor)}
            ScrollEnd {}
        }
    }
}

fn mark(at: NodeId) {
    page::find(".tree [aria-current]").inspect(|former| _ = former.remove_attribute("aria-current"));
    page::find(&format!(".tree [data-node=\"{}\"]", at.index()))
        .inspect(|now| _ = now.set_attribute("aria-current", "true"));
    keep_in_view(".tree", ".tree [aria-current]".to_owned());
}

fn comment(text: &str) -> Element {
    rsx! {
        if !text.trim().is_empty() {
            span { class: "comment", "{text}" }
        }
    }
}

/// The move as it is printed, with its number if it is White's or `is_apart` from the move before.
pub fn written(tree: &Tree, id: NodeId, is_apart: bool) -> String {
    let (node, before) = (&tree[id], &tree[tree[id].parent.unwrap_or(id)].position);
    let number = Some(MoveNumber::of(before)).filter(|number| is_apart || number.side.is_white());
    let mut text = number.map(|number| format!("{number}\u{a0}")).unwrap_or_default();
    text += &node.played.map_or("–".to_owned(), |played| san(before, played));
    for &nag in &node.annotation.nags {
        text.extend(sign(nag).map(|sign| format!("{}{sign}", if MOVE_NAGS.contains(&nag) { "" } else { "\u{a0}" })));
    }
    text
}

fn one_move(tree: &Tree, id: NodeId, is_apart: bool, is_main: bool, cursor: Cursor) -> Element {
    let (node, before) = (&tree[id], &tree[tree[id].parent.unwrap_or(id)].position);
    let spoken = node.played.map(|played| format!("{} {}", MoveNumber::of(before), spoken_move(before, played)));
    rsx! {
        {comment(&node.annotation.lead)}
        button {
            "data-node": id.index(),
            "data-ply": is_main.then_some(node.ply),
            aria_label: spoken,
            tabindex: -1,
            onclick: move |_| cursor.go_to(id),
            {written(tree, id, is_apart || !node.annotation.lead.is_empty())}
        }
        {comment(&node.annotation.comment)}
    }
}

fn continuation(tree: &Tree, mut at: NodeId, is_main: bool, cursor: Cursor) -> Element {
    let (mut parts, mut is_apart) = (Vec::new(), at == NodeId::ROOT || tree.ends_game(at));
    while let [next, variations @ ..] = &tree[at].children[..] {
        parts.push(one_move(tree, *next, is_apart || !tree[at].annotation.comment.is_empty(), is_main, cursor));
        parts.extend(variations.iter().map(|&first| {
            rsx! {
                div { class: "variation",
                    {one_move(tree, first, true, false, cursor)}
                    {continuation(tree, first, false, cursor)}
                }
            }
        }));
        (at, is_apart) = (*next, !variations.is_empty());
        if tree.ends_game(at) && !tree[at].children.is_empty() {
            parts.push(rsx! { div { class: "variation", {continuation(tree, at, false, cursor)} } });
            break;
        }
    }
    rsx! { {parts.into_iter()} }
}
