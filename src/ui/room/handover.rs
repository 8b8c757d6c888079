//! Taking a seat from Safari, where an iPhone opens every link, to the installed app.

use dioxus::prelude::*;

use crate::{
    browser::{files::Outgoing, install},
    room::RoomView,
    services::room::room,
    ui::widgets::{Icon, Notice, Tone, icons},
};

/// A tab cannot tell whether the app is installed beside it, so it asks.
pub fn is_offered(view: &RoomView) -> bool {
    view.seat.is_some() && install::is_ios() && install::is_secure() && !install::is_installed()
}

#[component]
pub fn HandoverSteps() -> Element {
    let mut was_copied = use_signal(|| None);
    let Some(seat) = room().handover().map(|seat| seat.reveal()) else { return rsx! {} };
    let to_copy = Outgoing::default();
    to_copy.push(&seat);
    let copy = move |_| {
        let copying = to_copy.copy();
        async move { was_copied.set(Some(copying.await)) }
    };
    rsx! {
        p { {t!("room-to-app-why")} }
        ol { class: "room-steps",
            for step in ["room-to-app-step-copy", "room-to-app-step-open", "room-to-app-step-paste"] {
                li { {t!(step)} }
            }
        }
        p { class: "hint", {t!("room-to-app-secret")} }
        if was_copied() == Some(true) {
            Notice { tone: Tone::Good, {t!("room-to-app-copied")} }
        } else if was_copied() == Some(false) {
            Notice {
                {t!("room-to-app-by-hand")}
                span { class: "room-link", "{seat}" }
            }
        }
        button { class: "button primary", onclick: copy,
            Icon { path: icons::COPY }
            {t!("room-to-app-copy")}
        }
    }
}
