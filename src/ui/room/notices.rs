//! What needs attention under the board: a dropped line, an offer, an absent opponent, a free seat.

use dioxus::prelude::*;

use super::{dialogs::Open, wording::holder};
use crate::{
    browser::page,
    chess::HelpLevel,
    room::{Command, Offer, Phase, RoomView, Seat},
    services::room::{Room, nickname},
    ui::widgets::TapCover,
};

pub fn command_button(room: Room, label: &str, is_primary: bool, command: Command) -> Element {
    rsx! {
        button {
            class: "button",
            class: if is_primary { "primary" },
            disabled: !room.is_open(),
            onclick: move |_| room.send(command.clone()),
            {t!(label)}
        }
    }
}

pub fn sit_button(room: Room) -> Element {
    rsx! {
        button {
            class: "button primary",
            disabled: !room.is_open(),
            onclick: move |_| room.send(Command::Sit(nickname())),
            {t!("room-sit")}
        }
    }
}

fn notice(tone: &str, text: String, buttons: Element) -> Option<Element> {
    Some(rsx! {
        div { class: "room-notice {tone}",
            p { role: "status", "{text}" }
            div { class: "buttons", {buttons} }
            // A list of one, so that each new text brings a new cover.
            for text in [&text] {
                TapCover { key: "{text}" }
            }
        }
    })
}

/// `afterwards` are the buttons of a finished game.
pub fn most_pressing(
    room: Room,
    view: &RoomView,
    mut open: Signal<Option<Open>>,
    afterwards: Element,
) -> Option<Element> {
    let table = &view.table;
    let command = |label, is_primary, command| command_button(room, label, is_primary, command);
    match table.round.stage {
        Phase::Over(None) => return notice("", t!("room-unscored"), afterwards),
        Phase::Over(Some(_)) => return None,
        _ if !room.is_open() => {
            let text = if view.unacknowledged().is_some() { "room-reconnecting-move" } else { "room-reconnecting" };
            return notice("tone-warn", t!(text), rsx! {});
        }
        _ => {}
    }
    let Some(seat) = view.seat else {
        return if table.chairs[Seat::Guest].taken {
            None
        } else {
            notice("tone-good", t!("room-seat-is-free"), sit_button(room))
        };
    };
    let name = holder(table, !seat);
    // On one's own turn the place belongs to the analysis. The menu can end the game too.
    let is_own_turn = view.shown().mover() == seat;
    if room.allows(&Command::EndUnscored) && !(is_own_turn && table.rules.help[seat] >= HelpLevel::Candidates) {
        let end = rsx! {
            button { class: "button", onclick: move |_| open.set(Some(Open::EndUnscored)), {t!("room-end-unscored")} }
        };
        return notice("", t!("room-gone", name = name), end);
    }
    match table.offer {
        Some((asker, offer)) if asker != seat => {
            let text = t!(if offer == Offer::Draw { "room-draw-offered" } else { "room-takeback-asked" }, name = name);
            let answers = rsx! {
                {command("room-decline", false, Command::Decline)}
                {command("room-accept", true, Command::Accept(offer))}
            };
            notice("tone-info", text, answers)
        }
        Some((_, Offer::Draw)) | None if is_own_turn => None,
        Some((_, offer)) => {
            let text = t!(if offer == Offer::Draw { "room-draw-sent" } else { "room-takeback-sent" });
            notice("", text, command("room-withdraw", false, Command::Decline))
        }
        None => {
            let left = table.may_end_at(seat)?.since(view.server_time(page::steady_now()));
            let text = if table.chairs[!seat].taken { "room-away" } else { "room-left" };
            notice("", t!(text, name = name, minutes = left.div_ceil(60_000).max(1)), rsx! {})
        }
    }
}
