//! The caveats and the credits.

use dioxus::prelude::*;

use crate::{
    browser::request,
    ui::{
        Route,
        widgets::{Dialog, Footer, Page},
    },
};

/// A heading and its text.
const CAVEATS: [(&str, &str); 7] = [
    ("caveat-help-title", "caveat-help"),
    ("caveat-numbers-title", "caveat-numbers"),
    ("caveat-ole-title", "caveat-ole"),
    ("caveat-rules-title", "caveat-rules"),
    ("caveat-fair-play-title", "caveat-fair-play"),
    ("caveat-data-title", "caveat-data"),
    ("caveat-warranty-title", "caveat-warranty"),
];

/// The commit that the version in package.json was published from.
const STOCKFISH_JS: &str = "github.com/nmrugg/stockfish.js/tree/93c994592dcf3b4b21052ab925e9b534df9c0918";

/// A name, where its source is, its licence, and the message that says what it does here.
const CREDITS: [(&str, &str, &str, &str); 9] = [
    ("Stockfish 18", "github.com/official-stockfish/Stockfish/tree/sf_18", "GPL-3.0", "credit-stockfish"),
    ("Stockfish.js 18.0.8", STOCKFISH_JS, "GPL-3.0", "credit-stockfish-js"),
    ("shakmaty", "github.com/niklasf/shakmaty", "GPL-3.0-or-later", "credit-shakmaty"),
    ("cburnett", "github.com/lichess-org/chessground", "GPL-2.0-or-later", "credit-pieces"),
    ("chess-openings", "github.com/lichess-org/chess-openings", "CC0", "credit-openings"),
    ("lichess.org", "database.lichess.org", "CC0", "credit-lichess"),
    ("Dioxus", "github.com/DioxusLabs/dioxus", "MIT / Apache-2.0", "credit-dioxus"),
    ("Fluent", "github.com/projectfluent/fluent-rs", "MIT / Apache-2.0", "credit-fluent"),
    ("qrcodegen", "github.com/nayuki/QR-Code-generator", "MIT", "credit-qr"),
];

#[component]
pub fn CaveatsScreen() -> Element {
    rsx! {
        Page { title: t!("caveats-title"), back: Route::Help,
            div { class: "card prose",
                for (heading, text) in CAVEATS {
                    h2 { {t!(heading)} }
                    p { {t!(text)} }
                }
            }
            a { class: "button", href: Route::Method(None).href(), {t!("method-title")} }
            Footer {}
        }
    }
}

#[component]
pub fn CreditsScreen() -> Element {
    let mut is_reading = use_signal(|| false);
    rsx! {
        Page { title: t!("credits-title"), back: Route::Help,
            div { class: "card stack",
                p { {t!("credits-licence")} }
                button { class: "button", onclick: move |_| is_reading.set(true), {t!("credits-read-licence")} }
                a { class: "button", href: "source.tar.gz", download: "sjakk-source.tar.gz", {t!("credits-source")} }
            }
            p { {t!("credits-lead")} }
            ul { class: "card credits",
                for (name, source, licence, text) in CREDITS {
                    li {
                        a { href: "https://{source}", target: "_blank", rel: "noreferrer", "{name}" }
                        span { class: "chip", "{licence}" }
                        p { {t!(text)} }
                    }
                }
            }
            p { class: "hint",
                {t!("credits-others")}
                " "
                a { href: "NOTICES.txt", target: "_blank", {t!("credits-notices")} }
            }
            Footer {}
        }
        if is_reading() {
            Licence { on_close: move |()| is_reading.set(false) }
        }
    }
}

/// Shown in the app, since a window that an installed app opens may not reach its stored files.
#[component]
fn Licence(on_close: EventHandler) -> Element {
    let text = use_resource(|| request::text("LICENSE.txt"));
    rsx! {
        Dialog { title: "GNU GPL", on_close,
            match &*text.read() {
                Some(Ok(text)) => rsx! {
                    div { class: "prose licence", lang: "en", tabindex: 0,
                        for paragraph in text.split("\n\n") {
                            p { "{paragraph}" }
                        }
                    }
                },
                Some(Err(_)) => rsx! { p { {t!("credits-licence-missing")} } },
                None => rsx! {},
            }
        }
    }
}
