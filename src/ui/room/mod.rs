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

use self::session::{Line, use_session};
use super::{app::DeadEnd, widgets::Page};
use crate::room::{Refusal, RoomCode, Stage};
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
    let screen = match (line, &*session.visit.read()) {
        (Line::Refused(Refusal::NoSuchRoom), _) => rsx! {
            DeadEnd { title: t!("room-not-found"), text: wording::refusal(Refusal::NoSuchRoom), card::JoinForm {} }
        },
        (Line::Refused(refusal), _) => dead_end(t!("room-cannot-enter"), wording::refusal(refusal)),
        (Line::Lost, None) => dead_end(t!("room-unavailable"), wording::no_answer()),
        (_, None) => rsx! {
            Page { title: t!("room-title", code = code.as_str()),
                p { class: "room-status", role: "status", {t!("room-connecting")} }
            }
        },
        (_, Some(visit)) if visit.table.round.stage == Stage::Waiting => waiting::waiting_room(session, visit),
        (_, Some(visit)) => rsx! {
            // A list of one, so that each game starts with a fresh board.
            for number in [visit.table.round.number] {
                table::TableView { key: "{number}" }
            }
        },
    };
    let connection = match line {
        Line::Open => "open",
        Line::Connecting => "connecting",
        Line::Lost | Line::Refused(_) => "closed",
    };
    rsx! {
        div { "data-connection": connection, {screen} }
    }
}
