//! Stockfish's judgement, as a bar and as a number.

use dioxus::prelude::*;
use shakmaty::Color;

use crate::{
    chess::Score,
    ui::words::{side_key, tenths},
};

/// White's win chance as a bar, with the side at the bottom of the board to the left.
pub fn evaluation_bar(white: Option<f64>, orientation: Color) -> Element {
    let share = white.unwrap_or(50.0).round();
    rsx! {
        div { class: "evaluation-bar {side_key(orientation)}", class: if white.is_none() { "unknown" },
            role: "meter",
            aria_label: t!("review-bar"),
            aria_valuenow: share,
            aria_hidden: white.is_none(),
            span { transform: "scaleX({share}%)" }
        }
    }
}

/// Stockfish's score from White's side, as players write it, in the colour of the side that leads.
pub fn score_chip(score: Score) -> Element {
    let (text, lead) = match score {
        Score::Mate(moves) => (t!("review-mate-in", moves = moves.unsigned_abs()), moves.signum()),
        Score::Cp(cp) => {
            let count = (cp.unsigned_abs() + 5) / 10;
            let lead = if count == 0 { 0 } else { cp.signum() };
            (format!("{}{}", ["−", "", "+"][(lead + 1) as usize], tenths(count)), lead)
        }
    };
    rsx! {
        span { class: "score-chip", class: if lead < 0 { "for-black" }, title: t!("review-score-title"), "{text}" }
    }
}
