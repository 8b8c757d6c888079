//! The notice of a finished game.

use dioxus::prelude::*;
use shakmaty::Color;

use crate::{
    chess::Verdict,
    play::Sheet,
    ui::words::{ending_reason, player_name},
};

/// The headline and the reason. `own` is the side played on this device, if just one is.
pub fn outcome_words(sheet: &Sheet, verdict: Verdict, own: Option<Color>, in_room: bool) -> [String; 2] {
    if !in_room && verdict.is_abort(sheet.game.plies()) {
        return [t!("result-aborted"), t!("result-aborted-why")];
    }
    let headline = match verdict.winner {
        None => t!("result-draw"),
        winner if winner == own => t!("result-you-won"),
        Some(winner) => t!("result-won", name = player_name(&sheet.players[winner], winner, None)),
    };
    [headline, ending_reason(verdict)]
}

#[component]
pub fn ResultNotice(verdict: Verdict, words: [String; 2], is_own_win: bool, children: Element) -> Element {
    let [headline, reason] = words;
    rsx! {
        div { class: "result", class: if is_own_win { "tone-good" }, "data-result": verdict.result(),
            div { class: "result-text",
                h2 { "{headline}" }
                p { "{reason}" }
            }
            div { class: "buttons", {children} }
        }
    }
}
