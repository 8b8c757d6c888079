//! The faces that people choose among. They are animals, so that a child tells them from the opponents.

use dioxus::prelude::*;

use crate::library::people::Portrait;

const INK: &str = "#33281f";
const CREAM: &str = "#fff6e8";
const PINK: &str = "#f3a0a8";
const AMBER: &str = "#f0a030";

const HEAD: &str = "M-16 1a16 15 0 1 1 32 0 16 15 0 1 1-32 0";
const ROUND_EARS: &str = "M-12-18a6 6 0 1 0 .1 0M12-18a6 6 0 1 0 .1 0";
const POINTED_EARS: &str = "M-16-2l-1-19 13 8M16-2l1-19-13 8";
const INSIDE_POINTED_EARS: &str = "M-14-9l-.6-8 6 4M14-9l.6-8-6 4";
const MUZZLE: &str = "M-8 9a8 6 0 1 1 16 0 8 6 0 1 1-16 0";
const NOSE: &str = "M-2.5 3.8h5l-2.5 3z";
const BEAK: &str = "M-3 4h6l-3 5z";

/// The backdrop's colour, and the shapes from back to front with theirs.
const fn look(face: Portrait) -> (&'static str, &'static [(&'static str, &'static str)]) {
    match face {
        Portrait::Bear => ("#ffe08a", &[(ROUND_EARS, "#8f5e3a"), (HEAD, "#b07a4e"), (MUZZLE, "#ecd2ae"), (NOSE, INK)]),
        Portrait::Fox => (
            "#a8dcf0",
            &[
                (POINTED_EARS, "#d9622a"),
                (INSIDE_POINTED_EARS, CREAM),
                (HEAD, "#ee7d38"),
                ("M-16 2q11 0 16 6 5-6 16-6a16 14 0 0 1-32 0", CREAM),
                (NOSE, INK),
            ],
        ),
        Portrait::Frog => (
            "#f9c6d8",
            &[
                ("M-9-17a7 7 0 1 0 .1 0M9-17a7 7 0 1 0 .1 0", "#5fae4e"),
                ("M-19 3a19 14 0 1 1 38 0 19 13 0 1 1-38 0", "#7cc862"),
                ("M-12 4a2.5 2.5 0 1 0 .1 0M12 4a2.5 2.5 0 1 0 .1 0", PINK),
            ],
        ),
        Portrait::Rabbit => (
            "#b9a8ec",
            &[
                ("M-12-8c-6-24 12-24 10-2M12-8c6-24-12-24-10-2", "#fff"),
                (HEAD, "#fff"),
                ("M-9-12c-3-14 5-14 4-1M9-12c3-14-5-14-4-1", PINK),
                (NOSE, PINK),
            ],
        ),
        Portrait::Penguin => (
            "#8fdcc8",
            &[
                ("M-17 0a17 17 0 0 1 34 0v26h-34z", "#35455c"),
                ("M0-4c-5-9-14-5-13 5 0 6 3 9 2 25h22c-1-16 2-19 2-25 1-10-8-14-13-5", "#fff"),
                (BEAK, AMBER),
            ],
        ),
        Portrait::Lion => (
            "#b7dd8c",
            &[
                ("M0-21l7 4 8-1 2 8 5 6-3 7 1 8-7 4-5 7-8-2-8 2-5-7-7-4 1-8-3-7 5-6 2-8 8 1z", "#b5602c"),
                ("M-14 1a14 14 0 1 1 28 0 14 14 0 1 1-28 0", "#f5c558"),
                (MUZZLE, "#fdeab8"),
                (NOSE, INK),
            ],
        ),
        Portrait::Pig => (
            "#8fb4ee",
            &[
                ("M-16-3l-3-14 13 4M16-3l3-14-13 4", "#ec8f9e"),
                (HEAD, "#f9bcc4"),
                ("M-5 6a5 3.2 0 1 1 10 0 5 3.2 0 1 1-10 0", "#ec8f9e"),
                ("M-1.8 5a1 1 0 1 0 .1 0M1.8 5a1 1 0 1 0 .1 0", INK),
            ],
        ),
        Portrait::Cat => (
            "#ffb98a",
            &[
                (POINTED_EARS, "#8a93a3"),
                (INSIDE_POINTED_EARS, PINK),
                (HEAD, "#aab2bf"),
                ("M-9 5l-12-2v1zM-9 7l-12 2v1zM9 5l12-2v1zM9 7l12 2v1zM-1-14h2l-1 7zM-6-13h2v5zM6-13h-2v5z", INK),
                (NOSE, PINK),
            ],
        ),
        Portrait::Owl => (
            "#4f5f96",
            &[
                ("M-16-17l9 4q7-2 14 0l9-4c1 10 3 20 0 43h-32c-3-23-1-33 0-43", "#b98a5a"),
                ("M-6-6a7.5 7.5 0 1 0 .1 0M6-6a7.5 7.5 0 1 0 .1 0", CREAM),
                (BEAK, AMBER),
            ],
        ),
        Portrait::Mouse => (
            "#e8776b",
            &[
                ("M-13-20a9 9 0 1 0 .1 0M13-20a9 9 0 1 0 .1 0", "#d5cfc8"),
                ("M-13-17a6 6 0 1 0 .1 0M13-17a6 6 0 1 0 .1 0", PINK),
                ("M-14 1a14 13 0 1 1 28 0C14 10 5 16 0 16S-14 10-14 1", "#e6e1db"),
                (NOSE, PINK),
            ],
        ),
    }
}

/// The backdrop's colour, and the figure.
pub fn portrait(face: Portrait, expression: Option<Element>) -> (&'static str, Element) {
    let (backdrop, shapes) = look(face);
    let calm = || {
        rsx! {
            path { class: "eyes", d: "M-5.5 0v.8M5.5 0v.8" }
            if !matches!(face, Portrait::Penguin | Portrait::Owl) {
                path { class: "line", d: "M-4 10q4 3.5 8 0" }
            }
        }
    };
    let figure = rsx! {
        g { transform: "translate(32 35) scale(1.2)",
            for (outline, fill) in shapes {
                path { d: *outline, fill: *fill }
            }
            {expression.unwrap_or_else(calm)}
        }
    };
    (backdrop, figure)
}
