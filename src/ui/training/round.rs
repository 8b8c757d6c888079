//! A round of the player's own positions and of puzzles.

use std::rc::Rc;

use dioxus::prelude::*;
use serde::{Deserialize, Serialize};

use super::puzzle::PuzzleView;
use crate::{
    review::Moment,
    services::{training::Task, trash::trash},
    ui::{
        Route,
        hooks::KeepAwake,
        review::Exercise,
        widgets::{Empty, IconButton, Page, delete_with_undo, icons},
    },
};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    done: usize,
    unaided: usize,
}

/// `children` are the ways on from the end of the round.
#[component]
pub fn Round(
    title: String,
    tasks: Vec<Task>,
    tally: Signal<Tally>,
    back: Route,
    /// An own position can be taken out of practice.
    #[props(default)]
    can_remove: bool,
    children: Element,
) -> Element {
    let Tally { done, unaided } = tally();
    let total = tasks.len();
    let Some(task) = tasks.get(done) else {
        return rsx! {
            Page { title, back,
                Empty {
                    icon: icons::STAR,
                    title: t!("exercise-finished"),
                    text: t!("exercise-tally", unaided = unaided, total = total),
                    {children}
                }
            }
        };
    };
    let bin = |moment: &Moment| {
        let moment = moment.clone();
        let onclick = move |()| {
            let moment = moment.clone();
            delete_with_undo(t!("practice-removed"), async move { trash().delete_card(&moment).await });
            tally.write().done += 1;
        };
        rsx! { IconButton { icon: icons::TRASH, label: t!("practice-remove"), onclick } }
    };
    let on_next = move |was_unaided: bool| {
        tally.write().unaided += usize::from(was_unaided);
        tally.write().done += 1;
    };
    let (number, counter) = (done + 1, t!("exercise-counter", number = done + 1, total = total));
    let view = match task {
        Task::Own(moment) => rsx! {
            Exercise {
                key: "{number}",
                title,
                counter: Some(counter),
                moment: Rc::new(moment.clone()),
                back,
                menu: can_remove.then(|| bin(moment)),
                on_next,
            }
        },
        Task::Puzzle(listing) => rsx! {
            PuzzleView { key: "{number}", title, chip: counter, listing: listing.clone(), back, on_next }
        },
    };
    rsx! {
        KeepAwake {}
        // A list of one, so that the key gives each position a fresh start.
        {[view].into_iter()}
    }
}
