//! A level in a real position.

use std::rc::Rc;

use dioxus::prelude::*;
use shakmaty::{Position, Square};

use super::frame::use_lesson;
use crate::{
    chess::Game,
    exercise::ProblemSource,
    learn::{LevelId, Problem},
    ui::{
        board::{Board, Shape, Shown},
        exercise::{RunningExercise, phrasing},
        widgets::Tone,
    },
};

#[component]
pub fn ProblemLevel(id: LevelId, problem: &'static Problem) -> Element {
    let marks = problem.marks.clone();
    use_lesson::<Game>(
        id,
        move || Rc::new(ProblemSource(problem.clone(), phrasing())),
        |running| rsx! { MarkedBoard { running, marks } },
    )
}

/// `marks` stand until the first right move: arrows, and rings where the squares are the same.
#[component]
pub fn MarkedBoard(running: RunningExercise<Game>, marks: Vec<(Square, Square)>) -> Element {
    let solver = use_hook(|| running.exercise.peek().solver());
    let exercise = running.exercise.read();
    let (game, takes_a_move) = (exercise.board(), exercise.takes_a_move());
    let marked = marks.into_iter().filter(|_| takes_a_move && !exercise.is_under_way()).map(|(from, to)| {
        let tone = if game.position().them().contains(from) { Tone::Bad } else { Tone::Info };
        if from == to { Shape::Ring { square: to, tone: Tone::Info } } else { Shape::Arrow { from, to, tone } }
    });
    rsx! {
        Board {
            shown: Shown::of(game, game.plies()),
            orientation: solver,
            mover: takes_a_move.then_some(solver),
            shapes: marked.chain(running.shapes()).collect::<Vec<_>>(),
            on_move: move |tried| running.play(tried),
        }
    }
}
