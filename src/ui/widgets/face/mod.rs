//! The players' faces.

mod animal;
mod friend;
mod ole;

use dioxus::prelude::*;
use shakmaty::{Color, Role};

use super::{Icon, icons};
use crate::{
    library::people::Portrait,
    play::{Machine, Player},
    ui::words::piece_class,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Calm,
    Glad,
    /// At being beaten. Nobody sulks.
    Amazed,
}

#[component]
pub fn Avatar(player: Player, side: Color, #[props(default)] mood: Mood) -> Element {
    match player {
        Player::Machine(machine) => rsx! { Face { machine, mood } },
        Player::Person { .. } => rsx! {
            span { class: "avatar",
                span { class: piece_class(Role::King.of(side)) }
            }
        },
    }
}

#[component]
pub fn Face(machine: Machine, #[props(default)] mood: Mood) -> Element {
    let expression = expression(mood);
    let (backdrop, figure) = match machine {
        Machine::Ole { age, .. } => ole::portrait(age, expression),
        Machine::Friend(friend) => friend::portrait(friend, expression),
        Machine::House => {
            return rsx! {
                span { class: "avatar",
                    Icon { path: icons::HOME }
                }
            };
        }
    };
    framed(backdrop, figure)
}

#[component]
pub fn AnimalFace(face: Portrait, #[props(default)] mood: Mood) -> Element {
    let (backdrop, figure) = animal::portrait(face, expression(mood));
    framed(backdrop, figure)
}

fn framed(backdrop: &str, figure: Element) -> Element {
    rsx! {
        svg { class: "face", view_box: "0 0 64 64", "aria-hidden": "true", style: "background:{backdrop}", {figure} }
    }
}

/// Eyes and mouth, around the middle of a head 30 units wide. A calm face has its own.
fn expression(mood: Mood) -> Option<Element> {
    match mood {
        Mood::Calm => None,
        Mood::Glad => Some(rsx! {
            path { class: "line glad", d: "M-8 2q2.5-4 5 0M3 2q2.5-4 5 0" }
            path { d: "M-6 6h12a6 6 0 0 1-12 0z", fill: "#8a3a30" }
            path { d: "M-4 6h8v2h-8z", fill: "#fff" }
        }),
        Mood::Amazed => Some(rsx! {
            path { class: "whites amazed", d: "M-5.5 1h0M5.5 1h0" }
            path { class: "eyes", d: "M-5.5 1h0M5.5 1h0" }
            ellipse { cy: 9, rx: 2.8, ry: 3.4, fill: "#8a3a30" }
        }),
    }
}
