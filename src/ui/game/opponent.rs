//! Asks the machine for its move whenever it is its turn.

use dioxus::prelude::*;
use gloo_timers::future::TimeoutFuture;
use shakmaty::Move;

use crate::{
    browser::page,
    play::{Player, Sheet, Stamp},
    ui::{
        assist::house,
        board::SLIDE_MS,
        engine::{EngineError, EngineGate, engine, ole_move},
    },
};

/// The message id of what stopped the machine. Setting it to `None` tries again.
pub type Stall = Signal<Option<&'static str>>;

pub fn use_opponent(sheet: Signal<Sheet>, mut stall: Stall, on_answer: impl Fn(Stamp, Move) + Copy + 'static) {
    let question = use_memo(move || sheet.read().is_machines_turn().then(|| sheet.read().stamp()));
    // A new question drops the future of the old one, which stops its search.
    use_resource(move || async move {
        let Some(asked) = question() else { return };
        if stall.read().is_some() {
            return;
        }
        let (game, player, time_left) = {
            let sheet = sheet.peek();
            let Some(side) = sheet.to_move() else { return };
            let time_left = sheet.clock.as_ref().map(|clock| clock.left(side, page::now()));
            (sheet.game.clone(), sheet.players[side].clone(), time_left)
        };
        let answer = match player {
            Player::Ole { age, .. } => {
                ole_move(engine(), game, age, time_left).await.map_err(|error| error.message_id())
            }
            Player::House | Player::Person { .. } => {
                TimeoutFuture::new(2 * SLIDE_MS).await;
                house().choose(&game).await.map_err(|_| "game-house-unavailable")
            }
        };
        match answer {
            Ok(chosen) => on_answer(asked, chosen),
            Err(cause) => stall.set(Some(cause)),
        }
    });
}

/// Says why the machine does not move. An engine that has left the device is fetched again.
#[component]
pub fn StallNotice(stall: Stall) -> Element {
    match stall() {
        Some(cause) if cause == EngineError::Missing.message_id() => rsx! {
            EngineGate { compact: true,
                span { onmounted: move |_| stall.set(None) }
            }
        },
        Some(cause) => rsx! {
            div { class: "stall tone-bad",
                p { role: "alert", {t!(cause)} }
                button { class: "button", onclick: move |_| stall.set(None), {t!("game-try-again")} }
            }
        },
        None => rsx! {},
    }
}
