//! Stalemate as a picture.

use shakmaty::{Board, Color, attacks::king_attacks};

use super::shapes::Shape;
use crate::ui::widgets::Tone;

/// The king of `side` is not attacked, and each square beside it is.
pub fn stalemate_shapes(board: &Board, side: Color) -> Vec<Shape> {
    let Some(king) = board.king_of(side) else { return Vec::new() };
    let barred = (king_attacks(king) & !board.by_color(side)).into_iter();
    let king =
        [Shape::Ring { square: king, tone: Tone::Info }, Shape::Badge { square: king, text: "½", tone: Tone::Info }];
    barred.map(Shape::Cross).chain(king).collect()
}
