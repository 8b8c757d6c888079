//! `#/new?…`: starts the game that a link describes, or says what is wrong with the link.

use dioxus::prelude::*;

use crate::{
    browser::page,
    link::NewGame,
    services::{
        library::library,
        opponents::{Download, opponents},
    },
    ui::{
        Route,
        engine::EngineGate,
        widgets::{DeadEnd, Page},
        words::{InWords, machine_name},
    },
};

#[component]
pub fn NewGameScreen(query: String) -> Element {
    match NewGame::parse(&query) {
        Err(error) => rsx! {
            DeadEnd { title: t!("new-refused"), text: error.in_words(),
                a { class: "button primary", href: Route::Ole.href(), {t!("new-choose-opponent")} }
            }
        },
        // No game is stored until its opponent can play.
        Ok(terms) => match terms.opponent.and_then(|machine| Some((machine, opponents().missing(machine)?))) {
            Some((machine, Download::Stockfish)) => rsx! {
                Page { title: machine_name(machine), EngineGate { terms } }
            },
            None => rsx! { Start { terms } },
        },
    }
}

#[component]
fn Start(terms: NewGame) -> Element {
    use_effect(move || {
        let id = library().create(terms.sheet(&mut page::rng()));
        Route::Game(id).replace();
    });
    rsx! {}
}
