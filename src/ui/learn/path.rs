//! The units as a path, in chapters. Nothing on it is locked.

use dioxus::prelude::*;

use super::pictures::{first_friend, stars};
use crate::{
    browser::page,
    learn::LevelId,
    library::lessons::Earned,
    next_step::next_level,
    services::{library::Library, settings::settings},
    ui::{Route, emblem::emblem, hooks::use_stored, widgets::Page, words::unit_name},
};

#[component]
pub fn PathScreen() -> Element {
    let Some(earned) = use_stored(Library::earned).cloned() else { return rsx! {} };
    let next = next_level(&earned, &settings().read(), page::now());
    let show_next = |_| {
        spawn(async {
            page::after_paint().await;
            page::find(".stage[aria-current]").inspect(|stage| stage.scroll_into_view_with_bool(false));
        });
    };
    let firsts = Vec::from_iter(LevelId::firsts());
    rsx! {
        Page { title: t!("learn-title"), back: Route::Practice,
            for chapter in firsts.chunk_by(|_, later| later.unit().chapter.is_none()) {
                h2 { class: "chapter", {t!("unit-chapter", chapter = chapter[0].unit().chapter.unwrap_or_default())} }
                ol { class: "path", onmounted: show_next,
                    for &first in chapter {
                        {stop(first, &earned, next.filter(|next| next.first() == first))}
                    }
                }
                if chapter.iter().any(|first| first.siblings().any(LevelId::ends_mate)) {
                    {first_friend()}
                }
            }
        }
    }
}

/// `next` is the person's next level, if it is in this unit.
fn stop(first: LevelId, earned: &Earned, next: Option<LevelId>) -> Element {
    let unfinished = first.siblings().find(|&id| earned.stars(id) == 0);
    let due = first.test().filter(|&test| earned.is_due(test, page::now()));
    rsx! {
        li {
            a {
                class: "stage",
                class: if unfinished.or(due).is_none() { "finished" },
                aria_current: if next.is_some() { "step" },
                href: Route::Learn(Some(next.or(due).or(unfinished).unwrap_or(first))).href(),
                {emblem(first)}
                span {
                    strong { {unit_name(first)} }
                    if !first.siblings().all(|id| id.lesson().is_starless()) {
                        {stars(earned.unit_stars(first))}
                    }
                    if due.is_some() {
                        span { class: "chip tone-warn", {t!("unit-due")} }
                    }
                }
            }
        }
    }
}
