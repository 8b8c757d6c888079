//! Scores and marks, in words and on the board.

use shakmaty::Color;

use crate::{
    chess::{Score, squares_of},
    review::{Mark, Review, win_chance},
    ui::{board::Shape, widgets::Tone},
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

/// The move played and the better one, if the move into position `at` has a mark.
pub fn mark_shapes(review: &Review, at: usize) -> Option<Vec<Shape>> {
    let (played, mark) = (review.game().move_into(at)?, review.mark(at - 1)?);
    let (better, tone) = (*review.better_line(at - 1)?.moves.first()?, mark_tone(mark));
    let badge = Shape::Badge { square: squares_of(played).1, text: mark.glyph(), tone };
    Some(vec![Shape::arrow(played, tone), Shape::arrow(better, Tone::Good), badge])
}
