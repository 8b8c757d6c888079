//! The stages as a path. Nothing on it is locked.

use dioxus::prelude::*;

use super::pictures::{emblem, first_friend, stars};
use crate::{
    browser::page,
    learn::LevelId,
    services::library::Library,
    ui::{Route, hooks::use_stored, widgets::Page},
};

#[component]
pub fn PathScreen() -> Element {
    let Some(earned) = use_stored(Library::earned).cloned() else { return rsx! {} };
    let next = earned.first_unfinished(LevelId::all());
    let show_next = |_| {
        spawn(async {
            page::after_paint().await;
            page::find(".stage[aria-current]").inspect(|stage| stage.scroll_into_view_with_bool(false));
        });
    };
    rsx! {
        Page { title: t!("learn-title"), back: Route::Practice,
            ol { class: "path", onmounted: show_next,
                for first in LevelId::all().filter(|id| id.place == 0) {
                    li {
                        a {
                            class: "stage",
                            class: if earned.first_unfinished(first.siblings()).is_none() { "finished" },
                            aria_current: if first.siblings().any(|id| Some(id) == next) { "step" },
                            href: Route::Learn(Some(earned.first_unfinished(first.siblings()).unwrap_or(first))).href(),
                            {emblem(first.stage())}
                            span {
                                strong { {t!("learn-stage", stage = first.stage().key)} }
                                // The mean, rounded down, so that three means all.
                                {stars(first.siblings().map(|id| earned.stars(id)).sum::<u8>() / first.stage().levels.len() as u8)}
                            }
                        }
                    }
                }
            }
            {first_friend()}
        }
    }
}
