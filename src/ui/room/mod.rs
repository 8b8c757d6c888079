//! Online rooms: the home screen's card, the waiting room, and the game with what surrounds it.

mod card;
mod dialogs;
mod history;
mod invitation;
mod nickname;
mod notices;
mod rules;
mod table;
mod waiting;
mod wording;

pub use card::RoomCard;

use dioxus::prelude::*;

use super::widgets::{DeadEnd, Page, toast};
use crate::{
    room::{Phase, Refusal, RoomCode},
    services::room::{Connection, room, room_news},
};

/// Shows what a room has to tell, on whatever screen is open. Call it once, in the root.
pub fn use_room_news() {
    let mut news = room_news().0;
    use_effect(move || {
        if let Some(latest) = news() {
            news.set(None);
            toast(wording::news(latest));
        }
    });
}

#[component]
pub fn RoomScreen(code: String) -> Element {
    match RoomCode::parse(&code) {
        Some(code) => rsx! { Inside { code } },
        None => rsx! { DeadEnd { title: t!("room-not-found"), text: t!("room-bad-code") } },
    }
}

#[component]
fn Inside(code: RoomCode) -> Element {
    let room = room();
    let generation = use_hook(|| room.enter(code.clone()));
    use_drop(move || room.leave(generation));
    let line = (room.connection)();
    let dead_end = |title, text| {
        rsx! {
            DeadEnd { title, text,
                button { class: "button primary", onclick: move |_| room.try_again(), {t!("room-try-again")} }
            }
        }
    };
    let screen = match (line, &*room.view.read()) {
        (Connection::Refused(Refusal::NoSuchRoom), _) => rsx! {
            DeadEnd { title: t!("room-not-found"), text: wording::refusal(Refusal::NoSuchRoom), card::JoinForm {} }
        },
        (Connection::Refused(refusal), _) => dead_end(t!("room-cannot-enter"), wording::refusal(refusal)),
        (Connection::Lost, None) => dead_end(t!("room-unavailable"), wording::no_answer()),
        (_, None) => rsx! {
            Page { title: t!("room-title", code = code.as_str()),
                p { class: "room-status", role: "status", {t!("room-connecting")} }
            }
        },
        (_, Some(view)) if view.table.round.stage == Phase::Waiting => waiting::waiting_room(room, view),
        (_, Some(view)) => rsx! {
            // A list of one, so that each game starts with a fresh board.
            for number in [view.table.round.number] {
                table::TableView { key: "{number}" }
            }
        },
    };
    let connection = match line {
        Connection::Open => "open",
        Connection::Connecting => "connecting",
        Connection::Lost | Connection::Refused(_) => "closed",
    };
    rsx! {
        div { "data-connection": connection, {screen} }
    }
}
