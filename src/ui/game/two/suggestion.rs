//! The terms that the app guesses are fair.

use dioxus::prelude::*;
use shakmaty::Color;

use super::{
    pair::{Pair, name},
    seat::handicap,
};
use crate::{
    library::people::PersonId,
    play::{Terms, ladder::rungs},
    services::{as_person, library::library, settings::settings},
    ui::widgets::{Icon, icons},
};

/// Where they stand on the ladder, unless they have neither told their level nor played there.
pub async fn rung_of(person: PersonId) -> Option<i32> {
    let (library, settings) = as_person(person, || (library(), settings()))?;
    let statistics = library.statistics().await;
    let settings = settings.peek();
    let suggested =
        (settings.experience.is_some() || !statistics.is_empty()).then(|| statistics.suggestion(&settings).opponent)?;
    rungs().iter().position(|&rung| rung == suggested)?.try_into().ok()
}

#[component]
pub fn Suggested(pair: Pair, terms: Terms, is_taken: bool, on_take: EventHandler) -> Element {
    let line = |side: Color| {
        let control = terms.clock[side].filter(|_| terms.clock.white != terms.clock.black);
        let time = control.map(|control| t!("two-minutes", minutes = control.minutes));
        let parts = Vec::from_iter(handicap(terms, side).into_iter().chain(time));
        (!parts.is_empty()).then(|| (name(&pair, side), parts.join(" · ")))
    };
    let lines = Vec::from_iter(Color::ALL.into_iter().filter_map(line));
    rsx! {
        section { class: "suggested", aria_label: t!("two-suggestion"),
            div { class: "grow",
                if lines.is_empty() {
                    p { b { {t!("two-even")} } }
                }
                for (name, parts) in lines {
                    p {
                        b { "{name}: " }
                        "{parts}"
                    }
                }
                p { class: "hint", {t!("two-guess")} }
            }
            button { class: "button", class: if is_taken { "quiet" }, onclick: move |_| on_take.call(()),
                if is_taken {
                    Icon { path: icons::CHECK }
                }
                {t!(if is_taken { "two-taken" } else { "two-take" })}
            }
        }
    }
}
