//! What needs attention under the board: the line, an offer, an absent opponent, a free seat, a missing name.

use dioxus::prelude::*;

use super::{delivery, dialogs::RoomDialog, handover, wording::opponent};
use crate::{
    browser::page,
    room::{BySeat, Offer, RoomCommand, RoomNotice, RoomView, Seat},
    services::room::{Room, nickname},
    ui::widgets::{Scroller, TapCover},
};

type Dialogs = Signal<Option<RoomDialog>>;

pub fn command_button(room: Room, label: &str, is_primary: bool, command: RoomCommand) -> Element {
    rsx! {
        button {
            class: "button",
            class: if is_primary { "primary" },
            disabled: !room.allows(&command),
            onclick: move |_| room.send(command.clone()),
            {t!(label)}
        }
    }
}

pub fn opener(label: &str, dialog: RoomDialog, mut open: Dialogs) -> Element {
    rsx! {
        button { class: "button", onclick: move |_| open.set(Some(dialog)), {t!(label)} }
    }
}

/// Where there is a score to keep or to clear, it asks who is sitting down.
pub fn sit_button(room: Room, view: &RoomView, mut open: Dialogs) -> Element {
    let has_score = view.table.half_points != BySeat::default();
    let must_ask = has_score && !view.table.is_last_guests_name(&nickname());
    rsx! {
        button {
            class: "button primary",
            disabled: !room.allows(&RoomCommand::Sit(nickname())),
            onclick: move |_| if must_ask { open.set(Some(RoomDialog::Sit)) } else { room.send(RoomCommand::Sit(nickname())) },
            {t!("room-sit")}
        }
    }
}

fn notice(tone: &str, text: String, buttons: Element) -> Element {
    rsx! {
        div { class: "room-notice {tone}",
            Scroller {
                p { role: "status", "{text}" }
            }
            div { class: "buttons", {buttons} }
            // A list of one, so that each new text brings a new cover.
            for text in [&text] {
                TapCover { key: "{text}" }
            }
        }
    }
}

/// `afterwards` are the buttons of a finished game.
pub fn most_pressing(room: Room, view: &RoomView, open: Dialogs, afterwards: Element) -> Option<Element> {
    let (table, is_in_safari) = (&view.table, handover::is_offered(view));
    // A spectator gets none of the notices that have an opponent.
    let seat = view.seat.unwrap_or(Seat::Host);
    let name = opponent(table, !seat);
    Some(match view.notice(room.is_open(), is_in_safari, page::steady_now())? {
        RoomNotice::NewGuest => {
            let text = match (table.chairs[Seat::Guest].taken, view.seat) {
                (false, _) => "room-seat-is-free",
                (_, Some(_)) => "room-new-guest",
                (_, None) => "room-new-guest-watched",
            };
            notice("", t!(text), afterwards)
        }
        RoomNotice::Unscored => notice("", t!("room-unscored"), afterwards),
        RoomNotice::Delivery => line(room, view)?,
        RoomNotice::OpponentsOffer(offer) => {
            let text = match offer {
                Offer::Takeback if table.current.takeback_removes_answer(!seat) => "room-takeback-asked-both",
                Offer::Takeback => "room-takeback-asked",
                Offer::Draw | Offer::Rematch(_) => "room-draw-offered",
            };
            let answers = rsx! {
                {command_button(room, "room-decline", false, RoomCommand::Dismiss(!seat, offer))}
                {command_button(room, "room-accept", true, RoomCommand::Accept(offer))}
            };
            notice("tone-info", t!(text, name = name), answers)
        }
        RoomNotice::Dropped => {
            notice("tone-warn", delivery::dropped(&view.outbox)?, delivery::acknowledge_button(room))
        }
        RoomNotice::FreeSeat => notice("tone-good", t!("room-seat-is-free"), sit_button(room, view, open)),
        RoomNotice::OpponentGone => {
            notice("", t!("room-gone", name = name), opener("room-end-unscored", RoomDialog::EndUnscored, open))
        }
        RoomNotice::OwnOffer(offer) => {
            let text = match offer {
                Offer::Takeback if table.current.takeback_removes_answer(seat) => "room-takeback-sent-both",
                Offer::Takeback => "room-takeback-sent",
                Offer::Draw | Offer::Rematch(_) => "room-draw-sent",
            };
            notice("", t!(text), command_button(room, "room-withdraw", false, RoomCommand::Dismiss(seat, offer)))
        }
        RoomNotice::Greeting { is_nameless } => {
            let text = match (is_in_safari, table.current.mover() == seat) {
                (true, _) => "room-to-app-offer",
                (_, true) => "room-name-wanted-your-turn",
                (_, false) => "room-name-wanted",
            };
            let buttons = rsx! {
                if is_in_safari {
                    {opener("room-to-app", RoomDialog::Handover, open)}
                }
                if is_nameless {
                    {opener("room-name-give", RoomDialog::Nickname, open)}
                }
            };
            notice("tone-info", t!(text), buttons)
        }
        RoomNotice::OpponentAwaited => notice("", t!("room-awaited", name = name), rsx! {}),
        RoomNotice::OpponentAway { minutes } => {
            let text = if table.chairs[!seat].taken { "room-away" } else { "room-left" };
            notice("", t!(text, name = name, minutes = minutes), rsx! {})
        }
    })
}

fn line(room: Room, view: &RoomView) -> Option<Element> {
    let is_timed = view.table.deadline().is_some();
    let (text, clocks) = match (delivery::unsent(room, &view.outbox), delivery::trouble(room)) {
        (None, None) => return None,
        (Some(text), None) => return Some(rsx! { p { class: "turn-line room-sending", "{text}" } }),
        (Some(text), _) if view.seat == Some(view.table.current.mover()) => (text, t!("room-unsent-clock")),
        (Some(text), _) | (None, Some(text)) => (text, t!("room-clocks-unsure")),
    };
    Some(notice("tone-warn", if is_timed { format!("{text} {clocks}") } else { text }, rsx! {}))
}
