//! A round of the player's own positions and of puzzles.

use dioxus::prelude::*;

use super::puzzles::{FetchingPuzzles, NoPuzzles};
use crate::{
    browser::page,
    exercise::{Cue, Round, Task, Topic, has_puzzles},
    services::{library::library, training, trash::trash},
    ui::{
        Route,
        hooks::KeepAwake,
        navigation::use_remembered,
        openings::RepertoireScreen,
        progress::{game_name, weakness_name},
        review::TaskView,
        widgets::{Empty, IconButton, Page, delete_with_undo, icons},
    },
};

/// The daily round, or one on a weakness.
#[component]
pub fn MixedRound(topic: Topic) -> Element {
    let (title, back) = match topic {
        Topic::About(weakness) => (weakness_name(weakness), Route::Progress),
        _ => (t!("daily-title"), Route::Practice),
    };
    rsx! {
        RoundScreen { topic, title, back: back.clone(),
            button { class: "button primary", onclick: move |_| back.clone().go_back_or(), {t!("daily-done")} }
            {more_puzzles()}
        }
    }
}

/// A day without a round costs nothing, and is not mentioned.
pub fn daily_detail(round: Option<&Round>) -> String {
    match round {
        Some(round) if round.is_done_for(page::today()) => t!("daily-finished"),
        Some(round) if round.place() > 0 && round.is_current(Topic::Daily, page::today()) => {
            t!("train-daily-place", number = round.place() + 1, total = round.tasks.len())
        }
        _ => t!("train-daily"),
    }
}

fn more_puzzles() -> Element {
    rsx! { a { class: "button", href: Route::Puzzles(None).href(), {t!("puzzles-more")} } }
}

/// For each task, the game that it is from. It is empty for a puzzle.
async fn origins_of(round: &Round) -> Vec<String> {
    let mut origins = Vec::new();
    for task in &round.tasks {
        let game = if let Task::Own(moment) = task { library().game_of(moment).await.zip(Some(moment)) } else { None };
        origins.push(game.map_or_else(String::new, |(game, moment)| {
            let date = game.source.date_played(game.date, || page::local_date(game.created));
            game_name(&game.players[!moment.pair().mover], date)
        }));
    }
    origins
}

/// `children` are the ways on from the end of the round.
#[component]
pub fn RoundScreen(
    topic: Topic,
    /// For a topic that does not draw its own.
    #[props(default)]
    given: Vec<Task>,
    title: String,
    back: Route,
    /// In place of the tally and `children`.
    ending: Option<Callback<Round, Element>>,
    children: Element,
) -> Element {
    // A reload shows the same round, even if it is over or the day has changed. Practice opens on its own page.
    let mut has_begun = use_remembered("round", || false);
    let mut round = use_signal(|| None::<Round>);
    let given = use_hook(|| CopyValue::new(given));
    let mut origins = use_signal(Vec::new);
    let show = move |opened: Round| async move {
        if topic != Topic::Retry {
            origins.set(origins_of(&opened).await);
        }
        round.set(Some(opened));
    };
    use_future(move || async move {
        let is_return = *has_begun.peek() && topic != Topic::Practice;
        show(training::open(topic, given.cloned(), is_return).await).await;
        has_begun.set(true);
    });
    let Some(now) = round() else { return rsx! { FetchingPuzzles { title, back } } };
    let (place, total) = (now.place(), now.tasks.len());
    let Some(task) = now.task() else {
        let again = move |_| async move {
            round.set(None);
            show(training::begin(topic, Vec::new()).await).await;
        };
        if let Some(ending) = ending.filter(|_| total > 0) {
            return ending(now);
        }
        return match topic {
            _ if total > 0 => rsx! {
                Page { title, back,
                    Empty { icon: icons::STAR, title: t!("exercise-finished"), text: t!("exercise-tally", unaided = now.unaided(), total = total),
                        {children}
                        if topic == Topic::Daily {
                            button { class: "button quiet", onclick: again, {t!("daily-again")} }
                        }
                    }
                }
            },
            Topic::Repertoire(_) => rsx! { RepertoireScreen {} },
            Topic::About(weakness) if weakness.reason().is_some() && !has_puzzles(weakness) => rsx! {
                Page { title, back,
                    Empty { icon: icons::TARGET, title: t!("practice-empty"), text: t!("practice-none-about"), {more_puzzles()} }
                }
            },
            _ => rsx! { NoPuzzles {} },
        };
    };
    let mut change = move |change: &dyn Fn(&mut Round, &Task)| {
        let Some(round) = &mut *round.write() else { return };
        if let Some(task) = round.tasks.get(place).cloned() {
            change(round, &task);
            training::save(topic, round);
        }
    };
    let on_cue = move |cue| match cue {
        Cue::FirstTry { is_unaided } => change(&|round, task| {
            if round.answer(place, is_unaided) {
                training::note_first_try(task, is_unaided);
            }
        }),
        // It stays on the screen until «Neste», but is behind one who leaves in another way.
        Cue::Solved { .. } => {
            if let Some(mut left) = round.peek().clone() {
                left.leave(place, page::today());
                library().save_round(topic, left);
            }
        }
        Cue::Moved { .. } => {}
    };
    let mut on_next = move |()| {
        change(&|round, task| {
            if round.leave(place, page::today()) {
                training::note_skip(task);
            }
        });
    };
    let menu = match task {
        Task::Own(moment) if topic != Topic::Retry => {
            let moment = moment.clone();
            let onclick = move |()| {
                let moment = moment.clone();
                delete_with_undo(t!("practice-removed"), async move { trash().delete_card(&moment).await });
                on_next(());
            };
            Some(rsx! { IconButton { icon: icons::TRASH, label: t!("practice-remove"), onclick } })
        }
        _ => None,
    };
    let chip = t!("exercise-counter", number = place + 1, total = total);
    let origin = origins.read().get(place).cloned().unwrap_or_default();
    let view =
        rsx! { TaskView { key: "{place}", title, task: task.clone(), chip, origin, back, menu, on_cue, on_next } };
    rsx! {
        KeepAwake {}
        // A list of one, so that the key gives each position a fresh start.
        {[view].into_iter()}
    }
}
