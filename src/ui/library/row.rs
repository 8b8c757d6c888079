//! One game in a list.

use dioxus::prelude::*;
use shakmaty::Position;

use super::wording::{details, named, occasion, standing_id, title};
use crate::{
    chess::tree::NodeId,
    library::{GameId, LoadError, Standing, Summary, analysis},
    link::BoardLink,
    services::{
        library::library,
        reviews::{Queued, reviews},
    },
    ui::{
        Route,
        widgets::{Icon, IconButton, Tone, icons},
        words::written_line,
    },
};

const MOVES_SHOWN: usize = 10;
const MORE: &str = "M12 5v.1M12 12v.1M12 19v.1";

pub fn route(summary: &Summary) -> Route {
    match summary.id {
        id if summary.in_play() => Route::Game(id),
        id if summary.is_position() || !summary.is_listed() => BoardLink::of_stored(id, None, None).route(),
        id => Route::Review(id),
    }
}

#[component]
pub fn GameRow(id: GameId, summary: Result<Summary, LoadError>, on_menu: Option<EventHandler<GameId>>) -> Element {
    let queued = reviews().state(id);
    let (heading, text, href, (tone, badge)) = match &summary {
        Ok(summary) => (title(summary), details(summary), route(summary), badge(summary)),
        Err(error) => {
            let heading = t!(if *error == LoadError::Newer { "stored-newer" } else { "stored-damaged" });
            (heading, t!("games-unreadable"), Route::Review(id), (Some(Tone::Warn), String::new()))
        }
    };
    let (figure, caption) = match queued {
        Some(Queued::Waiting) => (String::new(), t!("games-queued")),
        Some(Queued::Running(progress)) => (percent((progress * 100.0) as u8), t!("games-reviewing")),
        None => summary.as_ref().ok().and_then(accuracy).map(|it| (it, t!("games-accuracy"))).unwrap_or_default(),
    };
    let is_quick = queued.is_none() && summary.as_ref().is_ok_and(|summary| summary.is_quick);
    rsx! {
        li { class: "game-row", "data-game": "{id}",
            a { href: href.href(),
                span { class: "game-badge {tone.map_or(\"\", Tone::class)}",
                    if badge.is_empty() {
                        Icon { path: if summary.is_ok() { icons::BOARD } else { icons::WARNING } }
                    }
                    "{badge}"
                }
                strong {
                    if let Ok(summary) = &summary {
                        {names(summary)}
                    } else {
                        "{heading}"
                    }
                }
                small {
                    if summary.as_ref().is_ok_and(Summary::is_bare_position) {
                        FirstMoves { id }
                    }
                    span { class: "ellipsis", "{text}" }
                    if let Some(occasion) = summary.as_ref().ok().and_then(occasion) {
                        span { class: "ellipsis", "{occasion}" }
                    }
                    if summary.as_ref().is_ok_and(|summary| summary.is_cut_short) {
                        b { class: "chip tone-warn", {t!("games-cut-short")} }
                    }
                }
                if !caption.is_empty() {
                    span { class: "game-figure", class: if !figure.is_empty() { "has-figure" }, title: "{caption}",
                        Icon { path: if queued.is_some() { icons::CURVE } else { icons::TARGET } }
                        "{figure}"
                        span { "{caption}" }
                    }
                }
                if is_quick {
                    i { class: "game-quick", title: t!("quick-title"), {t!("games-quick")} }
                }
            }
            if let Some(on_menu) = on_menu {
                IconButton { icon: MORE, label: t!("games-row-menu", game = heading.as_str()), onclick: move |()| on_menu.call(id) }
            }
        }
    }
}

/// What tells one saved position from another: its main line, or else its size.
#[component]
fn FirstMoves(id: GameId) -> Element {
    let text = use_resource(move || async move {
        let tree = analysis::tree(&library().game(id).await.ok()?, library().analysis(id).await.ok().as_ref());
        let line = tree.game_to(*tree.line(NodeId::ROOT).iter().take(MOVES_SHOWN + 1).next_back()?);
        Some(match line.plies() {
            0 => t!("games-men", count = line.start().board().occupied().count()),
            _ => written_line(line.start(), line.moves()).join(" "),
        })
    });
    rsx! { span { class: "ellipsis", {text.cloned().flatten().unwrap_or_else(|| "\u{a0}".to_owned())} } }
}

/// A line breaks between the two names before it breaks within one.
fn names(summary: &Summary) -> Element {
    let named = named(summary);
    rsx! {
        for (index, (name, rating)) in named.iter().enumerate() {
            span { class: "game-name",
                "{name}"
                if let Some(rating) = rating {
                    " "
                    span { class: "muted", "({rating})" }
                }
                if index + 1 < named.len() {
                    "\u{a0}–"
                }
            }
            if index + 1 < named.len() {
                " "
            }
        }
    }
}

fn badge(summary: &Summary) -> (Option<Tone>, String) {
    if summary.is_position() || (summary.as_chapter().is_some() && summary.verdict.is_none()) {
        return (None, String::new());
    }
    let tone = match summary.standing() {
        Some(Standing::InPlay) => Some(Tone::Info),
        Some(Standing::Won) => Some(Tone::Good),
        Some(Standing::Lost) => Some(Tone::Bad),
        Some(Standing::Drawn | Standing::Aborted) | None => None,
    };
    let result = || summary.verdict.map_or("–".to_owned(), |verdict| verdict.result().replace('-', "–"));
    (tone, summary.standing().map_or_else(result, |standing| t!(standing_id(standing))))
}

fn percent(value: u8) -> String {
    t!("per-cent", value = value)
}

/// The player's own, or else both sides'.
fn accuracy(summary: &Summary) -> Option<String> {
    match summary.own_side {
        Some(side) => summary.accuracy[side].map(percent),
        None => Some(format!("{} / {}", summary.accuracy.white?, percent(summary.accuracy.black?))),
    }
}
