//! Line icons on a 24 × 24 grid, and the buttons that carry them.

use dioxus::prelude::*;

pub const ARROW: &str = "M5 19 19 5m-9 0h9v9";
pub const BACK: &str = "M19 12H5m6-6-6 6 6 6";
pub const BOARD: &str = "M4 4h16v16H4zM12 4v16M4 12h16";
pub const BOOK: &str = "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13";
pub const BRANCHES: &str = "M3 12h18M8 12c4 0 3-7 7-7h6M8 12c4 0 3 7 7 7h6";
pub const BULB: &str = "M9.5 21h5M9 17.5h6v-2.3a6.5 6.5 0 1 0-6 0z";
pub const CALENDAR: &str = "M4 6h16v14H4zM4 11h16M8 3v5m8-5v5";
pub const CHECK: &str = "m5 13 4.5 4.5L19 7";
pub const CLOCK: &str = "M12 3a9 9 0 1 0 .01 0M12 7v5l3 3";
pub const CLOSE: &str = "M6 6l12 12M18 6 6 18";
pub const COPY: &str = "M9 9h11v11H9zM5 15H4V4h11v1";
pub const CUP: &str = "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 5 3.5 5M17 6h3c0 3-1 5-3.5 5M12 14v6m-4 0h8";
pub const CURVE: &str = "M4 4v16h16M8 15l3-5 3 3 5-7";
pub const DOWNLOAD: &str = "M12 4v11m-5-4 5 5 5-5M5 20h14";
pub const DRAW: &str = "M6 9h12M6 15h12";
pub const FLAG: &str = "M6 21V4c4-2 7 3 13 0v9c-6 3-9-2-13 0";
pub const FLIP: &str = "M8 19V5M4 9l4-4 4 4m4-4v14m-4-4 4 4 4-4";
pub const HELP: &str = "M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7m0 3v.1";
pub const HOME: &str = "M4 11l8-7 8 7M6 10v10h4v-6h4v6h4V10";
pub const INFO: &str = "M12 3a9 9 0 1 0 .01 0M12 11v6m0-9.5v.1";
pub const KEYBOARD: &str = "M3 6h18v12H3zM7 10h.1m3.2 0h.1m3.2 0h.1m3.2 0h.1M8 14h8";
pub const LADDER: &str = "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10";
pub const LAST: &str = "M17 6v12M7 6l6 6-6 6";
pub const LIST: &str = "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1";
pub const MENU: &str = "M4 7h16M4 12h16M4 17h16";
pub const NEXT: &str = "m9 5 7 7-7 7";
pub const PENCIL: &str = "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3";
pub const PEOPLE: &str = "M9 5a3 3 0 1 0 .01 0M3 20c0-8 12-8 12 0m1-14.5a3 3 0 0 1 0 5.5m2 3.5c2 .8 3 2.5 3 5.5";
pub const PLAY: &str = "M8 5v14l11-7z";
pub const PLUS: &str = "M12 5v14M5 12h14";
pub const PREVIOUS: &str = "m15 5-7 7 7 7";
pub const SEARCH: &str = "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20 20";
pub const SETTINGS: &str = "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0";
pub const SHARE: &str = "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3";
pub const SHIELD: &str = "M12 3l8 3v6c0 4.5-3 7.5-8 9-5-1.5-8-4.5-8-9V6zM9 12l2 2 4-4";
pub const SPEAKER: &str = "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12";
pub const STAR: &str = "m12 3 2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1L7.6 14 3 9.6l6.3-.8z";
pub const TARGET: &str = "M12 3a9 9 0 1 0 .01 0M12 7.5a4.5 4.5 0 1 0 .01 0M12 12h.1";
pub const TRASH: &str = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13m-8 4v5m4-5v5";
pub const UNDO: &str = "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3";
pub const UPLOAD: &str = "M12 16V5M7 9l5-5 5 5M5 20h14";
pub const WARNING: &str = "M12 4 2.5 20h19zM12 10v4.5m0 2.7v.1";

#[component]
pub fn Icon(path: &'static str) -> Element {
    rsx! {
        svg { class: "icon", view_box: "0 0 24 24", "aria-hidden": "true",
            path { d: path }
        }
    }
}

fn labelled_button(
    class: &str,
    icon: &'static str,
    label: &str,
    disabled: bool,
    repeats: bool,
    onclick: EventHandler,
) -> Element {
    rsx! {
        button { class, disabled, "data-repeats": repeats.then_some(""), r#type: "button", title: label, onclick: move |_| onclick.call(()),
            Icon { path: icon }
            span { "{label}" }
        }
    }
}

/// A round button whose label only a screen reader and a tooltip give.
#[component]
pub fn IconButton(
    icon: &'static str,
    label: String,
    #[props(default)] disabled: bool,
    onclick: EventHandler,
) -> Element {
    labelled_button("icon-button", icon, &label, disabled, false, onclick)
}

/// A button for the bar under the thumb: an icon above a small label.
#[component]
pub fn Action(
    icon: &'static str,
    label: String,
    #[props(default)] disabled: bool,
    /// Every tap counts, however quick.
    #[props(default)]
    repeats: bool,
    onclick: EventHandler,
) -> Element {
    labelled_button("action", icon, &label, disabled, repeats, onclick)
}

/// A full-width row in a dialog's menu.
#[component]
pub fn MenuItem(icon: &'static str, label: String, #[props(default)] disabled: bool, onclick: EventHandler) -> Element {
    labelled_button("menu-item", icon, &label, disabled, false, onclick)
}
