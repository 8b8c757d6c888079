//! One level on the board.

use std::rc::Rc;

use dioxus::prelude::*;
use shakmaty::{Bitboard, Color, Square};

use super::pictures::{first_friend, stars};
use crate::{
    chess::pawn_value,
    exercise::{Cue, Exercise, LessonSource, Status},
    learn::{Goal, LevelId, Scene, Step},
    play::Dests,
    services::library::{Library, library},
    ui::{
        Route,
        board::{Lights, Placement, Shape, Strokes},
        exercise::{ExerciseScreen, RunningExercise, phrasing, use_exercise},
        game::Celebration,
        hooks::use_stored,
        widgets::{Action, Icon, Tone, icons},
        words::piece_class,
    },
};

fn open(id: LevelId) {
    Route::Learn(Some(id)).replace();
}

#[component]
pub fn LevelScreen(id: LevelId) -> Element {
    let start = move || {
        let exercise = Exercise::<Scene>::new(Rc::new(LessonSource(id, phrasing())));
        if id.brings_something_new() { exercise.demonstrated() } else { exercise }
    };
    let mut won = use_signal(|| 0);
    let running = use_exercise(start, move |cue| {
        if let Cue::Solved { moves, slips } = cue {
            let earned = id.level().stars(moves, slips);
            library().note_stars(id, earned);
            won.set(earned.0);
        }
    });
    let restart = move || running.act(|exercise| *exercise = start());
    let earned = use_stored(Library::earned).cloned().unwrap_or_default();
    let (exercise, is_solved) = (running.exercise.read(), running.is_solved());
    rsx! {
        ExerciseScreen {
            running,
            title: t!("learn-stage", stage = id.stage().key),
            back: Route::Learn(None),
            class: "lesson",
            top: rsx! {
                nav { class: "levels", aria_label: t!("learn-levels"),
                    for other in id.siblings() {
                        button { aria_current: other == id, onclick: move |_| open(other),
                            span { class: "visually-hidden", {t!("learn-level", number = other.place + 1)} }
                            {stars(earned.stars(other))}
                        }
                    }
                }
            },
            board: rsx! {
                SceneBoard { running, goal: id.level().goal }
                if is_solved && id.place + 1 == id.stage().levels.len() {
                    Celebration { beaten: None }
                }
            },
            head: rsx! {
                if is_solved {
                    div { class: "won", {stars(won())} }
                }
            },
            if matches!(exercise.status(), Status::Lost(_)) && exercise.is_at_rest() {
                button { class: "button primary large", onclick: move |_| restart(),
                    Icon { path: icons::UNDO }
                    {t!("learn-again")}
                }
            } else {
                Action { icon: icons::UNDO, label: t!("learn-again"), onclick: move |()| restart() }
            }
            match id.next() {
                _ if !is_solved => rsx! {},
                None => first_friend(),
                Some(next) => rsx! {
                    button { class: "button primary large", onclick: move |_| open(next),
                        {t!("step-forward")}
                        Icon { path: icons::NEXT }
                    }
                },
            }
        }
    }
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
    let concerned = if takes_a_move { goal.concerns(scene, last) } else { Bitboard::EMPTY };
    let ghost = exercise.revealed().and_then(|(_, step)| Some((step, scene.board.piece_at(step.from)?)));
    rsx! {
        div { "data-board": if takes_a_move { "ready" } else { "waiting" }, "data-fen": "{scene.board}", "data-side": "white",
            Strokes { orientation: Color::White, is_on: true, on_press: select, on_stroke,
                Placement { board: scene.board.clone(), orientation: Color::White, lights, shapes,
                    div { class: "props", class: if goal == Goal::Race { "race" },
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
