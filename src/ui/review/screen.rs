//! Opening a game's review, and starting it if it is not done.

use dioxus::prelude::*;

use super::{overview::Overview, use_reviews};
use crate::{
    library::{GameId, GameRecord},
    review::Review,
    ui::{
        Route,
        engine::{EngineGate, use_engine},
        hooks::KeepAwake,
        library::LoadFailure,
        widgets::{Empty, Page, icons},
    },
};

/// The game that a link names, with its review, or else what to show in their place.
pub(super) fn use_reviewed(id: String) -> Result<(GameRecord, Review), Element> {
    let reviews = use_reviews();
    let loaded = use_resource(move || reviews.load(GameId::from_link(&id)));
    let (record, review) = loaded.cloned().ok_or_else(|| rsx! {})?.map_err(|error| rsx! { LoadFailure { error } })?;
    let (title, text, route, action) = if record.in_play() {
        ("review-in-play", "review-in-play-why", Route::Game(record.id.to_string()), "review-to-game")
    } else if record.sheet.game.plies() == 0 {
        ("review-no-moves", "review-no-moves-why", Route::Games, "review-to-games")
    } else {
        return Ok((record, review));
    };
    Err(rsx! {
        Page { title: t!("review-title"),
            Empty { icon: icons::CURVE, title: t!(title), text: t!(text), alert: true,
                a { class: "button primary", href: route.href(), {t!(action)} }
            }
        }
    })
}

#[component]
pub fn ReviewScreen(id: String) -> Element {
    match use_reviewed(id) {
        Ok((record, stored)) => rsx! { Opened { record, stored } },
        Err(instead) => instead,
    }
}

#[component]
fn Opened(record: GameRecord, stored: Review) -> Element {
    let (mut reviews, id) = (use_reviews(), record.id);
    use_hook(|| {
        reviews.watched.set(Some((id, stored.clone())));
        if !stored.is_done() {
            reviews.start(id);
        }
    });
    let review = use_memo(move || match &*reviews.watched.read() {
        Some((watched, review)) if *watched == id => review.clone(),
        _ => stored.clone(),
    });
    let is_done = use_memo(move || review.read().is_done());
    let is_blank = use_memo(move || review.read().is_blank());
    let is_queued = use_memo(move || reviews.state(id).is_some() && reviews.failure().is_none());
    let has_engine = use_engine().is_on_device();
    let state = if is_done() {
        "done"
    } else if is_queued() {
        "running"
    } else {
        "stopped"
    };
    rsx! {
        div { "data-review": state,
            KeepAwake {}
            if is_blank() && !has_engine {
                Page { title: t!("review-title"), EngineGate {} }
            } else {
                Overview { record, review }
            }
        }
    }
}
