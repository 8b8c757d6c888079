//! Stepping through a game, by buttons or by the arrow keys.

use dioxus::prelude::*;
use wasm_bindgen::JsCast;

use super::{Action, icons};
use crate::{browser::page, ui::hooks::use_listener};

/// Hands keys to `act`, which tells whether it took them, unless a field, the board or a dialog has the keys.
pub fn use_shortcuts(mut act: impl FnMut(&str) -> bool + 'static) {
    use_listener(page::document, "keydown", move |event| {
        let Some(event) = event.dyn_ref::<web_sys::KeyboardEvent>() else { return };
        let is_taken = page::find("dialog[open], :is(input:not([role=switch]), textarea, select):focus").is_some();
        if !(is_taken || event.default_prevented() || event.alt_key() || event.meta_key() || event.ctrl_key())
            && act(&event.key())
        {
            event.prevent_default();
        }
    });
}

/// Two buttons for an action bar. Left, Right, Home and End do the same.
#[component]
pub fn Stepper(current: usize, last: usize, on_pick: EventHandler<usize>) -> Element {
    use_shortcuts(move |key| {
        on_pick.call(match key {
            "ArrowLeft" => current.saturating_sub(1),
            "ArrowRight" => (current + 1).min(last),
            "Home" => 0,
            "End" => last,
            _ => return false,
        });
        true
    });
    rsx! {
        Action {
            icon: icons::PREVIOUS,
            label: t!("step-back"),
            repeats: true,
            disabled: current == 0,
            onclick: move |()| on_pick.call(current.saturating_sub(1)),
        }
        Action {
            icon: icons::NEXT,
            label: t!("step-forward"),
            repeats: true,
            disabled: current >= last,
            onclick: move |()| on_pick.call((current + 1).min(last)),
        }
    }
}
