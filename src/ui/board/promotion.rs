//! «Bondeforvandling».

use dioxus::prelude::*;
use shakmaty::{Color, Role};

use crate::ui::{
    widgets::Dialog,
    words::{piece_class, role_key},
};

/// `None` is chosen by closing it, which cancels the move.
#[component]
pub fn PromotionDialog(side: Color, on_choose: EventHandler<Option<Role>>) -> Element {
    rsx! {
        Dialog { title: t!("promotion-title"), class: "promotion", on_close: move |()| on_choose.call(None),
            div { class: "promotion-choices",
                for role in [Role::Queen, Role::Rook, Role::Bishop, Role::Knight] {
                    button { onclick: move |_| on_choose.call(Some(role)),
                        span { class: piece_class(role.of(side)) }
                        {t!("promotion-choice", role = role_key(role))}
                    }
                }
            }
        }
    }
}
