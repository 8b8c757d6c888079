//! A level about a rule, on a board that need not be a position.

use std::rc::Rc;

use dioxus::prelude::*;
use shakmaty::{Bitboard, Color, Square};

use super::frame::use_lesson;
use crate::{
    chess::pawn_value,
    exercise::{LessonSource, Status},
    learn::{Goal, Level, LevelId, Scene, Step},
    play::Dests,
    ui::{
        board::{Lights, Placement, Shape, Strokes, stalemate_shapes},
        exercise::{RunningExercise, phrasing},
        widgets::{Icon, Tone, icons},
        words::piece_class,
    },
};

#[component]
pub fn RuleLevel(id: LevelId, level: &'static Level) -> Element {
    use_lesson::<Scene>(
        id,
        move || Rc::new(LessonSource { level, unit: id.unit().key, phrasing: phrasing() }),
        |running| rsx! { SceneBoard { running, goal: level.goal } },
    )
}

/// White is at the bottom.
fn place(square: Square) -> String {
    format!("translate({}00%,{}00%)", square.file() as u8, 7 - square.rank() as u8)
}

/// Any check, and where the level is about them, the men's prices.
fn marks(scene: &Scene, goal: Goal, is_solved: bool) -> impl Iterator<Item = Shape> {
    let (checked, tone) = if is_solved { (Color::Black, Tone::Good) } else { (Color::White, Tone::Bad) };
    let priced = scene.board.iter().filter(move |(_, piece)| goal == Goal::Dearest && piece.color.is_black());
    let prices = priced.map(|(square, piece)| {
        let value = pawn_value(piece.role) as usize;
        Shape::Badge { square, text: &"0123456789"[value..=value], tone: Tone::Info }
    });
    prices.chain(scene.check_on(checked).map(|Step { from, to }| Shape::Arrow { from, to, tone }))
}

#[component]
fn SceneBoard(running: RunningExercise<Scene>, goal: Goal) -> Element {
    // Where the pawns that matter are heading.
    let finish_line = use_hook(|| {
        let board = running.exercise.peek().board().board.clone();
        match goal {
            Goal::Race if board.white().intersects(board.pawns()) => "race",
            Goal::Race => "catch",
            _ => "",
        }
    });
    let mut touched = use_signal(|| None);
    let held = move || {
        let exercise = running.exercise.read();
        touched().filter(|&square| exercise.takes_a_move() && exercise.board().board.white().contains(square))
    };
    let mut select = move |square| {
        if running.exercise.peek().board().board.white().contains(square) {
            touched.set(Some(square));
        }
    };
    // A drag, or a tap on one square.
    let on_stroke = move |(from, to)| {
        select(from);
        if let Some(from) = held().filter(|&from| running.exercise.peek().board().dests(from).contains(to)) {
            touched.set(None);
            running.play(Step { from, to });
        }
    };
    let exercise = running.exercise.read();
    let (scene, last, takes_a_move) = (exercise.board(), exercise.last_move(), exercise.takes_a_move());
    let (dests, occupied) = (held().map(|from| scene.dests(from)).unwrap_or_default(), scene.board.occupied());
    let lights = Lights::of(
        held(),
        Dests { moves: dests & !occupied, captures: dests & occupied, ..Dests::default() },
        last.into_iter().flat_map(|last| [last.from, last.to]).collect(),
        Color::ALL.into_iter().find_map(|side| scene.check_on(side)).map(|check| check.to),
    );
    let mut shapes = running.shapes();
    if !matches!(exercise.status(), Status::Refuted(_, refutation) if refutation.threat.is_some()) {
        shapes.extend(marks(scene, goal, running.is_solved()));
    }
    if !takes_a_move && scene.is_stalemate() {
        shapes.extend(stalemate_shapes(&scene.board, Color::Black));
    }
    let concerned = if takes_a_move { goal.concerns(scene, last) } else { Bitboard::EMPTY };
    let ghost = exercise.revealed().and_then(|(_, step)| Some((step, scene.board.piece_at(step.from)?)));
    rsx! {
        div { "data-board": if takes_a_move { "ready" } else { "waiting" }, "data-fen": "{scene.board}", "data-side": "white",
            Strokes { orientation: Color::White, is_on: true, on_press: select, on_stroke,
                Placement { board: scene.board.clone(), orientation: Color::White, lights, shapes,
                    div { class: "props {finish_line}",
                        for square in concerned {
                            span { key: "{square}", class: "pulse", transform: place(square) }
                        }
                        for square in scene.stars {
                            span { key: "{square}", class: "star", role: "img", aria_label: t!("learn-star", square = square.to_string()), transform: place(square),
                                Icon { path: icons::STAR }
                            }
                        }
                        if let Some((step, piece)) = ghost {
                            span { class: "ghost {piece_class(piece)}", style: "--from:{place(step.from)};--to:{place(step.to)}" }
                        }
                    }
                }
            }
        }
    }
}
