//! The board. It draws a position and reports the moves that a finger or a keyboard makes on it.

mod geometry;
mod gestures;
mod obstacle;
mod picture;
mod promotion;
mod shapes;
mod squares;
mod stalemate;
mod strokes;

use dioxus::{prelude::*, web::WebEventExt};
use shakmaty::{Chess, Color, Move, Position, Square};

use self::{
    geometry::cell,
    gestures::{Playable, use_gestures},
    obstacle::Caption,
    promotion::PromotionDialog,
    shapes::Shapes,
    squares::Squares,
};
use super::words::side_key;
use crate::{
    chess::{Game, to_fen},
    play::{MoveAttempt, TrackedPiece, track_pieces},
    ui::words::piece_class,
};

pub use self::{picture::picture, shapes::Shape, squares::Lights, stalemate::stalemate_shapes, strokes::Strokes};

/// A position, and the move that led to it.
#[derive(Clone, Debug)]
pub struct Shown {
    pub position: Chess,
    pub last_move: Option<Move>,
}

impl Shown {
    pub fn of(game: &Game, ply: usize) -> Shown {
        Shown { position: game.position_at(ply).clone(), last_move: game.move_into(ply) }
    }
}

impl PartialEq for Shown {
    fn eq(&self, other: &Shown) -> bool {
        let counters = |shown: &Shown| (shown.position.halfmoves(), shown.position.fullmoves());
        self.position == other.position && self.last_move == other.last_move && counters(self) == counters(other)
    }
}

/// A screen's main board. It fills the width of its parent.
#[component]
pub fn Board(
    shown: Shown,
    orientation: Color,
    /// The side whose men can be touched. Out of turn that makes premoves, if `on_premove` is given.
    mover: Option<Color>,
    #[props(default)] on_move: EventHandler<Move>,
    premove: Option<MoveAttempt>,
    on_premove: Option<EventHandler<Option<MoveAttempt>>>,
    #[props(default)] shapes: Vec<Shape>,
) -> Element {
    let turn = shown.position.turn();
    let mover = mover.filter(|&side| side == turn || on_premove.is_some());
    let gestures = use_gestures(Playable { shown: shown.clone(), orientation, mover, on_move, on_premove });
    let ahead = gestures.ahead();
    let drawn = ahead.as_ref().unwrap_or(&shown);
    let lights = Lights::new(drawn, gestures.selected(), premove);
    let met = gestures.obstacle();
    let shapes = [shapes, met.map(|(_, it)| obstacle::shapes(it, &shown.position)).unwrap_or_default()].concat();
    rsx! {
        div {
            class: "board",
            class: if mover.is_some() { "touchable" },
            class: if gestures.was_dropped() { "dropped" },
            "data-board": if mover == Some(turn) && ahead.is_none() { "ready" } else { "waiting" },
            "data-fen": to_fen(&shown.position),
            "data-side": side_key(orientation),
            onmounted: move |event| gestures.attach(&event),
            Squares { board: drawn.position.board().clone(), orientation, lights, cursor: Some(gestures.cursor()) }
            Pieces { board: drawn.position.board().clone(), orientation }
            Shapes { shapes, orientation }
            Caption { met, orientation }
            div { class: "lifted" }
        }
        if let Some(side) = gestures.promoting() {
            PromotionDialog { side, on_choose: move |role| gestures.promote(role) }
        }
    }
}

/// A board that is only looked at, described by `label`.
#[component]
pub fn Diagram(shown: Shown, orientation: Color, label: String, #[props(default)] shapes: Vec<Shape>) -> Element {
    rsx! {
        div { class: "board diagram", role: "img", aria_label: label,
            Squares { board: shown.position.board().clone(), orientation, lights: Lights::new(&shown, None, None) }
            Pieces { board: shown.position.board().clone(), orientation }
            Shapes { shapes, orientation }
        }
    }
}

/// Men that need not make a position, on squares that can be named and focused. `children` lie under the men.
#[component]
pub fn Placement(
    board: shakmaty::Board,
    orientation: Color,
    #[props(default)] lights: Lights,
    #[props(default)] shapes: Vec<Shape>,
    children: Element,
) -> Element {
    let mut cursor = use_signal(|| Square::E1);
    let walk = move |event: KeyboardEvent| {
        let event = event.as_web_event();
        geometry::walk(&event, orientation).inspect(|&next| cursor.set(next));
    };
    rsx! {
        div { class: "board", onkeydown: walk,
            Squares { board: board.clone(), orientation, lights, cursor: Some(cursor()) }
            {children}
            Pieces { board, orientation }
            Shapes { shapes, orientation }
        }
    }
}

/// Each man keeps its element and moves by transform.
#[component]
fn Pieces(board: shakmaty::Board, orientation: Color) -> Element {
    let mut men = use_hook(|| CopyValue::new(Vec::new()));
    let followed = track_pieces(&men.peek(), &board);
    men.set(followed.clone());
    rsx! {
        div { class: "men",
            for man in followed {
                PieceSprite { key: "{man.id}", man, orientation }
            }
        }
    }
}

#[component]
fn PieceSprite(man: TrackedPiece, orientation: Color) -> Element {
    let (column, row) = cell(man.square, orientation);
    rsx! {
        div {
            class: piece_class(man.piece),
            "data-on": "{man.square}",
            transform: "translate({column}00%,{row}00%) rotate(var(--turned,0deg))",
        }
    }
}
