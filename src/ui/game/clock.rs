//! One side's clock. It wakes only when its digits change.

use dioxus::prelude::*;
use gloo_timers::future::TimeoutFuture;
use shakmaty::Color;

use crate::{browser::page, chess::Clock, play::Scoresheet, ui::hooks::use_visible};

const TENTHS_BELOW_MS: u64 = 10_000;

/// Whichever clock runs, with the colour of its side.
#[component]
pub fn RunningClock(sheet: ReadSignal<Scoresheet>) -> Element {
    let clock = sheet.read().clock.clone();
    let Some((side, clock)) = clock.and_then(|clock| Some((clock.running()?, clock))) else { return rsx! {} };
    rsx! {
        span { class: "side-dot", class: if side.is_black() { "black" } }
        ClockFace { clock, side }
    }
}

#[component]
pub fn ClockFace(clock: ReadSignal<Clock>, side: Color) -> Element {
    let visible = use_visible();
    let redraw = use_hook(dioxus::core::schedule_update);
    use_resource(move || {
        let (clock, visible, redraw) = (clock(), visible(), redraw.clone());
        async move {
            while visible && clock.running() == Some(side) {
                redraw();
                let left = clock.left(side, page::steady_now());
                if left == 0 {
                    break;
                }
                let step = if left <= TENTHS_BELOW_MS { 100 } else { 1_000 };
                TimeoutFuture::new((left % step) as u32 + 1).await;
            }
        }
    });
    let left = clock.read().left(side, page::steady_now());
    let (minutes, seconds) = (left / 60_000, left / 1_000 % 60);
    rsx! {
        span {
            class: "clock",
            class: if clock.read().running() == Some(side) { "running" },
            role: "timer",
            "{minutes}:{seconds:02}"
            if left < TENTHS_BELOW_MS {
                small { ".{left / 100 % 10}" }
            }
        }
    }
}
