//! The waiting room.

use dioxus::prelude::*;

use super::{
    delivery,
    dialogs::{OpenDialog, RoomDialog},
    handover,
    history::log,
    invitation::Invitation,
    nickname::NicknameField,
    notices,
    rules::RulesPanel,
};
use crate::{services::room::room, ui::widgets::Page};

#[component]
pub fn WaitingRoom() -> Element {
    let (room, open) = (room(), use_signal(|| None));
    let Some(view) = &*room.view.read() else { return rsx! {} };
    let status = delivery::trouble(room).unwrap_or_else(|| {
        t!(match (view.seat, view.table.guest_since) {
            (None, _) => "room-seat-is-free",
            (_, None) => "room-waiting-for-first",
            (_, Some(_)) => "room-waiting-for-next",
        })
    });
    rsx! {
        Page { title: t!("room-waiting-title"),
            section { class: "card stack",
                p { class: "room-status", role: "status", "{status}" }
                {delivery::summary(room)}
                if view.seat.is_none() {
                    {notices::sit_button(room, view, open)}
                } else {
                    Invitation {}
                }
            }
            section { class: "card", NicknameField {} }
            if handover::is_offered(view) {
                {notices::opener("room-to-app", RoomDialog::Handover, open)}
            }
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
            OpenDialog { open }
        }
    }
}
