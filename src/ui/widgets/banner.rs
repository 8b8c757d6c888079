//! News about the whole app. It has a place of its own in each layout, and so covers nothing.

use dioxus::prelude::*;

use super::{Dialog, IconButton, Notice, TapCover, Tone, icons};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BannerPlace {
    /// Under a page's heading.
    Page,
    /// In the heading's place, since the board keeps its size.
    Board,
}

/// The context from which the layouts get what there is to tell.
#[derive(Clone, Copy)]
pub struct Banners(pub Callback<BannerPlace, Element>);

impl Banners {
    pub fn at(place: BannerPlace) -> Option<Element> {
        try_consume_context().map(|Banners(banner)| banner(place))
    }
}

/// With a `headline`, the text and the children are one tap away.
#[component]
pub fn Banner(
    #[props(default)] tone: Tone,
    #[props(default, !optional)] headline: Option<String>,
    text: String,
    on_close: EventHandler,
    children: Element,
) -> Element {
    let mut is_open = use_signal(|| false);
    let told = rsx! {
        p { "{text}" }
        {children}
    };
    rsx! {
        div { class: "banner {tone.class()}",
            if let Some(headline) = headline {
                p { class: "visually-hidden", role: "alert", "{text}" }
                button { class: "banner-headline", onclick: move |_| is_open.set(true), "{headline}" }
                if is_open() {
                    Dialog { title: headline.clone(), on_close: move |()| is_open.set(false), {told} }
                }
            } else {
                Notice { tone, {told} }
            }
            IconButton { icon: icons::CLOSE, label: t!("close"), onclick: on_close }
            TapCover {}
        }
    }
}
