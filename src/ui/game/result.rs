//! The notice of a finished game.

use dioxus::prelude::*;
use shakmaty::Color;

use crate::{
    chess::Verdict,
    play::Sheet,
    ui::words::{ending_reason, player_name},
};

/// `own` is the side played on this device, if just one is.
pub fn headline(sheet: &Sheet, verdict: Verdict, own: Option<Color>) -> String {
    match verdict.winner {
        None => t!("result-draw"),
        winner if winner == own => t!("result-you-won"),
        Some(winner) => t!("result-won", name = player_name(&sheet.players[winner], winner, None)),
    }
}

#[component]
pub fn ResultNotice(verdict: Verdict, headline: String, is_own_win: bool, children: Element) -> Element {
    rsx! {
        div { class: "result", class: if is_own_win { "tone-good" }, "data-result": verdict.result(),
            div { class: "result-text",
                h2 { "{headline}" }
                p { {ending_reason(verdict)} }
            }
            div { class: "buttons", {children} }
        }
    }
}
