//! A card that leads somewhere.

use dioxus::prelude::*;

use super::{Icon, icons};
use crate::link::Route;

/// `children` is its picture.
#[component]
pub fn LinkRow(
    route: Route,
    title: String,
    detail: String,
    #[props(default)] tone: String,
    children: Element,
) -> Element {
    rsx! {
        a { class: "card row link-row {tone}", href: route.href(),
            {children}
            span { class: "grow",
                strong { "{title}" }
                " "
                span { class: "hint", "{detail}" }
            }
            Icon { path: icons::NEXT }
        }
    }
}

/// An icon where a face could stand.
pub fn badge(icon: &'static str) -> Element {
    rsx! {
        span { class: "avatar",
            Icon { path: icon }
        }
    }
}
