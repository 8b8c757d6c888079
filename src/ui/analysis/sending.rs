//! Sending the position or the game to someone: as a link that holds it, as a FEN or as a picture.

use dioxus::prelude::*;
use futures_util::future::Either;
use shakmaty::Color;

use super::{cursor::Cursor, drawing::shapes};
use crate::{
    browser::files::{Delivery, Outgoing, can_share, share_link},
    chess::{Game, to_fen, tree::NodeId},
    library::GameRecord,
    link::{BoardLink, Subject, Tags},
    play::Player,
    ui::{
        board::{Shown, picture},
        widgets::{Choice, Dialog, MenuItem, Notice, Tone, icons, toast},
        words::machine_name,
    },
};

/// Some programs cut a longer link.
const SAFE_LINK_CHARS: usize = 2_000;
const PICTURE: (&str, &str) = ("stilling.png", "image/png");

fn tags(record: &GameRecord) -> Tags {
    let [white, black] = Color::ALL.map(|side| match &record.sheet.players[side] {
        Player::Person { name } => name.clone(),
        Player::Machine(machine) => machine_name(*machine),
    });
    let result = record.verdict().map_or("*", |verdict| verdict.result());
    [white, black, record.date.map(|date| date.to_string()).unwrap_or_default(), result.to_owned()]
}

#[component]
pub fn SendDialog(cursor: Cursor, orientation: Color, on_close: EventHandler) -> Element {
    let (tree, at, record) = (cursor.analysis.tree(), cursor.at(), cursor.analysis.record());
    let mut chosen = use_signal(|| 0);
    let mut failed = use_signal(|| false);
    // It is made beforehand: a browser shares only in direct answer to a tap.
    let made = use_resource(move || async move {
        let node = cursor.analysis.peek()[cursor.at()].clone();
        let shown = Shown { position: node.position, last_move: node.played };
        picture(&shown, orientation, &shapes(&node.annotation.drawings)).await.map(|png| Outgoing::of(&png))
    });
    let mut offered = vec![("send-position", Game::new(tree[at].position.clone()), None)];
    offered.extend((at != NodeId::ROOT).then(|| ("send-line", tree.game_to(at), None)));
    offered
        .extend((record.sheet.game.plies() > 0).then(|| ("send-game", record.sheet.game.clone(), Some(tags(&record)))));
    let (_, game, tags) = offered[chosen().min(offered.len() - 1)].clone();
    let url = BoardLink { subject: Subject::Sent { game, tags }, side: Some(orientation) }.route().url();
    let (fen, to_copy, to_share) = (to_fen(&tree[at].position), url.clone(), url.clone());
    let mut conclude = move |delivery: Delivery| {
        failed.set(delivery == Delivery::Refused);
        if delivery == Delivery::Done {
            on_close.call(());
        }
    };
    let copy = move |text: &str, message: String| {
        let copied = Outgoing::of(&text.into()).copy();
        spawn(async move {
            let is_copied = copied.await;
            is_copied.then(|| toast(message));
            conclude(if is_copied { Delivery::Done } else { Delivery::Refused });
        });
    };
    let send_picture = move |shares: bool| {
        let (Some(Some(png)), (name, media_type)) = (made.cloned(), PICTURE) else { return };
        let sent = if shares {
            Either::Left(png.share_file(name, media_type))
        } else {
            Either::Right(png.save(name, media_type))
        };
        spawn(async move { conclude(sent.await) });
    };
    let has_picture = matches!(*made.read(), Some(Some(_)));
    rsx! {
        Dialog { title: t!("send-title"), on_close,
            if offered.len() > 1 {
                Choice {
                    label: t!("send-link-holds"),
                    options: offered.iter().map(|(name, ..)| t!(name)).collect::<Vec<_>>(),
                    selected: chosen(),
                    hint: t!("send-hint"),
                    onchange: move |index| chosen.set(index),
                }
            }
            input { readonly: true, aria_label: t!("send-link"), value: "{url}" }
            if url.len() > SAFE_LINK_CHARS {
                Notice { tone: Tone::Warn, {t!("send-long")} }
            }
            if failed() || matches!(*made.read(), Some(None)) {
                Notice { tone: Tone::Bad, {t!(if failed() { "export-failed" } else { "send-no-picture" })} }
            }
            div {
                if can_share() {
                    MenuItem {
                        icon: icons::SHARE,
                        label: t!("send-share-link"),
                        onclick: move |()| {
                            let shared = share_link(&to_share);
                            spawn(async move { conclude(shared.await) });
                        },
                    }
                }
                MenuItem { icon: icons::COPY, label: t!("send-copy-link"), onclick: move |()| copy(&to_copy, t!("send-link-copied")) }
                MenuItem { icon: icons::COPY, label: t!("send-copy-fen"), onclick: move |()| copy(&fen, t!("send-fen-copied")) }
                MenuItem { icon: icons::DOWNLOAD, label: t!("send-save-picture"), disabled: !has_picture, onclick: move |()| send_picture(false) }
                if can_share() {
                    MenuItem { icon: icons::SHARE, label: t!("send-share-picture"), disabled: !has_picture, onclick: move |()| send_picture(true) }
                }
            }
        }
    }
}
