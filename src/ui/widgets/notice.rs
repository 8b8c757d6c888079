//! Telling the person how things stand.

use dioxus::prelude::*;

use super::{Icon, icons};
use crate::{browser::page, library::StorageError};

/// What a colour means, in a notice or on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Info,
    Good,
    Doubt,
    Warn,
    Bad,
}

impl Tone {
    /// The CSS class, which sets `--tone` (for text), `--tone-soft` (behind it) and `--tone-vivid` (on the board).
    pub const fn class(self) -> &'static str {
        match self {
            Tone::Info => "tone-info",
            Tone::Good => "tone-good",
            Tone::Doubt => "tone-doubt",
            Tone::Warn => "tone-warn",
            Tone::Bad => "tone-bad",
        }
    }
}

/// A tinted box with an icon. A bad one is read aloud at once.
#[component]
pub fn Notice(#[props(default)] tone: Tone, children: Element) -> Element {
    let icon = match tone {
        Tone::Info => icons::INFO,
        Tone::Good => icons::CHECK,
        Tone::Doubt | Tone::Warn | Tone::Bad => icons::WARNING,
    };
    rsx! {
        div { class: "notice {tone.class()}", role: if tone == Tone::Bad { "alert" } else { "status" },
            Icon { path: icon }
            div { {children} }
        }
    }
}

/// A screen with nothing on it, or a failure (`alert`), and as children what to do next.
#[component]
pub fn Empty(
    icon: &'static str,
    title: String,
    text: String,
    #[props(default)] alert: bool,
    children: Element,
) -> Element {
    rsx! {
        div { class: "empty",
            span { class: "empty-icon",
                Icon { path: icon }
            }
            div { role: if alert { "alert" },
                h2 { "{title}" }
                p { "{text}" }
            }
            div { class: "empty-actions", {children} }
        }
    }
}

#[component]
pub fn Progress(label: String, done: u64, total: u64) -> Element {
    rsx! {
        progress { aria_label: label, value: "{done}", max: "{total.max(1)}" }
    }
}

/// In place of a list that cannot be read, which must not pass for an empty one.
#[component]
pub fn OutOfReach(problem: StorageError) -> Element {
    let text = match problem {
        StorageError::Newer => t!("storage-newer"),
        StorageError::Lost => t!("stored-lost-why"),
        StorageError::Unavailable | StorageError::Full => t!("stored-unavailable-why"),
    };
    rsx! {
        Empty { icon: icons::SHIELD, title: t!("stored-unavailable"), text, alert: true, ReloadButton {} }
    }
}

/// An installed app has no such button of the browser's.
#[component]
pub fn ReloadButton() -> Element {
    rsx! {
        button { class: "button primary", onclick: |_| _ = page::window().location().reload(), {t!("reload")} }
    }
}
