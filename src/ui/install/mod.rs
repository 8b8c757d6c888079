//! Installing the app, and offering a new version of it.

use dioxus::prelude::*;

use super::{
    hooks::use_listener,
    widgets::{Dialog, Icon, Notice, Tone, icons},
};
use crate::{
    browser::{install, page},
    services::updates::{Update, updates},
};

const PHONE: &str = "M7 3h10v18H7zM11 17.5h2";

/// Nothing in the installed app, or in a browser that offers no way to install.
#[component]
pub fn InstallCard() -> Element {
    let mut shows_steps = use_signal(|| false);
    let mut can_prompt = use_signal(install::can_prompt);
    // The loader has heard of both first.
    use_listener(page::window, "beforeinstallprompt", move |_| can_prompt.set(install::can_prompt()));
    use_listener(page::window, "appinstalled", move |_| can_prompt.set(install::can_prompt()));
    if !install::is_secure() {
        return rsx! {
            Notice { tone: Tone::Warn, {t!("install-insecure")} }
        };
    }
    if install::is_installed() || !(can_prompt() || install::is_ios()) {
        return rsx! {};
    }
    let begin = move |_| {
        if can_prompt.take() {
            install::prompt();
        } else {
            shows_steps.set(true);
        }
    };
    rsx! {
        section { class: "card install",
            Icon { path: PHONE }
            div { class: "grow",
                h2 { {t!("install-title")} }
                p { class: "hint", {t!("install-why")} }
            }
            button { class: "button", onclick: begin, {t!(if can_prompt() { "install-now" } else { "install-how" })} }
        }
        if shows_steps() {
            Dialog { title: t!("install-title"), on_close: move |()| shows_steps.set(false),
                ol { class: "install-steps",
                    for (path , step) in [
                        (icons::SHARE, "install-ios-share"),
                        (icons::PLUS, "install-ios-add"),
                        (icons::DOWNLOAD, "install-ios-engine"),
                    ]
                    {
                        li {
                            Icon { path }
                            span { {t!(step)} }
                        }
                    }
                }
                p { class: "hint", {t!("install-ios-storage")} }
            }
        }
    }
}

/// Offers a new version once all of it is on the device. It belongs outside a game.
#[component]
pub fn UpdateNotice() -> Element {
    let update = updates().state();
    if update == Update::None {
        return rsx! {};
    }
    rsx! {
        Notice {
            div { class: "row",
                p { class: "grow", {t!(if update == Update::Blocked { "update-other-windows" } else { "update-ready" })} }
                button { class: "button primary", disabled: update == Update::Applying, onclick: |_| updates().apply(), {t!("update-now")} }
            }
        }
    }
}
