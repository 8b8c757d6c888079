//! The state of the line, what is unsent, and what was dropped, in the shapes that the room's screens have place for.

use dioxus::prelude::*;

use super::wording::{self, command_name, refusal};
use crate::{
    room::{Connection, Outbox, RoomCommand},
    services::room::{Room, room_keys},
    ui::widgets::{Dialog, Notice, TapCover, Tone},
};

/// What is wrong with the line, if anything is.
pub fn trouble(room: Room) -> Option<String> {
    match (room.connection)() {
        Connection::Open => None,
        Connection::Silent => Some(t!("room-silent")),
        Connection::TurnedAway(reason) => Some(format!("{} {}", refusal(reason), t!("room-retrying"))),
        Connection::Connecting | Connection::Lost | Connection::Refused(_) => Some(t!("room-reconnecting")),
    }
}

/// It is not called lost, since it may be only the answer that is.
pub fn unsent(room: Room, outbox: &Outbox) -> Option<String> {
    let text = match &outbox.unsent[..] {
        [] => return None,
        [first, ..] if room.is_open() => return Some(t!("room-sending", command = command_name(&first.command))),
        [only] => t!("room-unsent", command = command_name(&only.command)),
        several => t!("room-unsent-several", count = several.len()),
    };
    Some(if room_keys().is_outbox_stored() { text } else { format!("{text} {}", t!("room-unsent-not-stored")) })
}

pub fn dropped(outbox: &Outbox) -> Option<String> {
    let mut lines: Vec<_> = outbox.dropped.iter().map(wording::dropped).collect();
    lines.dedup();
    (!lines.is_empty()).then(|| lines.join(" "))
}

pub fn acknowledge_button(room: Room) -> Element {
    rsx! {
        button { class: "button", onclick: move |_| room.acknowledge_dropped(), {t!("room-dropped-seen")} }
    }
}

/// On a good line the answer comes before this takes any place.
fn unsent_notice(room: Room, text: String) -> Element {
    rsx! {
        if room.is_open() {
            p { class: "hint room-sending", "{text}" }
        } else {
            div { class: "room-delivery", Notice { tone: Tone::Warn, "{text}" } }
        }
    }
}

/// For a screen that scrolls.
pub fn summary(room: Room) -> Element {
    let outbox = room.outbox.read();
    rsx! {
        if let Some(text) = unsent(room, &outbox) {
            {unsent_notice(room, text)}
        }
        if let Some(text) = dropped(&outbox) {
            div { class: "room-delivery",
                Notice { tone: Tone::Warn,
                    p { "{text}" }
                    {acknowledge_button(room)}
                }
            }
        }
    }
}

/// The controls show a change at once, so this says when it is not in force.
pub fn about_rules(room: Room) -> Element {
    let outbox = room.outbox.read();
    let is_rule = |command: &RoomCommand| matches!(command, RoomCommand::Set(_) | RoomCommand::Lock);
    let lost = outbox.dropped.iter().rfind(|it| is_rule(&it.request.command));
    rsx! {
        if let Some(text) = unsent(room, &outbox).filter(|_| outbox.holds(is_rule)) {
            {unsent_notice(room, text)}
        } else if let Some(lost) = lost {
            Notice { tone: Tone::Warn, {t!("room-dropped", command = t!("room-command-rule"), why = refusal(lost.reason))} }
        }
    }
}

/// Beside a result, where a rematch would be offered.
pub fn in_a_buttons_place(room: Room) -> Element {
    if room.is_open() {
        return rsx! {
            p { class: "room-line room-sending", {t!("room-sending-short")} }
        };
    }
    rsx! {
        p { class: "room-line tone-warn", role: "status",
            {t!(if room.outbox.read().unsent.is_empty() { "room-no-line" } else { "room-unsent-short" })}
        }
    }
}

/// After a game the result has the place under the board, and nobody is in a hurry.
pub fn dropped_dialog(room: Room) -> Element {
    let Some(text) = dropped(&room.outbox.read()) else { return rsx! {} };
    rsx! {
        Dialog { title: t!("room-dropped-title"), on_close: move |()| room.acknowledge_dropped(),
            p { "{text}" }
            div { class: "buttons", {acknowledge_button(room)} }
            TapCover {}
        }
    }
}
