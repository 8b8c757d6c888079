//! Ole's face, which grows up with him.

use crate::ole::Age;
use dioxus::prelude::*;

/// Backdrop and shirt, from age 3 up.
const COLOURS: [(&str, &str); 10] = [
    ("#fdeab0", "#e9784f"),
    ("#fddcb5", "#4f9bd1"),
    ("#fbd0c4", "#4a9a6c"),
    ("#ecd6ee", "#e3a52b"),
    ("#d5dcf5", "#d4574e"),
    ("#c6e3f2", "#7a62b8"),
    ("#c2e8df", "#e07b39"),
    ("#cde8bf", "#33699f"),
    ("#a9d3b4", "#9c3f4c"),
    ("#2f6b4f", "#1f2a3a"),
];

const CURL: &str = "M-1-14c-5-7 6-10 5-4-1 3-4 1-3-1";
const TUFTS: &str = "M-9-12c1-5 4-6 6-5l2-4 2 3 4-2v3c3 0 4 2 4 5-5-2-13-2-18 0z";
const FRINGE: &str = "M-16-1c-3-22 35-22 32 0l-3-7-4 2-3-3-4 3-4-3-4 3-3-2z";
const PARTING: &str = "M-16 0c-4-14 4-20 15-19 13-2 21 6 17 19-2-4-3-7-3-9-6 2-15 1-20-3-4 2-7 6-9 12z";
const QUIFF: &str = "M-16 0c-3-9-1-14 3-16 2-5 12-7 24-5l-2 3c8 2 9 9 7 18l-3-9c-8 1-16 0-22-2-3 2-5 6-7 11z";

/// The backdrop's colour, and the figure.
pub fn portrait(age: Age, expression: Option<Element>) -> (&'static str, Element) {
    let years = i32::from(age.years());
    let grown = years - 3;
    let (backdrop, shirt) = COLOURS[grown as usize];
    let hair = match years {
        3 => CURL,
        4 => TUFTS,
        5..=7 => FRINGE,
        8..=10 => PARTING,
        _ => QUIFF,
    };
    // He rises in the frame, and his head takes less of it.
    let head = format!("translate(32 {}) scale({}e-2)", 37 - grown, 118 - 3 * grown);
    let (chin, shoulders) = (14 + grown / 2, 54 - grown);
    let calm = || {
        rsx! {
            path { class: "eyes", d: "M-5.5 1v.6M5.5 1v.6" }
            match years {
                3 => rsx! {
                    circle { cy: 8, r: 4, fill: "#4f9bd1" }
                    circle { cy: 9.5, r: 2.6, fill: "none", stroke: "#fff", stroke_width: 1.2 }
                },
                4..=7 => rsx! {
                    path { d: "M-5 7h10a5 5 0 0 1-10 0z", fill: "#8a3a30" }
                    // At six and seven a front tooth is out.
                    path { d: if years < 6 { "M-3 7h6v2h-6z" } else { "M-3 7h2.6v2H-3z" }, fill: "#fff" }
                },
                _ => rsx! {
                    path { class: "line", d: if years < 11 { "M-5 9q5 4 10 0" } else { "M-4 11q5 2 9-2" } }
                },
            }
        }
    };
    let figure = rsx! {
        rect { x: 17 - grown, y: shoulders, width: 30 + 2 * grown, height: 40, rx: 13, fill: shirt }
        if years == 12 {
            path { d: "M25 45l7 11 7-11z", fill: "#fff" }
        }
        g { transform: head,
            path { d: "M-15-2a3.5 3.5 0 1 0 0 7h30a3.5 3.5 0 1 0 0-7z", fill: "#eeb48e" }
            path { d: "M-15 0a15 15 0 0 1 30 0a15 {chin} 0 0 1-30 0z", fill: "#f8cda8" }
            path { class: if years == 3 { "curl" } else { "hair" }, d: hair }
            if years < 9 {
                path { class: "cheeks", d: "M-9.5 6h0M9.5 6h0" }
            }
            {expression.unwrap_or_else(calm)}
            if years >= 9 {
                path { class: "line", d: "M-1.5 1a4.4 4.4 0 1 0 0 .1h3a4.4 4.4 0 1 0 0-.1" }
            }
        }
    };
    (backdrop, figure)
}
