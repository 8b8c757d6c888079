//! Modal dialogs on the browser's own `dialog`, which brings the focus trap and Escape.

use dioxus::prelude::*;
use dioxus::web::WebEventExt;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::{IconButton, icons};
use crate::ui::hooks::{listen, mounted_element};

/// Open for as long as it is rendered. Put buttons in a `div { class: "buttons" }`.
#[component]
pub fn Dialog(
    title: String,
    on_close: EventHandler,
    #[props(default)] class: &'static str,
    children: Element,
) -> Element {
    let mut open = use_hook(|| CopyValue::new(None));
    let closed = use_callback(move |_| on_close.call(()));
    // Closing, and not only removing, hands the focus back.
    use_drop(move || {
        if let Some((dialog, listener)) = open.try_write().ok().and_then(|mut open| open.take()) {
            drop(listener);
            HtmlDialogElement::close(&dialog);
        }
    });
    let show = move |event: MountedEvent| {
        if let Some(dialog) = mounted_element(&event).and_then(|element| element.dyn_into::<HtmlDialogElement>().ok()) {
            let _ = dialog.show_modal();
            let listener = listen(&dialog, "close", closed);
            open.set(Some((dialog, listener)));
        }
    };
    // On press rather than click: the click that ends the touch which opened the dialog lands out here too.
    let close_from_outside = move |event: PointerEvent| {
        if event.as_web_event().target().is_some_and(|target| target.has_type::<HtmlDialogElement>()) {
            on_close.call(());
        }
    };
    rsx! {
        dialog { class, aria_label: "{title}", onmounted: show, onpointerdown: close_from_outside,
            div { class: "dialog-body",
                div { class: "dialog-head",
                    h2 { tabindex: -1, autofocus: true, "{title}" }
                    IconButton { icon: icons::CLOSE, label: t!("close"), onclick: on_close.into_closure() }
                }
                {children}
            }
        }
    }
}

/// Asks before an action. The yes button repeats the action's label.
#[component]
pub fn Confirm(
    title: String,
    text: String,
    action: String,
    on_confirm: EventHandler,
    on_close: EventHandler,
) -> Element {
    rsx! {
        Dialog { title, on_close,
            p { "{text}" }
            div { class: "buttons",
                button { class: "button", onclick: move |_| on_close.call(()), {t!("cancel")} }
                button { class: "button primary", onclick: move |_| on_confirm.call(()), "{action}" }
            }
        }
    }
}
