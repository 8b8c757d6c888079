//! The two shapes that a screen takes.

use super::{BannerPlace, Banners, Empty, IconButton, Scroller, icons};
use crate::{browser::page, ui::Route};
use dioxus::prelude::*;

/// A screen that scrolls. The back button goes to the screen before, or to `back` if there is none.
#[component]
pub fn Page(
    title: String,
    #[props(default = Route::Home)] back: Route,
    #[props(default)] class: &'static str,
    /// Icon buttons at the end of the heading.
    menu: Option<Element>,
    children: Element,
) -> Element {
    rsx! {
        main { class: "page {class}",
            PageHead {
                IconButton { icon: icons::BACK, label: t!("back"), onclick: move |()| back.clone().go_back_or() }
                Heading { title }
                {menu}
            }
            {children}
        }
    }
}

/// Stays in view while the page scrolls.
#[component]
pub fn PageHead(children: Element) -> Element {
    rsx! {
        header { class: "page-head", {children} {Banners::at(BannerPlace::Page)} }
    }
}

/// A screen around a board, on which nothing scrolls but `panel` and `moves`. The stylesheet of `class` says how
/// much room each part needs, and the board gets the rest.
#[component]
pub fn BoardLayout(
    title: String,
    /// Where the corner button leads: home, or back from anywhere else.
    #[props(default = Route::Home)]
    back: Route,
    #[props(default)] class: String,
    menu: Option<Element>,
    top: Option<Element>,
    board: Element,
    bottom: Option<Element>,
    panel: Option<Element>,
    moves: Option<Element>,
    actions: Option<Element>,
    /// Dialogs.
    children: Element,
) -> Element {
    let has_moves = moves.is_some();
    let (icon, label) = if back == Route::Home { (icons::HOME, "go-home") } else { (icons::BACK, "back") };
    let leave = move |()| if back == Route::Home { back.go() } else { back.clone().go_back_or() };
    rsx! {
        div { class: "safe-area",
            main { class: "board-layout {class}", class: if has_moves { "with-moves" },
                div { class: "at-back",
                    IconButton { icon, label: t!(label), onclick: leave }
                }
                div { class: "at-title",
                    Heading { title }
                }
                {Banners::at(BannerPlace::Board)}
                div { class: "at-menu", {menu} }
                div { class: "at-top", {top} }
                div { class: "at-board", {board} }
                div { class: "at-bottom", {bottom} }
                Scroller { class: "at-panel", {panel} }
                div { class: "at-moves scroller", {moves} }
                div { class: "at-actions", {actions} }
                {children}
            }
        }
    }
}

/// Names the tab, and takes the focus so that a screen reader announces the new screen.
#[component]
pub fn Heading(title: String) -> Element {
    let app = t!("app-name");
    page::document().set_title(&if title == app { app } else { format!("{title} · {app}") });
    let arrive = |_| {
        page::window().scroll_to_with_x_and_y(0.0, 0.0);
        page::focus("h1");
    };
    rsx! {
        h1 { tabindex: -1, onmounted: arrive, "{title}" }
    }
}

/// A screen that says why there is nothing here, with `children` as the ways on.
#[component]
pub fn DeadEnd(title: String, text: String, children: Element) -> Element {
    rsx! {
        Page { title: t!("app-name"), back: Route::Home,
            Empty { icon: icons::WARNING, title, text, alert: true,
                {children}
                a { class: "button", href: Route::Home.href(), {t!("go-home")} }
            }
        }
    }
}

#[component]
pub fn Footer() -> Element {
    rsx! {
        footer { class: "app-footer",
            span { {t!("footer-version", version = env!("CARGO_PKG_VERSION"))} }
            a { href: Route::Caveats.href(), {t!("caveats-title")} }
            a { href: Route::Credits.href(), {t!("credits-title")} }
        }
    }
}
