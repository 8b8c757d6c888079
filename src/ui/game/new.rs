//! `#/new?…`: starts the game that a link describes, or says what is wrong with the link.

use dioxus::prelude::*;
use shakmaty::Color;

use super::two::seated;
use crate::{
    browser::page,
    link::NewGame,
    play::Player,
    services::{
        library::library,
        opponents::{Download, opponents},
        people::people,
        person,
    },
    ui::{
        Route,
        engine::EngineGate,
        people::person_name,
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
        let mut sheet = terms.sheet(&mut page::rng());
        let mut pair = seated(sheet.people);
        pair.black.take_if(|black| pair.white.as_ref() == Some(black));
        for side in Color::ALL {
            match &pair[side] {
                Some(person) => sheet.players[side] = Player::Person { name: person_name(person) },
                None => sheet.people[side] = None,
            }
        }
        let id = library().create(sheet);
        // Someone who only sets the game up hands the device over.
        let players = Vec::from_iter(pair.into_iter().flatten().map(|player| player.id));
        if let Some(&first) = players.first().filter(|_| !players.contains(&person())) {
            people().switch_to(first);
        }
        Route::Game(id).replace();
    });
    rsx! {}
}
