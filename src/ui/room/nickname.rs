//! The nickname field.

use dioxus::prelude::*;

use crate::{
    browser::page,
    room::{Nickname, RoomCommand, RoomView},
    services::{
        room::{nickname, room},
        settings::settings,
    },
};

/// The name is remembered as it is typed, and told to the room when the field is left or goes away.
#[component]
pub fn NicknameField() -> Element {
    let room = room();
    let mut is_edited = use_hook(|| CopyValue::new(false));
    let mut tell_room = move || {
        let is_edited = is_edited.try_write().is_ok_and(|mut is_edited| std::mem::take(&mut *is_edited));
        let differs = |view: &RoomView| {
            view.seat.is_some_and(|seat| view.expected(page::steady_now()).chairs[seat].name != nickname())
        };
        if is_edited && room.view.try_peek().is_ok_and(|view| view.as_ref().is_some_and(differs)) {
            room.send(RoomCommand::Rename(nickname()));
        }
    };
    use_drop(tell_room);
    rsx! {
        label { class: "field",
            {t!("room-nickname-label")}
            input {
                initial_value: "{settings().peek().nickname}",
                maxlength: Nickname::MAX_CHARS,
                autocomplete: "nickname",
                enterkeyhint: "done",
                oninput: move |event| {
                    is_edited.set(true);
                    settings().change(|settings| settings.nickname = event.value());
                },
                onchange: move |_| tell_room(),
            }
        }
    }
}
