//! A player's face.

use dioxus::prelude::*;
use shakmaty::{Color, Role};

use super::{Icon, icons, ole_face::OleFace};
use crate::{
    play::{Machine, Player},
    ui::words::piece_class,
};

#[component]
pub fn Avatar(player: Player, side: Color) -> Element {
    match player {
        Player::Machine(Machine::Ole { age, .. }) => rsx! { OleFace { age } },
        Player::Machine(Machine::House) => rsx! {
            span { class: "avatar",
                Icon { path: icons::HOME }
            }
        },
        Player::Person { .. } => rsx! {
            span { class: "avatar",
                span { class: piece_class(Role::King.of(side)) }
            }
        },
    }
}
