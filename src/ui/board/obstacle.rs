//! Shows why a move cannot be made.

use dioxus::prelude::*;
use shakmaty::{Chess, Color, Square};

use super::{Shape, geometry::cell};
use crate::{
    play::Obstacle,
    ui::{widgets::Tone, words::role_key},
};

pub fn shapes(obstacle: Obstacle, position: &Chess) -> Vec<Shape> {
    let (ringed, tone) = match obstacle {
        Obstacle::Blocked(men) => (men, Tone::Warn),
        Obstacle::Pinned { by, .. } | Obstacle::InCheck { by, .. } => (by, Tone::Bad),
        Obstacle::Attacked(squares) => (squares, Tone::Bad),
        Obstacle::CastlingLost | Obstacle::OutOfReach(_) => return Vec::new(),
    };
    let arrows = obstacle.attacks(position).into_iter().map(|(from, to)| Shape::Arrow { from, to, tone });
    ringed.into_iter().map(|square| Shape::Ring { square, tone }).chain(arrows).collect()
}

/// One line, at the edge of the board that is far from the man on the square.
#[component]
pub fn Caption(#[props(!optional)] met: Option<(Square, Obstacle)>, orientation: Color) -> Element {
    let words = |obstacle| match obstacle {
        Obstacle::Blocked(_) => t!("obstacle-blocked"),
        Obstacle::Pinned { .. } => t!("obstacle-pinned"),
        Obstacle::InCheck { .. } => t!("obstacle-in-check"),
        Obstacle::Attacked(_) => t!("obstacle-attacked"),
        Obstacle::CastlingLost => t!("obstacle-castling-lost"),
        Obstacle::OutOfReach(role) => t!("obstacle-out-of-reach", role = role_key(role)),
    };
    rsx! {
        div { class: "obstacle", class: if met.is_some_and(|(man, _)| cell(man, orientation).1 < 4) { "below" }, aria_live: "polite",
            if let Some((_, obstacle)) = met {
                p { {words(obstacle)} }
            }
        }
    }
}
