//! Asks the machine for its move whenever it is its turn.

use dioxus::prelude::*;
use shakmaty::Move;

use crate::{
    browser::page,
    play::{Scoresheet, Stamp},
    services::opponents::{OpponentError, opponents},
    uci::EngineError,
    ui::{engine::EngineGate, words::InWords},
};

/// What stopped the machine. Setting it to `None` tries again.
pub type Stall = Signal<Option<OpponentError>>;

pub fn use_opponent(sheet: Signal<Scoresheet>, mut stall: Stall, on_answer: impl Fn(Stamp, Move) + Copy + 'static) {
    let question = use_memo(move || sheet.read().is_machines_turn().then(|| sheet.read().stamp()));
    // A new question drops the future of the old one, which stops its search.
    use_resource(move || async move {
        let Some(asked) = question() else { return };
        if stall.read().is_some() {
            return;
        }
        let sheet = sheet.peek().clone();
        let Some((machine, side)) = sheet.machine().zip(sheet.to_move()) else { return };
        let time_left = sheet.clock.map(|clock| clock.left(side, page::steady_now()));
        match opponents().choose(machine, &sheet.game, time_left).await {
            Ok(chosen) => on_answer(asked, chosen),
            Err(cause) => stall.set(Some(cause)),
        }
    });
}

/// Says why the machine does not move. An engine that has left the device is fetched again.
#[component]
pub fn StallNotice(stall: Stall) -> Element {
    match stall() {
        Some(OpponentError::Engine(EngineError::Missing)) => rsx! {
            EngineGate { compact: true,
                span { onmounted: move |_| stall.set(None) }
            }
        },
        Some(cause) => rsx! {
            div { class: "stall tone-bad",
                p { role: "alert", {cause.in_words()} }
                button { class: "button", onclick: move |_| stall.set(None), {t!("game-try-again")} }
            }
        },
        None => rsx! {},
    }
}
