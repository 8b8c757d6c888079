//! The picture of a unit in «Lær sjakk», wherever it is linked from.

use dioxus::prelude::*;

use super::words::piece_class;
use crate::learn::LevelId;

pub fn emblem(level: LevelId) -> Element {
    rsx! {
        span { class: "emblem",
            for &piece in &level.unit().emblem {
                span { class: piece_class(piece) }
            }
        }
    }
}
