//! Online rooms: the home screen's card, the waiting room, and the game with what surrounds it.

mod card;
mod delivery;
mod dialogs;
mod handover;
mod history;
mod invitation;
mod live;
mod nickname;
mod notices;
mod rules;
mod table;
mod waiting;
mod wording;

pub use card::RoomCard;
pub use live::live_rooms;

use dioxus::prelude::*;

use super::{
    Route,
    widgets::{DeadEnd, Page, toast, toast_with_link},
};
use crate::{
    browser::history::hash,
    room::{BySeat, Connection, GameStage, News, Nickname, Refusal, RoomCode},
    services::room::{room, room_news, stand_in_names},
};

/// Shows what a room has to tell, on whatever screen is open, and names the nameless. Call it once, in the root.
pub fn use_room_news() {
    let (mut news, mut stand_ins) = (room_news().0, stand_in_names().0);
    use_effect(move || {
        if !news.read().is_empty() {
            tell(news.take());
        }
    });
    use_effect(move || stand_ins.set(BySeat::new_with(|seat| wording::called(seat, &Nickname::default()))));
}

fn tell(mut news: Vec<(News, Option<RoomCode>)>) {
    // Home has these at its top.
    let is_home = Route::parse(&hash()) == Route::Home;
    news.retain(|(news, _)| !(is_home && matches!(news, News::Call(..))));
    let Some(elsewhere) = news.last().map(|(_, elsewhere)| elsewhere.clone()) else { return };
    let text = news.into_iter().map(|(news, _)| wording::news(news)).collect::<Vec<_>>().join(" ");
    match elsewhere {
        Some(code) => toast_with_link(text, t!("room-go"), Route::Room(code)),
        None => toast(text),
    }
}

#[component]
pub fn RoomScreen(code: RoomCode) -> Element {
    let room = room();
    let generation = use_hook(|| room.enter(code.clone()));
    use_drop(move || room.leave(generation));
    let line = (room.connection)();
    let dead_end = |title, text| {
        rsx! {
            DeadEnd { title, text,
                {delivery::summary(room)}
                button { class: "button primary", onclick: move |_| room.try_again(), {t!("room-try-again")} }
            }
        }
    };
    let retrying = |why| format!("{why} {}", t!("room-retrying"));
    let screen = match (line, &*room.view.read()) {
        (Connection::Refused(Refusal::NoSuchRoom), _) => rsx! {
            DeadEnd { title: t!("room-not-found"), text: wording::refusal(Refusal::NoSuchRoom),
                {delivery::summary(room)}
                card::JoinForm {}
            }
        },
        (Connection::Refused(refusal), _) => dead_end(t!("room-cannot-enter"), wording::refusal(refusal)),
        (Connection::TurnedAway(refusal), None) => {
            dead_end(t!("room-cannot-enter"), retrying(wording::refusal(refusal)))
        }
        (Connection::Lost, None) => dead_end(t!("room-unavailable"), retrying(wording::no_answer())),
        (_, None) => rsx! {
            Page { title: t!("room-title", code = code.as_str()),
                p { class: "room-status", role: "status", {t!("room-connecting")} }
                {delivery::summary(room)}
            }
        },
        (_, Some(view)) if view.table.current.stage == GameStage::Waiting => rsx! { waiting::WaitingRoom {} },
        (_, Some(view)) => rsx! {
            // A list of one, so that each game starts with a fresh board.
            for number in [view.table.set_up_anew().map_or(view.table.current.number, |next| next.number)] {
                table::TableView { key: "{number}" }
            }
        },
    };
    let connection = match line {
        Connection::Open => "open",
        Connection::Connecting => "connecting",
        Connection::Silent => "silent",
        Connection::Lost | Connection::TurnedAway(_) | Connection::Refused(_) => "closed",
    };
    rsx! {
        div { "data-connection": connection, {screen} }
    }
}
