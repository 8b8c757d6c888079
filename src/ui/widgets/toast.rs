//! A short message at the foot of the screen, which outlives the screen that raised it.

use std::rc::Rc;

use dioxus::prelude::*;
use gloo_timers::future::TimeoutFuture;

struct Toast {
    text: String,
    undo: Option<Rc<dyn Fn()>>,
}

static TOAST: GlobalSignal<Option<Toast>> = Signal::global(|| None);

const READING_MS: u32 = 4_000;
const UNDO_MS: u32 = 10_000;

pub fn toast(text: String) {
    *TOAST.write() = Some(Toast { text, undo: None });
}

/// `undo` may run after the screen is gone, so it must not touch that screen's signals.
pub fn toast_with_undo(text: String, undo: impl Fn() + 'static) {
    *TOAST.write() = Some(Toast { text, undo: Some(Rc::new(undo)) });
}

#[component]
pub fn Toasts() -> Element {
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
        let wait = TOAST.read().as_ref().map(|toast| if toast.undo.is_some() { UNDO_MS } else { READING_MS });
        if let Some(wait) = wait {
            TimeoutFuture::new(wait).await;
            *TOAST.write() = None;
        }
    });
    let undo = |_| {
        let undo = TOAST.write().take().and_then(|toast| toast.undo);
        if let Some(undo) = undo {
            undo();
        }
    };
    let Some(toast) = &*TOAST.read() else { return rsx! {} };
    rsx! {
        div { class: "toast",
            span { "{toast.text}" }
            if toast.undo.is_some() {
                button { onclick: undo, {t!("undo")} }
            }
        }
    }
}
