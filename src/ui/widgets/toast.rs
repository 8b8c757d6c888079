//! A short message at the foot of the screen, which outlives the screen that raised it.

use dioxus::prelude::*;
use gloo_timers::future::TimeoutFuture;

use crate::{
    library::{
        people::PersonId,
        trash::{DeletionId, PutBack},
    },
    link::Route,
    services::{
        people::people,
        person, spawn_job,
        trash::{Discarded, trash},
    },
};

struct Toast {
    /// It goes when another person takes over.
    whose: PersonId,
    text: String,
    undo: Option<DeletionId>,
    link: Option<(String, Route)>,
}

static TOAST: GlobalSignal<Option<Toast>> = Signal::global(|| None);

const READING_MS: u32 = 4_000;
const UNDO_MS: u32 = 10_000;

fn show(text: String, undo: Option<DeletionId>, link: Option<(String, Route)>) {
    if person() == people().current() {
        *TOAST.write() = Some(Toast { whose: person(), text, undo, link });
    }
}

pub fn toast(text: String) {
    show(text, None, None);
}

pub fn toast_with_undo(text: String, deletion: DeletionId) {
    show(text, Some(deletion), None);
}

#[cfg(feature = "rooms")]
pub fn toast_with_link(text: String, label: String, route: Route) {
    show(text, None, Some((label, route)));
}

/// Says `text` once something has been deleted, and offers it back.
pub fn delete_with_undo(text: String, deleting: impl Future<Output = Discarded> + 'static) {
    spawn_job(async move {
        match deleting.await {
            Ok(Some(deletion)) => toast_with_undo(text, deletion),
            Ok(None) => {}
            Err(_) => toast(t!("trash-not-stored")),
        }
    });
}

/// Gives whether it is back, and says why if it is not.
pub async fn put_back(deletion: DeletionId) -> bool {
    let trouble = match trash().put_back(deletion).await {
        Ok(PutBack::Done) => return true,
        Ok(PutBack::LacksGame) => t!("trash-lacks-game"),
        Ok(PutBack::Gone) => t!("trash-gone"),
        Err(_) => t!("trash-back-not-stored"),
    };
    toast(trouble);
    false
}

#[component]
pub fn Toasts() -> Element {
    use_hook(|| _ = TOAST.write().take_if(|toast| toast.whose != person()));
    rsx! {
        div { class: "toasts", role: "status",
            if TOAST.read().is_some() {
                ShownToast {}
            }
        }
    }
}

#[component]
fn ShownToast() -> Element {
    // A new toast restarts the wait.
    use_resource(|| async {
        let wait =
            TOAST.read().as_ref().map(|it| if it.undo.is_some() || it.link.is_some() { UNDO_MS } else { READING_MS });
        if let Some(wait) = wait {
            TimeoutFuture::new(wait).await;
            *TOAST.write() = None;
        }
    });
    let undo = |_| {
        let undo = TOAST.write().take().and_then(|toast| toast.undo);
        if let Some(deletion) = undo {
            spawn_job(async move { _ = put_back(deletion).await });
        }
    };
    let follow = |_| {
        let link = TOAST.write().take().and_then(|toast| toast.link);
        link.inspect(|(_, route)| route.go());
    };
    let Some(toast) = &*TOAST.read() else { return rsx! {} };
    rsx! {
        div { class: "toast",
            span { "{toast.text}" }
            if toast.undo.is_some() {
                button { onclick: undo, {t!("undo")} }
            }
            if let Some((label, _)) = &toast.link {
                button { class: "toast-link", onclick: follow, "{label}" }
            }
        }
    }
}
