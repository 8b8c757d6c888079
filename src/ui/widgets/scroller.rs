//! Text that may be longer than its place. A phone shows no scrollbar, so the text fades while more lies below.

use dioxus::prelude::*;

#[component]
pub fn Scroller(#[props(default)] class: &'static str, children: Element) -> Element {
    // The keyboard must reach what scrolls, and has no use for a stop at what does not.
    let mut has_overflowed = use_signal(|| false);
    rsx! {
        div { class: "scroller {class}",
            div { class: "scrolled", tabindex: if has_overflowed() { "0" },
                {children}
                ScrollEnd { on_beyond: move |()| has_overflowed.set(true) }
            }
        }
    }
}

/// The last child of a `.scrolled`. It tells the stylesheet whether it is out of sight.
#[component]
pub fn ScrollEnd(#[props(default)] on_beyond: EventHandler) -> Element {
    let mut is_beyond = use_signal(|| false);
    let onvisible = move |event: VisibleEvent| {
        is_beyond.set(event.is_intersecting().is_ok_and(|is_seen| !is_seen));
        if is_beyond() {
            on_beyond.call(());
        }
    };
    rsx! {
        div { class: "scroll-end", class: if is_beyond() { "beyond" }, onvisible }
    }
}
