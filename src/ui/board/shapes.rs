//! Arrows, rings and badges drawn over the pieces.

use dioxus::prelude::*;
use shakmaty::{Color, Move, Square};

use super::geometry::cell;
use crate::{chess::squares_of, ui::widgets::Tone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Arrow {
        from: Square,
        to: Square,
        tone: Tone,
    },
    Ring {
        square: Square,
        tone: Tone,
    },
    /// A square that cannot be gone to.
    Cross(Square),
    /// A frame around the rectangle with these opposite corners.
    Area {
        from: Square,
        to: Square,
    },
    /// One or two characters in the square's corner.
    Badge {
        square: Square,
        text: &'static str,
        tone: Tone,
    },
}

impl Shape {
    pub fn arrow(played: Move, tone: Tone) -> Shape {
        let (from, to) = squares_of(played);
        Shape::Arrow { from, to, tone }
    }
}

/// A square is 100 units wide.
fn centre(square: Square, orientation: Color) -> (i32, i32) {
    let (column, row) = cell(square, orientation);
    (column * 100 + 50, row * 100 + 50)
}

#[component]
pub fn Shapes(shapes: Vec<Shape>, orientation: Color) -> Element {
    rsx! {
        svg { class: "shapes", view_box: "0 0 800 800", "aria-hidden": "true",
            for shape in shapes {
                {draw(shape, orientation)}
            }
        }
    }
}

fn draw(shape: Shape, orientation: Color) -> Element {
    match shape {
        Shape::Arrow { from, to, tone } => {
            let ((x, y), (to_x, to_y)) = (centre(from, orientation), centre(to, orientation));
            let (dx, dy) = (to_x - x, to_y - y);
            let length = (dx * dx + dy * dy).isqrt().max(1);
            let (tip, neck) = (length - 8, length - 48);
            // Drawn along the x axis, then turned into place.
            let (cos, sin) = (dx * 1000 / length, dy * 1000 / length);
            rsx! {
                path {
                    class: "arrow {tone.class()}",
                    "data-arrow": "{from}{to}",
                    d: "M22-9H{neck}V-26L{tip} 0L{neck} 26V9H22a9 9 0 0 1 0-18z",
                    transform: "matrix({cos}e-3 {sin}e-3 {-sin}e-3 {cos}e-3 {x} {y})",
                }
            }
        }
        Shape::Ring { square, tone } => {
            let (cx, cy) = centre(square, orientation);
            rsx! { circle { class: "ring {tone.class()}", "data-ring": "{square}", cx, cy, r: 45 } }
        }
        Shape::Cross(square) => {
            let (x, y) = centre(square, orientation);
            rsx! { path { class: "ring tone-bad", "data-cross": "{square}", d: "M{x - 22} {y - 22}l44 44m0-44l-44 44" } }
        }
        Shape::Area { from, to } => {
            let ((x, y), (to_x, to_y)) = (centre(from, orientation), centre(to, orientation));
            let (width, height) = ((to_x - x).abs() + 92, (to_y - y).abs() + 92);
            rsx! { rect { class: "area tone-info", "data-area": "{from}{to}", x: x.min(to_x) - 46, y: y.min(to_y) - 46, width, height, rx: 10 } }
        }
        Shape::Badge { square, text, tone } => {
            let (x, y) = centre(square, orientation);
            let (x, y) = ((x + 36).min(776), (y - 36).max(24));
            rsx! {
                g { class: "badge {tone.class()}",
                    circle { cx: x, cy: y, r: 22 }
                    text { x, y: y + 10, "{text}" }
                }
            }
        }
    }
}
