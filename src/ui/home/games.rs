//! The way back to a game.

use dioxus::prelude::*;
use shakmaty::Color;

use crate::{
    library::Summary,
    play::Player,
    ui::{
        Route,
        widgets::{Avatar, LinkRow, badge, icons},
        words::player_name,
    },
};

fn both_names(game: &Summary) -> String {
    Color::ALL.map(|side| player_name(&game.players[side], side, game.own_side)).join(" – ")
}

/// The face and the name of whoever waits at the board.
pub fn opponent(game: &Summary) -> (Element, String) {
    let side = game.players.find(Player::is_machine);
    let player = game.players[side.unwrap_or(Color::White)].clone();
    let name = match side {
        Some(side) => player_name(&player, side, None),
        None if game.players.iter().all(|player| *player == Player::UNNAMED) => t!("two-title"),
        None => both_names(game),
    };
    (rsx! { Avatar { player, side: Color::White } }, name)
}

pub fn length(game: &Summary) -> String {
    t!("home-moves", moves = game.plies.div_ceil(2))
}

#[component]
pub fn Unfinished(game: Summary) -> Element {
    let (face, name) = opponent(&game);
    rsx! {
        LinkRow { route: Route::Game(game.id), title: t!("home-resume"), detail: "{name} · {length(&game)}", {face} }
    }
}

#[component]
pub fn AwaitingReview(game: Summary) -> Element {
    rsx! {
        LinkRow { route: Route::Review(game.id), title: t!("home-review"), detail: "{both_names(&game)} · {length(&game)}",
            {badge(icons::SEARCH)}
        }
    }
}
