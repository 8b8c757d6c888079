//! The line above and below the board: who plays, with what help, material and time.

use dioxus::prelude::*;
use shakmaty::{Color, Role};

use super::clock::ClockFace;
use crate::{
    chess::{Clock, HelpLevel, material_balance, material_surplus},
    ui::{
        widgets::HelpBadge,
        words::{piece_class, role_name},
    },
};

#[component]
pub fn PlayerStrip(
    side: Color,
    face: Element,
    name: String,
    note: String,
    help: HelpLevel,
    board: shakmaty::Board,
    is_to_move: bool,
    is_in_check: bool,
    #[props(!optional)] clock: Option<Clock>,
) -> Element {
    rsx! {
        div { class: "strip", class: if is_to_move { "to-move" },
            {face}
            div { class: "strip-text",
                div { class: "strip-name",
                    strong { class: "ellipsis", "{name}" }
                    HelpBadge { level: help }
                    if !note.is_empty() {
                        span { class: "chip", "{note}" }
                    }
                }
                Material { side, surplus: material_surplus(&board, side), lead: material_balance(&board, side) }
            }
            if is_in_check {
                span { class: "check-sign", {t!("game-check")} }
            }
            if let Some(clock) = clock {
                ClockFace { clock, side }
            }
        }
    }
}

/// The men that `side` has won and not paid for, in the opponent's colour.
#[component]
fn Material(side: Color, surplus: Vec<Role>, lead: i32) -> Element {
    let names = surplus.iter().map(|&role| role_name(role)).collect::<Vec<_>>().join(", ");
    rsx! {
        if !surplus.is_empty() {
            div { class: "material", role: "img", aria_label: t!("game-material", men = names),
                for role in surplus {
                    span { class: piece_class(role.of(!side)) }
                }
                if lead > 0 {
                    b { "+{lead}" }
                }
            }
        }
    }
}
