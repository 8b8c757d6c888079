//! Arrows and circles drawn by hand.

use dioxus::prelude::*;

use super::cursor::Cursor;
use crate::{
    chess::tree::{Brush, Drawing},
    ui::{board::Shape, widgets::Tone},
};

const BRUSHES: [(Tone, &str); 4] =
    [(Tone::Good, "draw-green"), (Tone::Bad, "draw-red"), (Tone::Info, "draw-blue"), (Tone::Doubt, "draw-yellow")];

pub fn shapes(drawings: &[Drawing]) -> Vec<Shape> {
    let shape = |&Drawing { brush, from, to }| {
        let tone = BRUSHES[brush as usize].0;
        if from == to { Shape::Ring { square: from, tone } } else { Shape::Arrow { from, to, tone } }
    };
    drawings.iter().map(shape).collect()
}

#[component]
pub fn Brushes(cursor: Cursor, brush: Signal<Brush>, has_drawings: bool) -> Element {
    rsx! {
        div { class: "row brushes",
            for (offered, (tone, name)) in Brush::ALL.into_iter().zip(BRUSHES) {
                button { class: "brush {tone.class()}", aria_label: t!(name), aria_pressed: brush() == offered, onclick: move |_| brush.set(offered) }
            }
            button { class: "button quiet", disabled: !has_drawings, onclick: move |_| cursor.annotate(|it| it.drawings.clear()), {t!("draw-clear")} }
        }
        p { class: "hint", {t!("draw-hint")} }
    }
}
