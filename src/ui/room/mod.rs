//! Online rooms: the home screen's card, the waiting room, and the game with what surrounds it.

mod card;
mod dialogs;
mod history;
mod invitation;
mod keys;
mod notices;
mod rules;
mod saving;
mod session;
mod table;
mod waiting;
mod wording;

pub use card::RoomCard;

use self::session::{Connection, use_session};
use super::{app::DeadEnd, widgets::Page};
use crate::room::{Phase, Refusal, RoomCode};
use dioxus::prelude::*;

#[component]
pub fn RoomScreen(code: String) -> Element {
    match RoomCode::parse(&code) {
        Some(code) => rsx! { Room { code } },
        None => rsx! { DeadEnd { title: t!("room-not-found"), text: t!("room-bad-code") } },
    }
}

#[component]
fn Room(code: RoomCode) -> Element {
    let session = use_session(code.clone());
    let line = (session.line)();
    let dead_end = |title, text| {
        rsx! {
            DeadEnd { title, text,
                button { class: "button primary", onclick: move |_| session.try_again(), {t!("room-try-again")} }
            }
        }
    };
    let screen = match (line, &*session.view.read()) {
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
        (_, Some(view)) if view.table.round.stage == Phase::Waiting => waiting::waiting_room(session, view),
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
