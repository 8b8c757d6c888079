//! The rooms that cannot wait, for the top of the home screen.

use dioxus::prelude::*;

use super::wording::{call, command_name};
use crate::{
    browser::page,
    room::RoomKey,
    services::room::{room, room_keys},
    ui::Route,
};

/// Of those where nothing is amiss. The rest are on the rooms' card.
const GAMES_SHOWN: usize = 2;

pub struct LiveRoom {
    pub route: Route,
    pub title: String,
    pub detail: String,
    /// Something is unsent, or was dropped.
    pub is_amiss: bool,
}

/// Reactive. The one visited last comes first.
pub fn live_rooms() -> Vec<LiveRoom> {
    room_keys().track_changes();
    let mut games = 0;
    let has_place = |live: &LiveRoom| {
        games += usize::from(!live.is_amiss);
        live.is_amiss || games <= GAMES_SHOWN
    };
    room_keys().keyring().listed(page::now()).filter_map(live).filter(has_place).collect()
}

fn live(key: &RoomKey) -> Option<LiveRoom> {
    let (room, outbox) = (room(), room_keys().outbox(&key.code));
    let trouble = match (outbox.unsent.first(), outbox.dropped.first()) {
        (Some(request), _) => Some(t!("room-has-unsent", command = command_name(&request.command))),
        (_, Some(dropped)) => Some(t!("room-has-dropped", command = command_name(&dropped.request.command))),
        _ => None,
    };
    let view = room.view.read();
    let wanted = view
        .as_ref()
        .filter(|_| room.code().as_ref() == Some(&key.code))
        .and_then(|view| Some(call(view.call()?, !view.seat?, &key.opponent)));
    let place = key.in_play.then(|| match key.opponent.as_str() {
        "" => t!("room-title", code = key.code),
        name => format!("{name} · {}", t!("room-title", code = key.code)),
    });
    Some(LiveRoom {
        route: Route::Room(key.code.clone()),
        title: t!(if key.in_play { "home-resume" } else { "room-return" }),
        is_amiss: trouble.is_some(),
        detail: trouble.or(wanted).or(place)?,
    })
}
