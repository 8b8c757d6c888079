//! `#/new?…`: starts the game that a link describes, or says what is wrong with the link.

use crate::{
    browser::page,
    link::{LinkError, NewGame, Opponent},
    ui::{Route, app::DeadEnd, engine::EngineGate, library::use_library, widgets::Page},
};
use dioxus::prelude::*;

#[component]
pub fn NewGameScreen(query: String) -> Element {
    match NewGame::parse(&query) {
        Err(error) => rsx! {
            DeadEnd { title: t!("new-refused"), text: link_fault(error),
                a { class: "button primary", href: Route::Ole.href(), {t!("new-choose-opponent")} }
            }
        },
        // No game is stored until there is an engine to play it.
        Ok(terms @ NewGame { opponent: Opponent::Ole(age, _), .. }) => rsx! {
            Page { title: t!("player-ole", age = age.years()),
                EngineGate {
                    Start { terms }
                }
            }
        },
        Ok(terms) => rsx! { Start { terms } },
    }
}

#[component]
fn Start(terms: NewGame) -> Element {
    let library = use_library();
    use_effect(move || {
        let id = library.create(terms.sheet(&mut page::rng()));
        Route::Game(id.to_string()).replace();
    });
    rsx! {}
}

pub fn link_fault(error: LinkError) -> String {
    let short = |value: String| value.chars().take(24).collect::<String>();
    match error {
        LinkError::NoOpponent => t!("link-no-opponent"),
        LinkError::Age(value) => t!("link-age", value = short(value)),
        LinkError::Side(value) => t!("link-side", value = short(value)),
        LinkError::Help(value) => t!("link-help", value = short(value)),
        LinkError::Odds(value) => t!("link-odds", value = short(value)),
        LinkError::Clock(value) => t!("link-clock", value = short(value)),
        LinkError::Fen(error) => t!("link-fen", cause = t!(error.message_id())),
        LinkError::FinishedPosition => t!("link-finished-position"),
        LinkError::PositionAgainstMachine => t!("link-position-against-machine"),
    }
}
