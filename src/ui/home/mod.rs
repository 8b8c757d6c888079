//! The home screen.

mod challenge;
mod lesson;
mod question;

use dioxus::prelude::*;
use futures_util::future::join5;
use shakmaty::Color;

use self::{challenge::Challenge, lesson::NextLesson, question::Question};
use super::{
    Route,
    engine::OfflineCard,
    hooks::{use_deck, use_stored},
    install::{InstallCard, UpdateNotice},
    ladder::TrophyShelf,
    library::FetchNew,
    people::PeopleBar,
    widgets::{Avatar, Footer, Heading, Icon, PageHead, icons},
    words::player_name,
};
use crate::{
    browser::page,
    exercise::{Round, Topic},
    learn::LevelId,
    library::Summary,
    play::{Player, ladder::Experience},
    services::{library::Library, settings::settings, trash::trash},
};

/// The rest are under «Partier».
const UNFINISHED_SHOWN: usize = 2;

#[component]
pub fn HomeScreen() -> Element {
    let stored = use_stored(|library: Library| {
        let unfinished = library.unfinished(UNFINISHED_SHOWN);
        join5(
            library.statistics(),
            unfinished,
            library.awaiting_review(),
            library.round(Topic::Daily),
            library.earned(),
        )
    });
    // Starting it empties what has had its time.
    trash();
    let (deck, now) = use_deck();
    // They arrive within a moment; waiting keeps the cards from jumping under a finger.
    let Some(((statistics, unfinished, latest, daily, earned), deck)) = stored.cloned().zip(deck.cloned()) else {
        return rsx! {};
    };
    let due = deck.map_or(0, |deck| deck.due(now).count());
    let experience = settings().read().experience;
    let is_beginner = experience == Some(Experience::New) && !statistics.has_a_win();
    let is_learning = experience == Some(Experience::New) && earned.first_unfinished(LevelId::all()).is_some();
    let lesson = earned.first_unfinished(LevelId::of_the_men()).filter(|_| is_learning && statistics.is_empty());
    let has_lessons_row = is_learning && lesson.is_none();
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
            PageHead {
                img { src: "icons/icon.svg", alt: "", width: 32, height: 32 }
                Heading { title: t!("app-name") }
                {corner(Route::Help, icons::HELP, "help-title")}
                {corner(Route::Settings, icons::SETTINGS, "settings-title")}
            }
            PeopleBar {}
            UpdateNotice {}
            div { class: "home-column",
                LiveRooms {}
                // A game that was left before its first move is offered only while it is the latest.
                for (_, game) in unfinished.into_iter().enumerate().filter(|(place, game)| *place == 0 || game.plies > 0) {
                    Resume { game }
                }
                if experience.is_none() && !statistics.has_a_win() {
                    Question {}
                } else {
                    if let Some(id) = lesson {
                        NextLesson { id }
                    }
                    Challenge { suggestion: statistics.suggestion(experience), is_first: statistics.is_empty(), gives_way: lesson.is_some() }
                }
                if has_lessons_row {
                    Row { route: Route::Learn(None), title: t!("learn-title"), detail: t!("home-learn-detail"),
                        span { class: "avatar",
                            span { class: "piece white knight" }
                        }
                    }
                }
                if let Some(game) = latest {
                    Latest { game }
                }
                FetchNew {}
                if due > 0 || experience.is_some() && !is_beginner {
                    Row { route: Route::Daily, title: t!("daily-title"), detail: daily_detail(due, daily),
                        span { class: "avatar",
                            Icon { path: icons::TARGET }
                        }
                    }
                }
                TrophyShelf { statistics }
            }
            div { class: "home-column",
                nav { class: "tiles",
                    if !has_lessons_row {
                        {tile(Route::Learn(None), icons::STAR, "learn-title")}
                    }
                    {tile(Route::Puzzles(None), icons::BULB, "puzzles-title")}
                    {tile(Route::Practice, icons::TARGET, "practice-title")}
                    {tile(Route::Ole, icons::LADDER, "chooser-title")}
                    {tile(Route::TwoPlayers, icons::PEOPLE, "two-title")}
                    {tile(Route::Games, icons::LIST, "home-games")}
                    {tile(Route::Progress, icons::CURVE, "progress-title")}
                    {tile(Route::Board(String::new()), icons::BOARD, "board-title")}
                    {tile(Route::Import, icons::UPLOAD, "home-import")}
                }
                {rooms()}
                OfflineCard {}
                InstallCard {}
            }
            Footer {}
        }
    }
}

/// A day without a round costs nothing, and is not mentioned.
fn daily_detail(due: usize, round: Option<Round>) -> String {
    match round {
        Some(round) if round.is_done_for(page::today()) => t!("daily-finished"),
        Some(round) if round.place() > 0 && round.is_current(Topic::Daily, page::today()) => {
            t!("exercise-counter", number = round.place() + 1, total = round.tasks.len())
        }
        _ if due > 0 => t!("practice-due", count = due),
        _ => t!("daily-puzzles"),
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

#[cfg(not(feature = "rooms"))]
#[component]
fn LiveRooms() -> Element {
    rsx! {}
}

#[cfg(feature = "rooms")]
#[component]
fn LiveRooms() -> Element {
    rsx! {
        for live in super::room::live_rooms() {
            Row { route: live.route, title: live.title, detail: live.detail, tone: if live.is_amiss { "tone-warn" } else { "tone-good" },
                span { class: "avatar",
                    Icon { path: icons::PEOPLE }
                }
            }
        }
    }
}

#[component]
fn Row(route: Route, title: String, detail: String, #[props(default)] tone: String, children: Element) -> Element {
    rsx! {
        a { class: "card row resume {tone}", href: route.href(),
            {children}
            span { class: "grow",
                strong { "{title}" }
                " "
                span { class: "hint ellipsis", "{detail}" }
            }
            Icon { path: icons::NEXT }
        }
    }
}

#[component]
fn Resume(game: Summary) -> Element {
    let side = game.players.find(Player::is_machine);
    let player = game.players[side.unwrap_or(Color::White)].clone();
    let against = side.map_or_else(|| t!("two-title"), |side| player_name(&player, side, None));
    rsx! {
        Row {
            route: Route::Game(game.id),
            title: t!("home-resume"),
            detail: t!("home-resume-detail", against = against, moves = game.plies.div_ceil(2)),
            Avatar { player, side: Color::White }
        }
    }
}

#[component]
fn Latest(game: Summary) -> Element {
    let against = Color::ALL.map(|side| player_name(&game.players[side], side, game.own_side)).join(" – ");
    rsx! {
        Row {
            route: Route::Review(game.id),
            title: t!("home-review"),
            detail: t!("home-resume-detail", against = against, moves = game.plies.div_ceil(2)),
            span { class: "avatar",
                Icon { path: icons::CURVE }
            }
        }
    }
}
