//! The caveats and the credits.

use dioxus::prelude::*;

use crate::ui::{
    Route,
    widgets::{Footer, Page},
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

/// A name, where its source is, its licence, and the message that says what it does here.
const CREDITS: [(&str, &str, &str, &str); 9] = [
    ("Stockfish", "github.com/official-stockfish/Stockfish", "GPL-3.0", "credit-stockfish"),
    ("Stockfish.js", "github.com/nmrugg/stockfish.js", "GPL-3.0", "credit-stockfish-js"),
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
            a { class: "button", href: Route::Method(String::new()).href(), {t!("method-title")} }
            Footer {}
        }
    }
}

#[component]
pub fn CreditsScreen() -> Element {
    rsx! {
        Page { title: t!("credits-title"), back: Route::Help,
            div { class: "card prose",
                p { {t!("credits-licence")} }
                a { href: "LICENSE.txt", target: "_blank", {t!("credits-read-licence")} }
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
            p { class: "hint", {t!("credits-others")} }
            Footer {}
        }
    }
}
