//! The ways into a room. Nothing here asks the network before the person does.

use dioxus::prelude::*;

use super::wording;
use crate::{
    browser::page,
    room::RoomCode,
    services::room::{CreateError, room, room_keys},
    ui::{
        Route,
        widgets::{Icon, Notice, Tone, icons},
    },
};

const WAYS_BACK: usize = 2;

#[component]
pub fn RoomCard() -> Element {
    let mut is_creating = use_signal(|| false);
    let mut problem = use_signal(String::new);
    let open_room = move |_| async move {
        if is_creating.replace(true) {
            return;
        }
        problem.set(String::new());
        match room().create().await {
            Ok(code) => Route::Room(code.to_string()).go(),
            Err(CreateError::Refused(refusal)) => problem.set(wording::refusal(refusal)),
            Err(CreateError::NoAnswer) => problem.set(wording::no_answer()),
        }
        is_creating.set(false);
    };
    let ring = room_keys().keyring();
    rsx! {
        section { class: "card stack room-card",
            div { class: "row",
                h2 { class: "grow", {t!("room-card-title")} }
                button { class: "button", aria_busy: is_creating(), onclick: open_room,
                    {t!(if is_creating() { "room-connecting" } else { "room-create" })}
                }
            }
            for key in ring.seats(page::now()).take(WAYS_BACK) {
                a { class: "room-return", href: Route::Room(key.code.to_string()).href(),
                    span { class: "grow",
                        strong { {t!("room-return")} }
                        small { class: "ellipsis",
                            "{key.code}"
                            if !key.opponent.as_str().is_empty() {
                                " · {key.opponent.as_str()}"
                            }
                        }
                    }
                    Icon { path: icons::NEXT }
                }
            }
            if !problem.read().is_empty() {
                Notice { tone: Tone::Bad, "{problem}" }
            }
            JoinForm {}
        }
    }
}

#[component]
pub fn JoinForm() -> Element {
    let mut typed = use_signal(String::new);
    let mut is_wrong = use_signal(|| false);
    let join = move |event: FormEvent| {
        event.prevent_default();
        let code = RoomCode::parse(&typed.read());
        is_wrong.set(code.is_none());
        match code {
            Some(code) => Route::Room(code.to_string()).go(),
            None => page::focus(".room-join input"),
        }
    };
    rsx! {
        form { class: "room-join", onsubmit: join,
            input {
                aria_label: t!("room-code"),
                placeholder: t!("room-code"),
                aria_invalid: is_wrong(),
                autocomplete: "off",
                autocapitalize: "characters",
                spellcheck: "false",
                enterkeyhint: "go",
                oninput: move |event| typed.set(event.value()),
            }
            button { class: "button", {t!("room-join")} }
            if is_wrong() {
                p { class: "small", role: "alert", {t!("room-bad-code")} }
            }
        }
    }
}
