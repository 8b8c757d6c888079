//! One puzzle on the board.

use std::rc::Rc;

use dioxus::prelude::*;

use crate::{
    chess::Game,
    exercise::{Cue, Exercise, PuzzleSource},
    play::ladder::Experience,
    puzzles::{Listing, Theme},
    services::settings::settings,
    ui::{
        Route,
        exercise::{ExerciseScreen, game_board, game_head, next_button, phrasing, use_exercise},
        words::side_key,
    },
};

pub fn theme_name(theme: Theme) -> String {
    t!("puzzle-theme", theme = theme.name())
}

#[component]
pub fn PuzzleView(
    title: String,
    chip: String,
    listing: Listing,
    back: Route,
    menu: Option<Element>,
    on_cue: EventHandler<Cue>,
    on_next: EventHandler,
) -> Element {
    let puzzle = use_hook(|| Rc::new(listing.puzzle().unwrap_or_default()));
    let start = || {
        let idea = Some(listing.theme).filter(|_| settings().peek().experience != Some(Experience::New));
        Exercise::<Game>::new(Rc::new(PuzzleSource { puzzle: (*puzzle).clone(), idea, phrasing: phrasing() }))
    };
    let running = use_exercise(start, move |cue| on_cue.call(cue));
    let mut shows_reason = use_signal(|| false);
    let (solver, is_solved) = (puzzle.solver(), running.is_solved());
    let heading = if is_solved { theme_name(listing.theme) } else { t!("puzzle-you-are", side = side_key(solver)) };
    let why = is_solved.then(|| {
        rsx! {
            button { class: "button", onclick: move |_| shows_reason.toggle(),
                {t!(if shows_reason() { "puzzle-show-end" } else { "puzzle-show-why" })}
            }
        }
    });
    rsx! {
        ExerciseScreen {
            running,
            title,
            back,
            class: "review exercise",
            menu,
            board: game_board(running, solver, shows_reason()),
            head: game_head(solver, heading, Some(chip)),
            why,
            {next_button(is_solved, on_next)}
        }
    }
}
