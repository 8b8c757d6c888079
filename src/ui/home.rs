//! The home screen.

use dioxus::prelude::*;
use shakmaty::Color;

use super::{
    Route,
    engine::OfflineCard,
    hooks::{use_deck, use_stored},
    install::{InstallCard, UpdateNotice},
    ole::{Terms, next_unbeaten},
    widgets::{Avatar, Footer, Heading, Icon, OleFace, icons},
    words::player_name,
};
use crate::{
    library::Summary,
    ole::{Age, Odds},
    play::{Machine, Player},
    services::{library::Library, settings::settings, trash::trash},
};

/// The rest are under «Partier».
const UNFINISHED_SHOWN: usize = 2;

#[component]
pub fn HomeScreen() -> Element {
    let (statistics, unfinished) =
        (use_stored(Library::statistics), use_stored(|library| library.unfinished(UNFINISHED_SHOWN)));
    // Starting it empties what has had its time.
    trash();
    let (deck, now) = use_deck();
    let due: usize = deck.read().iter().flatten().map(|deck| deck.due(now).count()).sum();
    // Both arrive within a moment; waiting keeps the cards from jumping under a finger.
    let Some((statistics, unfinished)) = statistics.cloned().zip(unfinished.cloned()) else { return rsx! {} };
    let corner = |route: Route, icon, label| {
        rsx! {
            a { class: "icon-button", href: route.href(), title: t!(label),
                Icon { path: icon }
                span { {t!(label)} }
            }
        }
    };
    let tile = |route: Route, icon, label| {
        rsx! {
            a { class: "card tile", href: route.href(),
                Icon { path: icon }
                {t!(label)}
            }
        }
    };
    rsx! {
        main { class: "page home",
            header { class: "page-head",
                img { src: "icons/icon.svg", alt: "", width: 32, height: 32 }
                Heading { title: t!("app-name") }
                {corner(Route::Help, icons::HELP, "help-title")}
                {corner(Route::Settings, icons::SETTINGS, "settings-title")}
            }
            UpdateNotice {}
            // A game that was left before its first move is offered only while it is the latest.
            for (_, game) in unfinished.into_iter().enumerate().filter(|(place, game)| *place == 0 || game.plies > 0) {
                Resume { game }
            }
            Challenge { age: next_unbeaten(&statistics), is_newcomer: statistics.is_empty() }
            nav { class: "tiles",
                {tile(Route::TwoPlayers, icons::PEOPLE, "two-title")}
                {tile(Route::Games, icons::LIST, "home-games")}
                a { class: "card tile", href: Route::Practice.href(),
                    Icon { path: icons::TARGET }
                    {t!("practice-title")}
                    if due > 0 {
                        span { class: "due", role: "img", aria_label: t!("practice-due", count = due), "{due}" }
                    }
                }
                {tile(Route::Import, icons::UPLOAD, "home-import")}
            }
            OfflineCard {}
            InstallCard {}
            {rooms()}
            Footer {}
        }
    }
}

#[cfg(feature = "rooms")]
fn rooms() -> Element {
    rsx! { super::room::RoomCard {} }
}

#[cfg(not(feature = "rooms"))]
fn rooms() -> Element {
    rsx! {
        p { class: "hint", {t!("without-rooms-text")} }
    }
}

#[component]
fn Resume(game: Summary) -> Element {
    let side = game.players.find(Player::is_machine);
    let player = game.players[side.unwrap_or(Color::White)].clone();
    let against = side.map_or_else(|| t!("two-title"), |side| player_name(&player, side, None));
    rsx! {
        a { class: "card row resume", href: Route::Game(game.id.to_string()).href(),
            Avatar { player, side: Color::White }
            span { class: "grow",
                strong { {t!("home-resume")} }
                " "
                span { class: "hint", {t!("home-resume-detail", against = against, moves = game.plies.div_ceil(2))} }
            }
            Icon { path: icons::NEXT }
        }
    }
}

#[component]
fn Challenge(age: Age, is_newcomer: bool) -> Element {
    rsx! {
        section { class: "challenge",
            OleFace { age }
            div {
                h2 { {t!("player-ole", age = age.years())} }
                p { {t!(if is_newcomer { "home-ole-new" } else { "home-ole-next" })} }
            }
            Terms {}
            div { class: "buttons",
                a { class: "button primary large", href: settings().read().terms_against(Machine::ole(age)).route().href(),
                    Icon { path: icons::PLAY }
                    {t!("home-play")}
                }
                a { class: "button large", href: Route::Ole.href(), {t!("chooser-title")} }
            }
            if is_newcomer {
                a { class: "odds", href: settings().read().terms_against(Machine::Ole { age, odds: Some(Odds::Queen) }).route().href(),
                    {t!("home-ole-odds")}
                }
            }
        }
    }
}
