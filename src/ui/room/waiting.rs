//! The waiting room, and the nickname field.

use super::{history::log, invitation::Invitation, keys, notices, rules::RulesPanel, session::Session};
use crate::{
    room::{Command, Name, RoomView},
    ui::{
        settings::{SETTINGS, change_settings},
        widgets::Page,
    },
};
use dioxus::prelude::*;

pub fn waiting_room(session: Session, view: &RoomView) -> Element {
    let status = match (session.is_open(), view.seat, view.table.guest_since) {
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
                    {notices::sit_button(session)}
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

/// The name is remembered as it is typed, and told to the room when the field is left or goes away.
#[component]
pub fn NicknameField() -> Element {
    let session = use_context::<Session>();
    let mut is_edited = use_hook(|| CopyValue::new(false));
    let mut tell_room = move || {
        let is_edited = is_edited.try_write().is_ok_and(|mut is_edited| std::mem::take(&mut *is_edited));
        let differs = |view: &RoomView| view.seat.is_some_and(|seat| view.table.chairs[seat].name != keys::nickname());
        if is_edited && session.view.try_peek().is_ok_and(|view| view.as_ref().is_some_and(differs)) {
            session.send(Command::Rename(keys::nickname()));
        }
    };
    use_drop(tell_room);
    rsx! {
        label { class: "field",
            {t!("room-nickname-label")}
            input {
                initial_value: "{SETTINGS.peek().nickname}",
                maxlength: Name::MAX_CHARS,
                autocomplete: "nickname",
                enterkeyhint: "done",
                oninput: move |event| {
                    is_edited.set(true);
                    change_settings(|settings| settings.nickname = event.value());
                },
                onchange: move |_| tell_room(),
            }
        }
    }
}
