//! The 64 squares: their colours, their lights and their names.

use dioxus::prelude::*;
use shakmaty::{Bitboard, Board, Color, Piece, Position, Square};

use super::{
    Shown,
    geometry::{cell, square_at},
};
use crate::{
    chess::squares_of,
    play::{Dests, MoveAttempt},
    ui::words::piece_name,
};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Lights {
    last_move: Bitboard,
    premove: Bitboard,
    check: Option<Square>,
    selected: Option<Square>,
    dests: Dests,
}

/// One square's share of the lights.
#[derive(Clone, Copy, PartialEq)]
struct Light {
    tint: &'static str,
    hint: Option<&'static str>,
    is_premove_target: bool,
    is_in_check: bool,
}

impl Lights {
    pub fn new(shown: &Shown, selected: Option<Square>, premove: Option<MoveAttempt>) -> Lights {
        let both = |ends: Option<(Square, Square)>| ends.into_iter().flat_map(<[Square; 2]>::from).collect();
        let position = &shown.position;
        Lights {
            last_move: both(shown.last_move.map(squares_of)),
            premove: both(premove.map(|premove| (premove.from, premove.to))),
            check: position.board().king_of(position.turn()).filter(|_| position.is_check()),
            selected,
            dests: selected.map(|from| Dests::of(position, from)).unwrap_or_default(),
        }
    }

    /// For a board that is no position.
    pub fn of(selected: Option<Square>, dests: Dests, last_move: Bitboard, check: Option<Square>) -> Lights {
        Lights { last_move, check, selected, dests, ..Lights::default() }
    }

    fn on(&self, square: Square) -> Light {
        let tint = match () {
            () if self.selected == Some(square) => "selected",
            () if self.premove.contains(square) => "premove",
            () if self.last_move.contains(square) => "last-move",
            () => "",
        };
        let hint = match () {
            () if self.dests.captures.contains(square) => Some("capture"),
            () if self.dests.moves.contains(square) => Some("move"),
            () => None,
        };
        let is_premove_target = self.dests.premoves.contains(square);
        Light { tint, hint, is_premove_target, is_in_check: self.check == Some(square) }
    }
}

/// With a `cursor` the squares are a grid of named buttons, of which that one takes the Tab key.
#[component]
pub fn Squares(board: Board, orientation: Color, lights: Lights, cursor: Option<Square>) -> Element {
    let is_grid = cursor.is_some();
    rsx! {
        div { class: "squares", role: if is_grid { "grid" }, aria_label: if is_grid { t!("board-label") },
            for row in 0..8 {
                Row {
                    orientation,
                    tiles: (0..8)
                        .filter_map(|column| square_at(column, row, orientation))
                        .map(|square| SquareLook {
                            square,
                            piece: board.piece_at(square),
                            light: lights.on(square),
                            is_cursor: cursor.map(|cursor| cursor == square),
                        })
                        .collect::<Vec<_>>(),
                    is_grid,
                }
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
struct SquareLook {
    square: Square,
    piece: Option<Piece>,
    light: Light,
    is_cursor: Option<bool>,
}

/// A component, so that a row in which nothing changed is passed over whole.
#[component]
fn Row(orientation: Color, tiles: Vec<SquareLook>, is_grid: bool) -> Element {
    rsx! {
        div { role: if is_grid { "row" },
            for look in tiles {
                {tile(look, orientation)}
            }
        }
    }
}

fn tile(look: SquareLook, orientation: Color) -> Element {
    let SquareLook { square, piece, light, is_cursor } = look;
    let class = [
        if square.is_dark() { "square dark" } else { "square" },
        light.tint,
        if light.is_in_check { "check" } else { "" },
        if light.is_premove_target { "premove-target" } else { "" },
    ]
    .join(" ");
    let (column, row) = cell(square, orientation);
    let (rank, file) =
        ((column == 0).then(|| square.rank().to_string()), (row == 7).then(|| square.file().to_string()));
    let coordinates = rsx! {
        if rank.is_some() || file.is_some() {
            span { class: "coordinates", "data-rank": rank, "data-file": file }
        }
    };
    let Some(is_cursor) = is_cursor else {
        return rsx! { div { class, {coordinates} } };
    };
    let mut name = vec![square.to_string()];
    name.extend(piece.map(piece_name));
    name.extend(light.hint.map(|hint| t!(if hint == "capture" { "square-can-capture" } else { "square-can-move" })));
    rsx! {
        button {
            class,
            role: "gridcell",
            tabindex: if is_cursor { 0 } else { -1 },
            aria_label: name.join(", "),
            aria_selected: light.tint == "selected",
            "data-square": "{square}",
            "data-hint": light.hint,
            {coordinates}
        }
    }
}
