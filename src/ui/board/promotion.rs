//! «Bondeforvandling».

use dioxus::prelude::*;
use shakmaty::{Color, Role};
use wasm_bindgen::JsCast;

use crate::{
    browser::page,
    ui::{
        hooks::use_listener,
        widgets::Dialog,
        words::{piece_class, role_key},
    },
};

const ROLES: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

/// `None` is chosen by closing it, which cancels the move.
#[component]
pub fn PromotionDialog(side: Color, on_choose: EventHandler<Option<Role>>) -> Element {
    let mut focused = use_hook(|| CopyValue::new(None::<usize>));
    use_listener(page::document, "keydown", move |event| {
        let last = ROLES.len() - 1;
        let next = match event.dyn_ref().map(web_sys::KeyboardEvent::key).as_deref() {
            Some("ArrowRight") => focused.cloned().map_or(0, |place| (place + 1) % ROLES.len()),
            Some("ArrowLeft") => focused.cloned().map_or(last, |place| (place + last) % ROLES.len()),
            _ => return,
        };
        event.prevent_default();
        page::focus(&format!(".promotion-choices :nth-child({})", next + 1));
    });
    rsx! {
        Dialog { title: t!("promotion-title"), class: "promotion", on_close: move |()| on_choose.call(None),
            div { class: "promotion-choices",
                for (place, role) in ROLES.into_iter().enumerate() {
                    button { onfocusin: move |_| focused.set(Some(place)), onclick: move |_| on_choose.call(Some(role)),
                        span { class: piece_class(role.of(side)) }
                        {t!("promotion-choice", role = role_key(role))}
                    }
                }
            }
        }
    }
}
