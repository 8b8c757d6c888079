//! An exercise in a real position: a puzzle, or a mistake from a game.

use std::rc::Rc;

use dioxus::prelude::*;

use super::why::WhyView;
use crate::{
    exercise::{Cue, Exercise, KeyMomentSource, Status, Task},
    play::ladder::Experience,
    review::Moment,
    services::settings::settings,
    text::Naming,
    ui::{
        Route,
        board::{Board, Shown},
        exercise::{ExerciseScreen, phrasing, use_exercise},
        explaining::reason_shapes,
        navigation::use_layer,
        widgets::{Icon, IconButton, icons},
        words::side_key,
    },
};

/// A side trip from a review. The better move has been on show, so practice does not count the answer.
#[component]
pub fn TryOnce(moment: Rc<Moment>, on_close: EventHandler) -> Element {
    use_layer(on_close);
    rsx! {
        TaskView {
            title: t!("retry-title"),
            task: Task::Own(Moment::clone(&moment)),
            back: Route::Games,
            menu: Some(rsx! { IconButton { icon: icons::CLOSE, label: t!("close"), onclick: on_close.into_closure() } }),
            on_next: on_close,
        }
    }
}

#[component]
pub fn TaskView(
    title: String,
    task: Task,
    /// The place in a round, or the solver's level. Without it, this is a side trip.
    chip: Option<String>,
    /// The game that the position is from.
    #[props(default)]
    origin: String,
    /// It is asked with no word of the move from the game, and `on_next` leads to the answer.
    #[props(default)]
    is_key_moment: bool,
    back: Route,
    #[props(!optional)] menu: Option<Element>,
    #[props(default)] on_cue: EventHandler<Cue>,
    on_next: EventHandler,
) -> Element {
    let start = || match &task {
        Task::Own(moment) if is_key_moment => Exercise::new(Rc::new(KeyMomentSource::new(moment.clone(), phrasing()))),
        _ => Exercise::new(task.source(phrasing(), settings().peek().experience != Some(Experience::New))),
    };
    let running = use_exercise(start, move |cue| on_cue.call(cue));
    let solver = use_hook(|| running.exercise.peek().solver());
    let mut asks_why = use_signal(|| false);
    if let (true, Task::Own(moment)) = (asks_why(), &task) {
        let moment = Rc::new(moment.clone());
        return rsx! { WhyView { moment, orientation: solver, naming: Naming::to(solver), on_close: move |()| asks_why.set(false) } };
    }
    let exercise = running.exercise.read();
    let solution = if let Status::Solved(solution) = exercise.status() { Some(solution) } else { None };
    let reason = solution.and_then(|solution| solution.reason.as_ref());
    let (game, shapes, sentence) = match reason.filter(|_| asks_why()) {
        Some((game, reason, sentence)) => (game, reason_shapes(reason), Some(sentence.clone())),
        None => (exercise.board(), running.shapes(), None),
    };
    let why = match task {
        Task::Own(_) => (!is_key_moment).then(|| t!("why-title")),
        _ => reason.map(|_| t!(if asks_why() { "puzzle-show-end" } else { "puzzle-show-why" })),
    };
    let (class, next) = match (&chip, solution) {
        (_, Some(_)) if is_key_moment => ("review exercise detour", t!("walk-what-happened")),
        (_, None) if is_key_moment => ("review exercise detour", t!("walk-show-answer")),
        (None, _) => ("review exercise detour", t!("back")),
        (_, Some(_)) => ("review exercise", t!("exercise-next")),
        (_, None) => ("review exercise", t!("exercise-skip")),
    };
    let heading =
        solution.and_then(|it| it.heading.clone()).unwrap_or_else(|| t!("puzzle-you-are", side = side_key(solver)));
    rsx! {
        ExerciseScreen {
            running,
            title,
            back,
            class,
            menu,
            sentence,
            board: rsx! {
                Board {
                    shown: Shown::of(game, game.plies()),
                    orientation: solver,
                    mover: exercise.takes_a_move().then_some(solver),
                    shapes,
                    on_move: move |tried| running.play(tried),
                }
            },
            head: rsx! {
                div { class: "verdict-head",
                    span { class: "side-dot {side_key(solver)}" }
                    h2 { class: "grow", "{heading}" }
                    if let Some(chip) = &chip {
                        span { class: "chip", "{chip}" }
                    }
                }
                if !origin.is_empty() {
                    p { class: "hint origin", "{origin}" }
                }
            },
            why: why.map(|label| rsx! { button { class: "button", onclick: move |_| asks_why.toggle(), "{label}" } }),
            button { class: "button", class: if solution.is_some() { "primary" }, onclick: move |_| on_next.call(()),
                "{next}"
                if chip.is_some() && !is_key_moment {
                    Icon { path: icons::NEXT }
                }
            }
        }
    }
}
