//! Scores, marks and moves in the reader's language.

use dioxus::prelude::*;
use shakmaty::Color;

use crate::{
    chess::{Score, opening},
    review::{Mark, win_chance},
    ui::{widgets::Tone, words::tenths},
};

/// A stored English name, with its family translated if it is a common one.
pub fn opening_name(name: &str) -> String {
    let parts = opening::parts(name);
    t!("opening-family", key = parts.key, family = parts.family) + parts.variation
}

pub fn mark_name(mark: Mark) -> String {
    t!("review-mark", mark = mark.name())
}

pub const fn mark_tone(mark: Mark) -> Tone {
    match mark {
        Mark::Inaccuracy => Tone::Doubt,
        Mark::Mistake => Tone::Warn,
        Mark::Blunder => Tone::Bad,
    }
}

/// `side`'s win chance in whole per cent.
pub fn chance_for(side: Color, score: Score) -> u32 {
    win_chance(score.seen_by(side)).round() as u32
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
