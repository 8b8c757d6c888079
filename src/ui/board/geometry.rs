//! Squares as columns and rows on the screen, from the top left.

use shakmaty::{Color, Square};

pub fn cell(square: Square, orientation: Color) -> (i32, i32) {
    let (file, rank) = (square.file() as i32, square.rank() as i32);
    orientation.fold_wb((file, 7 - rank), (7 - file, rank))
}

pub fn square_at(column: i32, row: i32, orientation: Color) -> Option<Square> {
    let (file, rank) = orientation.fold_wb((column, 7 - row), (7 - column, row));
    ((0..8).contains(&file) && (0..8).contains(&rank)).then(|| Square::new((rank * 8 + file) as u32))
}
