//! The home screen: one next step, and three places to go.

mod challenge;
mod games;
mod places;
mod play;
mod question;
mod rooms;
mod step;

use dioxus::prelude::*;

pub use self::play::PlayScreen;
use self::{
    games::{AwaitingReview, Unfinished},
    places::Places,
    step::Step,
};
use super::{
    Route,
    engine::OfflineCard,
    hooks::use_stored,
    install::{InstallCard, UpdateNotice},
    library::FetchNew,
    people::PeopleBar,
    widgets::{Footer, Heading, Icon, PageHead, icons},
};
use crate::{
    browser::page,
    next_step::{NextStep, Situation},
    services::{
        accounts::accounts, engine::engine, library::Library, people::people, settings::settings, trash::trash,
    },
};

#[component]
pub fn HomeScreen() -> Element {
    let recent = use_stored(Library::recent);
    // Starting it empties what has had its time.
    trash();
    let lacks_stockfish = use_memo(|| engine().is_out_of_reach());
    // It arrives within a moment; waiting keeps the cards from jumping under a finger.
    let Some(recent) = recent.cloned() else { return rsx! {} };
    let live = rooms::live();
    let step = Situation {
        recent: &recent,
        settings: &settings().read(),
        has_live_room: !live.is_empty(),
        has_account: !accounts().read().known.is_empty(),
        lacks_stockfish: lacks_stockfish(),
        now: page::now(),
        today: page::today(),
    }
    .next_step();
    // With no face to show, the way to the people needs no row of its own.
    let is_alone = matches!(&people().living()[..], [only] if only.name.is_empty());
    let corner = |route: Route, icon, label| {
        rsx! {
            a { class: "icon-button", href: route.href(), title: t!(label),
                Icon { path: icon }
                span { {t!(label)} }
            }
        }
    };
    rsx! {
        main { class: "page home",
            PageHead {
                img { src: "icons/icon.svg", alt: "", width: 32, height: 32 }
                Heading { title: t!("app-name") }
                if is_alone {
                    PeopleBar {}
                }
                {corner(Route::Help, icons::HELP, "help-title")}
                {corner(Route::Settings, icons::SETTINGS, "settings-title")}
            }
            if !is_alone {
                PeopleBar {}
            }
            div { class: "home-column",
                Step { step, recent: recent.clone(), room: live.first().cloned() }
                Places {}
            }
            div { class: "home-column",
                UpdateNotice {}
                for room in live.iter().skip(1) {
                    {rooms::row(room)}
                }
                for game in recent.unfinished().filter(|game| step != NextStep::Resume(game.id)) {
                    Unfinished { game: game.clone() }
                }
                if let Some(game) = recent.awaiting_review() {
                    AwaitingReview { game: game.clone() }
                }
                FetchNew {}
                {rooms::card()}
                OfflineCard {}
                InstallCard {}
            }
            Footer {}
        }
    }
}
