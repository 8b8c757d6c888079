//! Squares as columns and rows on the screen, from the top left.

use shakmaty::{Color, Square};
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element, Event, KeyboardEvent, MouseEvent};

use crate::browser::page;

pub fn cell(square: Square, orientation: Color) -> (i32, i32) {
    let (file, rank) = (square.file() as i32, square.rank() as i32);
    orientation.fold_wb((file, 7 - rank), (7 - file, rank))
}

pub fn square_at(column: i32, row: i32, orientation: Color) -> Option<Square> {
    let (file, rank) = orientation.fold_wb((column, 7 - row), (7 - column, row));
    ((0..8).contains(&file) && (0..8).contains(&rank)).then(|| Square::new((rank * 8 + file) as u32))
}

/// `bounds` are the board's.
pub fn square_under(event: &MouseEvent, bounds: &DomRect, orientation: Color) -> Option<Square> {
    let eighths = |at: i32, start: f64| ((f64::from(at) - start) * 8.0 / bounds.width()).floor() as i32;
    square_at(eighths(event.client_x(), bounds.x()), eighths(event.client_y(), bounds.y()), orientation)
}

/// The square that has the focus, for an event from a key or a screen reader.
pub fn square_of(event: &Event) -> Option<Square> {
    event.target()?.dyn_ref::<Element>()?.get_attribute("data-square")?.parse().ok()
}

/// Moves the focus by an arrow key, and gives the square that it comes to.
pub fn walk(event: &KeyboardEvent, orientation: Color) -> Option<Square> {
    let (right, down) = match event.key().as_str() {
        "ArrowLeft" => (-1, 0),
        "ArrowRight" => (1, 0),
        "ArrowUp" => (0, -1),
        "ArrowDown" => (0, 1),
        _ => return None,
    };
    event.prevent_default();
    let (column, row) = cell(square_of(event)?, orientation);
    square_at(column + right, row + down, orientation).inspect(|next| page::focus(&format!("[data-square={next}]")))
}
