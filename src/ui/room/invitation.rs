//! The ways to pass a room on: its code, its link and a QR code.

use std::fmt::Write;

use dioxus::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc, QrSegment};
use wasm_bindgen_futures::JsFuture;

use crate::{
    browser::{
        files::{Outgoing, can_share},
        page,
    },
    services::room::room,
    ui::{
        Route,
        widgets::{Icon, Notice, Tone, icons, toast},
    },
};

/// Blank modules around a QR code, as its standard asks.
const QUIET_ZONE: i32 = 4;

#[component]
pub fn Invitation() -> Element {
    let Some(code) = room().code() else { return rsx! {} };
    let location = page::window().location();
    let link = Route::Room(code.clone()).url();
    let is_local = location.hostname().is_ok_and(|host| matches!(host.as_str(), "localhost" | "127.0.0.1" | "[::1]"));
    let mut was_copied = use_signal(|| None);
    let (to_copy, to_share) = (Outgoing::default(), link.clone());
    to_copy.push(&link);
    let text = t!("room-share-text", code = code.as_str());
    rsx! {
        div { class: "room-invitation",
            div {
                p { class: "hint", {t!("room-code")} }
                p { class: "room-code", translate: "no", "{code}" }
            }
            {qr_code(&link)}
        }
        div { class: "buttons",
            if can_share() {
                button { class: "button primary", onclick: move |_| share(&text, &to_share),
                    Icon { path: icons::SHARE }
                    {t!("room-share")}
                }
            }
            button {
                class: "button",
                class: if !can_share() { "primary" },
                onclick: move |_| {
                    let copying = to_copy.copy();
                    async move {
                        let copied = copying.await;
                        was_copied.set(Some(copied));
                        if copied {
                            toast(t!("room-copied"));
                        }
                    }
                },
                Icon { path: if was_copied() == Some(true) { icons::CHECK } else { icons::COPY } }
                {t!("room-copy")}
            }
        }
        if was_copied() == Some(false) {
            Notice {
                {t!("room-copy-by-hand")}
                span { class: "room-link", "{link}" }
            }
        }
        if is_local {
            Notice { tone: Tone::Doubt, {t!("room-link-local")} }
        }
    }
}

fn qr_code(link: &str) -> Element {
    let Ok(code) = QrCode::encode_segments(&[QrSegment::make_bytes(link.as_bytes())], QrCodeEcc::Low) else {
        return rsx! {};
    };
    let mut dark = String::new();
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            _ = write!(dark, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    rsx! {
        svg { class: "room-qr", view_box: "0 0 {side} {side}", role: "img", "aria-label": t!("room-qr"),
            path { d: dark }
        }
    }
}

fn share(text: &str, link: &str) {
    let data = web_sys::ShareData::new();
    data.set_text(text);
    data.set_url(link);
    // Closing the sheet rejects the promise, and is no fault.
    let shown = JsFuture::from(page::window().navigator().share_with_data(&data));
    spawn(async { _ = shown.await });
}
