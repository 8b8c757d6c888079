//! The faces of Ole's friends.

use dioxus::prelude::*;

use crate::friends::Friend;

/// Skin, and the cheeks on it.
const FAIR: [&str; 2] = ["#f8d5b8", "#f3a48f"];
const OLIVE: [&str; 2] = ["#e8b688", "#e2957a"];
const TAN: [&str; 2] = ["#cf9665", "#c67a5c"];
const BROWN: [&str; 2] = ["#a8714a", "#a35c45"];

const BANGS: &str = "M-16 1c-3-24 35-24 32 0l-2-7h-28z";
const CENTRE_PARTING: &str = "M-16 2c-3-25 35-25 32 0C12-4 4-6 0-11-4-6-12-4-16 2z";
const SIDE_PARTING: &str = "M-16 2c-3-25 35-25 32 0-2-3-3-6-3-9-8 1-15-1-19-4-3 5-7 9-10 13z";
const CROP: &str = "M-15.5-1c-2-21 33-21 31 0l-3-8h-25z";
const CURLS: &str =
    "M-15-1a5 5 0 0 1-1-9 6 6 0 0 1 7-7 6 6 0 0 1 9-2 6 6 0 0 1 9 2 6 6 0 0 1 7 7 5 5 0 0 1-1 9l-3-7q-12-4-24 0z";
const SPIKES: &str = "M-16 0l-2-11 4 1 0-7 5 2 3-6 5 4 5-5 2 6 6-2v6l6 1-2 11-4-8-24 0z";

const PIGTAILS: &str = "M-18-11a6 6 0 1 0 .1 0M18-11a6 6 0 1 0 .1 0";
const PLAITS: &str = "M-17-4h7v24a3.5 3.5 0 0 1-7 0zM10-4h7v24a3.5 3.5 0 0 1-7 0z";
const PUFFS: &str = "M-13-22a7.5 7.5 0 1 0 .1 0M13-22a7.5 7.5 0 1 0 .1 0";
const LONG: &str = "M-17 0a17 17 0 0 1 34 0l2 20h-38z";
const BUN: &str = "M0-27a6.5 6.5 0 1 0 .1 0";

struct Look {
    backdrop: &'static str,
    shirt: &'static str,
    skin: [&'static str; 2],
    hair: &'static str,
    /// The hair in front of the head, and behind it.
    style: [&'static str; 2],
}

const LOOKS: [Look; Friend::STRONGEST.number() as usize] = [
    Look { backdrop: "#fbd9e4", shirt: "#d9578a", skin: FAIR, hair: "#e6b84a", style: [BANGS, PIGTAILS] },
    Look { backdrop: "#d4ecc6", shirt: "#e3a52b", skin: OLIVE, hair: "#4a3222", style: [SPIKES, ""] },
    Look { backdrop: "#cfe6f6", shirt: "#4a9a6c", skin: FAIR, hair: "#c8562b", style: [CENTRE_PARTING, PLAITS] },
    Look { backdrop: "#fde3b0", shirt: "#33699f", skin: BROWN, hair: "#241a15", style: [CURLS, ""] },
    Look { backdrop: "#e4daf5", shirt: "#e07b39", skin: TAN, hair: "#2e2018", style: [CROP, PUFFS] },
    Look { backdrop: "#c6e8e4", shirt: "#d4574e", skin: FAIR, hair: "#efd27f", style: [BANGS, ""] },
    Look { backdrop: "#fbd5c2", shirt: "#2f8a8a", skin: OLIVE, hair: "#26201f", style: [SIDE_PARTING, LONG] },
    Look { backdrop: "#d9e0f2", shirt: "#5b7a35", skin: FAIR, hair: "#7a4a2b", style: [CURLS, ""] },
    Look { backdrop: "#ece3c0", shirt: "#7a62b8", skin: FAIR, hair: "#8a5a32", style: [CENTRE_PARTING, BUN] },
    Look { backdrop: "#bfdcc9", shirt: "#9c3f4c", skin: TAN, hair: "#1f1a18", style: [SIDE_PARTING, ""] },
];

/// The backdrop's colour, and the figure.
pub fn portrait(friend: Friend, expression: Option<Element>) -> (&'static str, Element) {
    // The stronger they are, the older they look.
    let grown = i32::from(friend.number() - 1);
    let Look { backdrop, shirt, skin: [skin, cheeks], hair, style: [front, behind] } = LOOKS[grown as usize];
    let calm = || {
        rsx! {
            path { class: "eyes", d: "M-5.5 1v.6M5.5 1v.6" }
            if grown < 3 {
                path { d: "M-4.5 7h9a4.5 4.5 0 0 1-9 0z", fill: "#8a3a30" }
            } else {
                path { class: "line", d: "M-5 8q5 5 10 0" }
            }
        }
    };
    let figure = rsx! {
        rect { x: 17 - grown / 2, y: 53 - grown / 2, width: 30 + grown / 2 * 2, height: 40, rx: 13, fill: shirt }
        g { transform: "translate(32 {36 - grown / 3}) scale({112 - grown}e-2)",
            path { d: behind, fill: hair }
            path { d: "M-15-2a3.5 3.5 0 1 0 0 7h30a3.5 3.5 0 1 0 0-7z", fill: skin }
            path { d: "M-15 0a15 15 0 0 1 30 0a15 {14 + grown / 3} 0 0 1-30 0z", fill: skin }
            path { d: front, fill: hair }
            path { class: "cheeks", d: "M-9.5 6h0M9.5 6h0", style: "stroke:{cheeks}" }
            {expression.unwrap_or_else(calm)}
        }
    };
    (backdrop, figure)
}
