//! Scores and marks, in words and on the board.

use dioxus::prelude::*;
use shakmaty::Color;

use crate::{
    chess::{Score, squares_of},
    review::{Mark, Review, win_chance},
    ui::{
        board::Shape,
        widgets::Tone,
        words::{side_key, tenths},
    },
};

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

/// White's win chance as a bar, with the side at the bottom of the board to the left.
pub fn evaluation_bar(white: Option<f64>, orientation: Color) -> Element {
    let share = white.unwrap_or(50.0).round();
    rsx! {
        div { class: "evaluation-bar {side_key(orientation)}", class: if white.is_none() { "unknown" },
            role: "meter",
            aria_label: t!("review-bar"),
            aria_valuenow: share,
            aria_hidden: white.is_none(),
            span { width: "{share}%" }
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

/// The move played and the better one, if the move into position `at` has a mark.
pub fn mark_shapes(review: &Review, at: usize) -> Option<Vec<Shape>> {
    let (played, mark) = (review.game().move_into(at)?, review.mark(at - 1)?);
    let (better, tone) = (*review.better_line(at - 1)?.moves.first()?, mark_tone(mark));
    let badge = Shape::Badge { square: squares_of(played).1, text: mark.glyph(), tone };
    Some(vec![Shape::arrow(played, tone), Shape::arrow(better, Tone::Good), badge])
}
