//! Typing a move. On a phone the field shows only when a keyboard or a screen reader reaches it.

use dioxus::prelude::*;
use shakmaty::{Chess, Move};
use wasm_bindgen::JsCast;

use crate::{
    browser::page,
    chess::pgn::read_move,
    ui::{
        hooks::use_listener,
        words::{catalog, language},
    },
};

/// `position` is `None` while no move can be made. The field stays, so that it keeps the focus.
#[component]
pub fn MoveField(#[props(!optional)] position: Option<Chess>, on_move: EventHandler<Move>) -> Element {
    let mut typed = use_signal(String::new);
    let mut fault = use_signal(|| None);
    // A letter typed anywhere on the screen begins a move.
    use_listener(page::document, "keydown", |event| {
        let Some(event) = event.dyn_ref::<web_sys::KeyboardEvent>() else { return };
        let is_letter = matches!(event.key().as_bytes(), [ch] if ch.is_ascii_alphanumeric());
        if is_letter
            && !(event.ctrl_key() || event.meta_key() || event.alt_key())
            && page::find("dialog[open]").is_none()
        {
            page::focus(".move-field input");
        }
    });
    let submit = move |event: FormEvent| {
        event.prevent_default();
        let written = typed().trim().to_owned();
        match position.as_ref().map(|position| read_move(position, &written, language().piece_letters())) {
            _ if written.is_empty() => {}
            None => fault.set(Some(t!("game-type-wait"))),
            Some(Err(error)) => fault.set(Some(catalog().move_error(error, &written))),
            Some(Ok(chosen)) => {
                typed.set(String::new());
                on_move.call(chosen);
            }
        }
    };
    rsx! {
        form { class: "move-field", onsubmit: submit,
            p { class: "small tone-bad", role: "status", {fault()} }
            input {
                aria_label: t!("game-type-move"),
                placeholder: t!("game-type-example"),
                autocomplete: "off",
                autocapitalize: "off",
                spellcheck: false,
                maxlength: 16,
                value: typed(),
                oninput: move |event| {
                    typed.set(event.value());
                    fault.set(None);
                },
            }
        }
    }
}
