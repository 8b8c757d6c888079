//! What every level has around its board: the strip of its unit's levels, Ole, the stars and the way on.

use std::rc::Rc;

use dioxus::prelude::*;

use super::pictures::{first_friend, level_mark, stars};
use crate::{
    exercise::{Cue, Exercise, Source, Status, Steppable},
    learn::{Goal, Lesson, Level, LevelId, Stars},
    services::library::{Library, library},
    ui::{
        Route,
        exercise::{ExerciseScreen, RunningExercise, use_exercise},
        game::Celebration,
        hooks::use_stored,
        reading::ReadingSwitch,
        widgets::{Action, Icon, icons},
        words::unit_name,
    },
};

pub fn open(id: LevelId) {
    Route::Learn(Some(id)).replace();
}

/// The whole screen of a level.
pub fn use_lesson<B: Steppable>(
    id: LevelId,
    source: impl Fn() -> Rc<dyn Source<B>> + Copy + 'static,
    board: impl FnOnce(RunningExercise<B>) -> Element,
) -> Element {
    let start = move || if id.is_shown() { Exercise::new(source()).demonstrated() } else { Exercise::new(source()) };
    let is_game = matches!(id.lesson(), Lesson::Rule(Level { goal: Goal::Race, .. }));
    let mut won = use_signal(|| 0);
    let running = use_exercise(start, move |cue| {
        let earned = match cue {
            Cue::Solved { moves, slips } => id.lesson().stars(moves, slips),
            // A small game that is played out and lost must not bar the path.
            Cue::FirstTry { is_unaided: false } if is_game => Stars(1),
            _ => return,
        };
        library().note_stars(id, earned);
        won.set(earned.0);
    });
    let restart = move || running.act(|exercise| *exercise = start());
    let earned = use_stored(Library::earned).cloned().unwrap_or_default();
    let (exercise, is_solved) = (running.exercise.read(), running.is_solved());
    let is_lost = matches!(exercise.status(), Status::Lost(_)) && exercise.is_at_rest();
    let is_cheered = is_solved && exercise.is_cheered();
    rsx! {
        ExerciseScreen {
            running,
            title: unit_name(id),
            back: Route::Learn(None),
            class: "lesson",
            has_ole: true,
            menu: Some(rsx! { ReadingSwitch {} }),
            top: rsx! {
                nav { class: "levels", aria_label: t!("learn-levels"),
                    for other in id.siblings() {
                        button { aria_current: other == id, onclick: move |_| open(other),
                            span { class: "visually-hidden",
                                if other.is_test() { {t!("unit-test")} } else { {t!("learn-level", number = other.place + 1)} }
                            }
                            {level_mark(other, earned.stars(other))}
                        }
                    }
                }
            },
            board: rsx! {
                {board(running)}
                if is_cheered && id.siblings().last() == Some(id) {
                    Celebration { beaten: None }
                }
            },
            head: rsx! {
                if is_cheered {
                    div { class: "won", {stars(won())} }
                }
            },
            if is_lost {
                button { class: "button primary large", onclick: move |_| restart(),
                    Icon { path: icons::UNDO }
                    {t!("learn-again")}
                }
            } else {
                Action { icon: icons::UNDO, label: t!("learn-again"), onclick: move |()| restart() }
            }
            match id.next() {
                Some(_) if is_solved && id.ends_mate() => first_friend(),
                Some(next) if is_solved || is_lost && is_game => way_on(next, is_solved),
                _ => rsx! {},
            }
        }
    }
}

pub fn way_on(next: LevelId, is_primary: bool) -> Element {
    rsx! {
        button { class: "button", class: if is_primary { "primary large" }, onclick: move |_| open(next),
            {t!("step-forward")}
            Icon { path: icons::NEXT }
        }
    }
}
