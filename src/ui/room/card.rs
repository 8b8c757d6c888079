//! The ways into a room. Nothing here asks the network before the person does.

use dioxus::prelude::*;

use super::wording;
use crate::{
    browser::page,
    room::{Handover, RoomCode, RoomKey},
    services::room::{CreateError, create_room, room, room_keys},
    ui::{
        Route,
        widgets::{IconButton, Notice, Tone, icons},
    },
};

/// More than these take a tap to show.
const WAYS_BACK: usize = 3;

#[component]
pub fn RoomCard() -> Element {
    let mut is_creating = use_signal(|| false);
    let mut problem = use_signal(String::new);
    let open_room = move |_| async move {
        if is_creating.replace(true) {
            return;
        }
        problem.set(String::new());
        match create_room().await {
            Ok(code) => Route::Room(code).go(),
            Err(CreateError::Refused(refusal)) => problem.set(wording::refusal(refusal)),
            Err(CreateError::NoAnswer) => problem.set(wording::no_answer()),
        }
        is_creating.set(false);
    };
    rsx! {
        section { class: "card stack room-card",
            div { class: "row",
                h2 { class: "grow", {t!("room-card-title")} }
                button { class: "button", aria_busy: is_creating(), onclick: open_room,
                    {t!(if is_creating() { "room-connecting" } else { "room-create" })}
                }
            }
            WaysBack {}
            if !problem.read().is_empty() {
                Notice { tone: Tone::Bad, "{problem}" }
            }
            JoinForm {}
        }
    }
}

#[component]
fn WaysBack() -> Element {
    let mut shows_all = use_signal(|| false);
    let mut forgotten = use_signal(|| None::<RoomKey>);
    let keys = room_keys();
    keys.track_changes();
    let ring = keys.keyring();
    let rooms: Vec<_> = ring.listed(page::now()).collect();
    let shown = if shows_all() { rooms.len() } else { WAYS_BACK };
    let forget = use_callback(move |key: RoomKey| {
        room().forget(&key.code);
        forgotten.set(Some(key));
    });
    rsx! {
        for &key in rooms.iter().take(shown) {
            div { key: "{key.code}", class: "room-way-back", {way_back(key.clone(), forget)} }
        }
        if rooms.len() > shown {
            button { class: "button quiet", onclick: move |_| shows_all.set(true), {t!("room-show-all", count = rooms.len())} }
        }
        if let Some(key) = forgotten() {
            div { class: "row",
                p { class: "hint grow", role: "status", {t!("room-forgotten", code = key.code)} }
                button {
                    class: "button quiet",
                    onclick: move |_| {
                        forgotten.set(None);
                        keys.change(&key.code, |kept| *kept = RoomKey { saved: kept.saved, ..key.clone() });
                        room().send_unsent();
                    },
                    {t!("undo")}
                }
            }
        }
    }
}

fn way_back(key: RoomKey, forget: Callback<RoomKey>) -> Element {
    let to_forget = key.clone();
    rsx! {
        a { href: Route::Room(key.code.clone()).href(),
            strong { {t!("room-return")} }
            small { class: "ellipsis",
                "{key.code}"
                if !key.opponent.as_str().is_empty() {
                    " · {key.opponent.as_str()}"
                }
            }
        }
        IconButton { icon: icons::CLOSE, label: t!("room-forget", code = key.code), onclick: move |()| forget(to_forget.clone()) }
    }
}

#[component]
pub fn JoinForm() -> Element {
    let mut typed = use_signal(String::new);
    let mut is_wrong = use_signal(|| false);
    let join = move |event: FormEvent| {
        event.prevent_default();
        let handed_over = Handover::parse(&typed.read()).map(|seat| room_keys().take_over(seat));
        let code = handed_over.or_else(|| RoomCode::parse(&typed.read()));
        is_wrong.set(code.is_none());
        match code {
            Some(code) => Route::Room(code).go(),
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
