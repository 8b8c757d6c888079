//! Modal dialogs on the browser's own `dialog`, which brings the focus trap and Escape.

use dioxus::{prelude::*, web::WebEventExt};
use wasm_bindgen::JsCast;
use web_sys::{EventTarget, HtmlDialogElement};

use super::{IconButton, Scroller, icons};
use crate::{
    browser::taps,
    ui::{
        hooks::{listen, mounted_element},
        navigation::use_layer,
    },
};

/// The context for what a screen's dialogs repeat beside their title, since they may cover it: a running clock.
#[derive(Clone, Copy)]
pub struct DialogAside(pub Callback<(), Element>);

/// Open for as long as it is rendered.
#[component]
pub fn Dialog(
    title: String,
    on_close: EventHandler,
    #[props(default)] class: &'static str,
    /// They stay in view while the children scroll.
    buttons: Option<Element>,
    children: Element,
) -> Element {
    let mut open = use_hook(|| CopyValue::new(None));
    let mut was_pressed_outside = use_hook(|| CopyValue::new(false));
    use_layer(on_close);
    let closed = use_callback(move |_| on_close.call(()));
    // Closing, and not only removing, hands the focus back.
    use_drop(move || {
        if let Some((dialog, listener)) = open.try_write().ok().and_then(|mut open| open.take()) {
            drop(listener);
            HtmlDialogElement::close(&dialog);
            taps::cover_last_tap();
        }
    });
    let show = move |event: MountedEvent| {
        if let Some(dialog) = mounted_element(&event).and_then(|element| element.dyn_into::<HtmlDialogElement>().ok()) {
            let _ = dialog.show_modal();
            taps::cover_last_tap();
            let listener = listen(&dialog, "close", closed);
            open.set(Some((dialog, listener)));
        }
    };
    // Both ends of the tap must be outside: a selection of text may well end there.
    let is_backdrop = |target: Option<EventTarget>| target.is_some_and(|target| target.has_type::<HtmlDialogElement>());
    rsx! {
        dialog {
            class,
            aria_label: "{title}",
            onmounted: show,
            onpointerdown: move |event| was_pressed_outside.set(is_backdrop(event.as_web_event().target())),
            onclick: move |event| {
                if was_pressed_outside.take() && is_backdrop(event.as_web_event().target()) {
                    on_close.call(());
                }
            },
            div { class: "dialog-frame",
                div { class: "dialog-head",
                    h2 { tabindex: -1, autofocus: true, "{title}" }
                    {try_consume_context().map(|DialogAside(aside)| aside(()))}
                    IconButton { icon: icons::CLOSE, label: t!("close"), onclick: on_close.into_closure() }
                }
                Scroller { class: "dialog-body", {children} }
                if let Some(buttons) = buttons {
                    div { class: "dialog-foot buttons", {buttons} }
                }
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
    /// Something is lost by it, so the way out is the green button.
    #[props(default)]
    is_loss: bool,
    on_confirm: EventHandler,
    on_close: EventHandler,
    children: Element,
) -> Element {
    rsx! {
        Dialog {
            title,
            on_close,
            class: "confirm",
            buttons: rsx! {
                button { class: "button", class: if is_loss { "primary" }, onclick: move |_| on_close.call(()), {t!("cancel")} }
                button { class: if is_loss { "button danger" } else { "button primary" }, onclick: move |_| on_confirm.call(()), "{action}" }
            },
            {children}
            p { "{text}" }
        }
    }
}

/// Keeps fingers off for a moment from when it is first rendered. For what appears unasked, where a finger
/// may be on its way to what was there before.
#[component]
pub fn TapCover() -> Element {
    rsx! { div { class: "tap-cover whole" } }
}
