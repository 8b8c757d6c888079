//! «Oppgaver»: one puzzle after another, at the solver's level.

use std::rc::Rc;

use dioxus::prelude::*;

use crate::{
    exercise::{Cue, Task},
    puzzles::{Collection, Listing, Solver, Theme},
    services::{
        library::Library,
        training::{collection, fresh_puzzles, note_first_try, note_skip, starting_skill},
    },
    ui::{
        Route,
        hooks::{KeepAwake, use_stored},
        navigation::use_remembered,
        review::TaskView,
        widgets::{DeadEnd, Dialog, IconButton, Page, Progress, ReloadButton, icons},
    },
};

#[component]
pub fn PuzzlesScreen(#[props(!optional)] theme: Option<Theme>) -> Element {
    let (collection, solver) =
        (use_resource(|| async { collection().await.map(Rc::new) }), use_stored(Library::solver));
    let mut current = use_remembered("puzzle", String::new);
    let mut is_choosing = use_signal(|| false);
    let mut is_tried = use_signal(|| false);
    let task = move || Listing::parse(&current.peek()).map(Task::Puzzle);
    let on_cue = move |cue| {
        if let (Cue::FirstTry { is_unaided }, Some(task)) = (cue, task()) {
            is_tried.set(true);
            note_first_try(&task, is_unaided);
        }
    };
    let next = use_callback(move |()| {
        if !is_tried.replace(false) {
            task().inspect(note_skip);
        }
        spawn(async move {
            let Some(Some(collection)) = collection.peek().clone() else { return };
            let drawn = fresh_puzzles(&collection, &|it| theme.is_none_or(|theme| theme == it), 2).await;
            let other = drawn.iter().map(Listing::to_string).find(|line| *line != *current.peek());
            current.set(other.unwrap_or_default());
        });
    });
    use_effect(move || {
        if collection.read().is_some() && Listing::parse(&current.peek()).is_none() {
            next(());
        }
    });
    let (loaded, title) = (collection.read(), theme.map_or_else(|| t!("puzzles-title"), theme_name));
    let collection = match &*loaded {
        Some(Some(collection)) if theme.is_none_or(|theme| collection.count(theme) > 0) => collection,
        Some(_) => return rsx! { NoPuzzles {} },
        None => return rsx! { FetchingPuzzles { title, back: Route::Practice } },
    };
    let (Some(listing), Some(solver)) = (Listing::parse(&current.read()), &*solver.read()) else {
        return rsx! { FetchingPuzzles { title, back: Route::Practice } };
    };
    rsx! {
        KeepAwake {}
        // A list of one, so that the key gives each puzzle a fresh start.
        for listing in [listing] {
            TaskView {
                key: "{listing}",
                title: title.clone(),
                chip: t!("puzzles-your-level", level = solver.skill(starting_skill()).level()),
                task: Task::Puzzle(listing.clone()),
                back: Route::Practice,
                menu: Some(rsx! { IconButton { icon: icons::LIST, label: t!("puzzles-choose"), onclick: move |()| is_choosing.set(true) } }),
                on_cue,
                on_next: next,
            }
        }
        if is_choosing() {
            Dialog { title: t!("puzzles-choose"), on_close: move |()| is_choosing.set(false), {themes(collection, solver, theme)} }
        }
    }
}

fn theme_name(theme: Theme) -> String {
    t!("puzzle-theme", theme = theme.name())
}

fn themes(collection: &Collection, solver: &Solver, chosen: Option<Theme>) -> Element {
    let skill = solver.skill(starting_skill());
    let (label, (done, total)) = (t!("puzzles-your-level", level = skill.level()), skill.within_level());
    let offered = Theme::all().filter(|&theme| collection.count(theme) > 0).map(Some);
    rsx! {
        div { class: "themes",
            for theme in [None].into_iter().chain(offered) {
                button {
                    class: "button",
                    aria_current: theme == chosen,
                    onclick: move |_| Route::Puzzles(theme).replace(),
                    {theme.map_or_else(|| t!("puzzles-mixed"), theme_name)}
                }
            }
        }
        div { class: "solver",
            b { "{label}" }
            span { class: "hint", {t!("puzzles-solved", count = solver.solved())} }
            Progress { label: label.clone(), done: done.into(), total: total.into() }
            p { class: "hint", {t!("puzzles-level-means")} }
        }
    }
}

#[component]
pub fn FetchingPuzzles(title: String, back: Route) -> Element {
    rsx! {
        Page { title, back,
            p { class: "muted", role: "status", {t!("puzzles-fetching")} }
        }
    }
}

#[component]
pub fn NoPuzzles() -> Element {
    rsx! {
        DeadEnd { title: t!("puzzles-missing"), text: t!("puzzles-missing-why"), ReloadButton {} }
    }
}
