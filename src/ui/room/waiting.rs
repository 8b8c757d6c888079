//! The waiting room.

use dioxus::prelude::*;

use super::{history::log, invitation::Invitation, nickname::NicknameField, notices, rules::RulesPanel};
use crate::{room::RoomView, services::room::Room, ui::widgets::Page};

pub fn waiting_room(room: Room, view: &RoomView) -> Element {
    let status = match (room.is_open(), view.seat, view.table.guest_since) {
        (false, ..) => "room-reconnecting",
        (_, None, _) => "room-seat-is-free",
        (.., None) => "room-waiting-for-first",
        (.., Some(_)) => "room-waiting-for-next",
    };
    rsx! {
        Page { title: t!("room-waiting-title"),
            section { class: "card stack",
                p { class: "room-status", role: "status", {t!(status)} }
                if view.seat.is_none() {
                    {notices::sit_button(room)}
                } else {
                    Invitation {}
                }
            }
            section { class: "card", NicknameField {} }
            section { class: "card stack",
                h2 { {t!("room-rules")} }
                RulesPanel {}
            }
            if !view.table.log.is_empty() {
                section { class: "card stack",
                    h2 { {t!("room-log")} }
                    {log(view)}
                }
            }
        }
    }
}
