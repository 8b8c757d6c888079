//! A unit's test: a round of fresh positions, and whether it was passed.

use dioxus::prelude::*;

use super::{
    frame::{open, way_on},
    pictures::stars,
};
use crate::{
    exercise::{Round, Topic},
    learn::{LevelId, test_stars},
    ui::{
        Route,
        reading::Sentence,
        training::RoundScreen,
        widgets::{Mood, Page},
        words::unit_name,
    },
};

#[component]
pub fn UnitTest(id: LevelId) -> Element {
    let title = t!("unit-test-of", unit = unit_name(id));
    let ending = move |round: Round| {
        let (unaided, total) = (round.unaided(), round.tasks.len());
        let won = test_stars(unaided, total);
        rsx! {
            Page { title: unit_name(id), back: Route::Learn(None), class: "tested",
                div { class: "won", {stars(won.map_or(0, |won| won.0))} }
                h2 { {t!(if won.is_some() { "unit-passed" } else { "unit-not-yet" })} }
                Sentence {
                    text: t!(if won.is_some() { "unit-passed-text" } else { "unit-not-yet-text" }, unaided = unaided, total = total),
                    ole: Some(if won.is_some() { Mood::Glad } else { Mood::Calm }),
                }
                if won.is_none() {
                    button { class: "button primary large", onclick: move |_| open(id.first()), {t!("unit-see-again")} }
                }
                {id.next().map(|next| way_on(next, won.is_some()))}
            }
        }
    };
    rsx! { RoundScreen { topic: Topic::Test(id), title, back: Route::Learn(None), ending } }
}
