//! The rectangles that endgames are taught by.

use shakmaty::{Board, Color, File, Rank, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    /// What the lines of a queen or a rook leave to the lone king.
    Box,
    /// The square of the pawn, on the side where the lone king is.
    Square,
    /// Where the pawn's own king has to go.
    KeySquares,
}

/// The nearest square on the board, counting ranks from `side`.
fn at(file: i32, rank: i32, side: Color) -> Square {
    Square::from_coords(File::new(file.clamp(0, 7) as u32), side.relative_rank(Rank::new(rank.clamp(0, 7) as u32)))
}

impl Area {
    pub(super) fn named(name: &str) -> Option<Area> {
        match name {
            "box" => Some(Area::Box),
            "square" => Some(Area::Square),
            "keys" => Some(Area::KeySquares),
            _ => None,
        }
    }

    /// Two opposite corners. `None` unless there are three men, of which the third is of the right kind.
    pub fn corners(self, board: &Board) -> Option<(Square, Square)> {
        let man = (board.occupied() & !board.kings()).single_square()?;
        let side = board.color_at(man)?;
        let place = |square: Square| (square.file() as i32, side.relative_rank(square.rank()) as i32);
        let ((file, rank), (king_file, king_rank)) = (place(man), place(board.king_of(!side)?));
        let ((left, low), (right, high)) = match (self, board.pawns().any()) {
            (Area::Box, false) if file != king_file && rank != king_rank => {
                let (across, up) = ((king_file - file).signum(), (king_rank - rank).signum());
                ((file + across, rank + up), (7 * across, 7 * up))
            }
            (Area::Square, true) => {
                // The double step makes the second rank as good as the third.
                let rank = rank.max(2);
                ((file, rank), (file + (7 - rank) * if king_file < file { -1 } else { 1 }, 7))
            }
            (Area::KeySquares, true) => match (file, rank) {
                (0, _) => ((1, 6), (1, 7)),
                (7, _) => ((6, 6), (6, 7)),
                (_, ..4) => ((file - 1, rank + 2), (file + 1, rank + 2)),
                _ => ((file - 1, (rank + 1).min(6)), (file + 1, rank + 2)),
            },
            _ => return None,
        };
        Some((at(left, low, side), at(right, high, side)))
    }

    pub fn contains(self, board: &Board, square: Square) -> bool {
        self.corners(board).is_some_and(|(one, other)| {
            (one.file().min(other.file())..=one.file().max(other.file())).contains(&square.file())
                && (one.rank().min(other.rank())..=one.rank().max(other.rank())).contains(&square.rank())
        })
    }
}
