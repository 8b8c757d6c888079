//! The home screen's main action for someone who has yet to learn how the men move.

use dioxus::prelude::*;

use crate::{
    learn::LevelId,
    ui::{
        Route,
        widgets::{Icon, icons},
    },
};

#[component]
pub fn NextLesson(id: LevelId) -> Element {
    let is_first = LevelId::all().next() == Some(id);
    rsx! {
        section { class: "challenge",
            span { class: "piece white knight" }
            div {
                h2 { {t!("learn-title")} }
                p { {t!("home-learn-detail")} }
            }
            a { class: "button primary large", href: Route::Learn(Some(id)).href(),
                Icon { path: icons::STAR }
                {t!(if is_first { "home-learn-begin" } else { "home-learn-on" })}
            }
        }
    }
}
