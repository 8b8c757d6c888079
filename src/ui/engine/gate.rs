//! What stands in for a screen that needs Stockfish, and the note on which build it got.

use dioxus::prelude::*;

use super::preparation::{download_progress, megabytes, problem, upgrade_offer};
use crate::{
    browser::{page, stockfish::Build},
    link::NewGame,
    play::{Machine, ladder},
    services::{
        engine::{Preparation, engine},
        settings::settings,
    },
    ui::{
        Route,
        hooks::use_listener,
        widgets::{Empty, icons},
        words::machine_name,
    },
};

/// Shows its children once Stockfish is on the device, and fetches it if it is not.
/// `compact` is for a panel or a dialog: it leaves out the picture and the offer of other games. Those are
/// on `terms`, or else on the terms last chosen.
#[component]
pub fn EngineGate(#[props(default)] compact: bool, terms: Option<NewGame>, children: Element) -> Element {
    if engine().is_on_device() {
        return children;
    }
    rsx! {
        Fetching { compact, terms }
    }
}

#[component]
fn Fetching(compact: bool, #[props(!optional)] terms: Option<NewGame>) -> Element {
    let engine = engine();
    let known = use_memo(move || engine.status().known);
    use_effect(move || {
        if known() {
            engine.fetch();
        }
    });
    use_listener(page::window, "online", move |_| {
        if matches!(engine.status().preparation, Preparation::DownloadFailed(_)) {
            engine.fetch();
        }
    });
    if !known() {
        return rsx! {};
    }
    let preparation = engine.status().preparation;
    let problem = problem(preparation);
    let failed = problem.is_some();
    let stopped = failed || preparation == Preparation::Cancelled;
    let terms = terms.unwrap_or_else(|| settings().read().terms_against(Machine::House));
    let friend = terms.opponent.and_then(ladder::stand_in);
    let against_friend = NewGame { opponent: friend, ..terms.clone() };
    let against_house = NewGame { opponent: Some(Machine::House), ..terms };
    let size = megabytes(Build::wanted().bytes());
    let text = match problem {
        Some(problem) => problem,
        None if stopped => t!("engine-cancelled", size = size),
        None => t!("engine-why", size = size),
    };
    rsx! {
        div { class: "engine-gate", class: if compact { "compact" }, class: if stopped { "stopped" },
            Empty {
                icon: if failed { icons::WARNING } else { icons::DOWNLOAD },
                title: t!(if stopped { "engine-missing" } else { "engine-downloading" }),
                text,
                alert: failed,
                if let Preparation::Downloading { bytes, total } = preparation {
                    {download_progress(engine, bytes, total)}
                } else if stopped {
                    button { class: "button primary", onclick: move |_| engine.fetch(), {t!("engine-retry")} }
                }
                if stopped && !compact {
                    p { class: "hint", {t!("engine-without")} }
                    if let Some(friend) = friend {
                        a { class: "button", href: against_friend.route().href(), {t!("chooser-play", name = machine_name(friend))} }
                    }
                    a { class: "button", href: against_house.route().href(), {t!("engine-play-house")} }
                    a { class: "button", href: Route::TwoPlayers.href(), {t!("engine-play-two")} }
                }
            }
        }
    }
}

/// Says so where analysis runs on the single-threaded build.
#[component]
pub fn FallbackNote() -> Element {
    let engine = engine();
    if !engine.is_fallback() {
        return rsx! {};
    }
    rsx! {
        div { class: "engine-fallback",
            p { class: "hint", {t!("engine-fallback")} }
            {upgrade_offer(engine)}
        }
    }
}
