//! A round of positions in which to find a better move than the one played.

use std::rc::Rc;

use dioxus::prelude::*;

use super::exercise::Exercise;
use crate::{
    review::Moment,
    ui::{
        Route,
        hooks::KeepAwake,
        widgets::{Empty, IconButton, Page, icons},
    },
};

/// `children` are the ways on from the end of the round.
#[component]
pub fn Round(
    title: String,
    moments: Vec<Moment>,
    back: Route,
    on_remove: Option<EventHandler<Moment>>,
    children: Element,
) -> Element {
    let mut index = use_signal(|| 0);
    let mut unaided = use_signal(|| 0_usize);
    let total = moments.len();
    let Some(moment) = moments.get(index()).cloned().map(Rc::new) else {
        return rsx! {
            Page { title, back,
                Empty {
                    icon: icons::STAR,
                    title: t!("exercise-finished"),
                    text: t!("exercise-tally", unaided = unaided(), total = total),
                    {children}
                }
            }
        };
    };
    let remove = on_remove.map(|on_remove| {
        let moment = moment.clone();
        let onclick = move |()| {
            on_remove.call(Moment::clone(&moment));
            index += 1;
        };
        rsx! { IconButton { icon: icons::TRASH, label: t!("practice-remove"), onclick } }
    });
    rsx! {
        KeepAwake {}
        // A list of one, so that the key gives each position a fresh start.
        for number in [index() + 1] {
            Exercise {
                key: "{number}",
                title: title.clone(),
                counter: Some(t!("exercise-counter", number = number, total = total)),
                moment: moment.clone(),
                back: back.clone(),
                menu: remove.clone(),
                on_next: move |was_unaided| {
                    unaided += usize::from(was_unaided);
                    index += 1;
                },
            }
        }
    }
}
