//! Opening a game's review, and starting it if it is not done.

use std::rc::Rc;

use super::{Reviews, overview::Overview, reviews};
use crate::{
    library::{GameId, GameRecord},
    review::Review,
    ui::{
        Route,
        engine::{EngineGate, engine},
        hooks::KeepAwake,
        library::LoadFailure,
        widgets::{Empty, Page, icons},
    },
};
use dioxus::prelude::*;

type Reviewed = (Rc<GameRecord>, Rc<Review>);

/// The game that a link names, with its review, or else what to show in their place. `on_open` is
/// called once, if the game can be reviewed.
pub(super) fn use_reviewed(id: &str, on_open: fn(Reviews, Reviewed)) -> Result<Reviewed, Element> {
    let (reviews, id) = (reviews(), GameId::from_link(id));
    let loaded = use_resource(move || async move {
        let (record, review) = reviews.load(id).await?;
        let reviewed = (Rc::new(record), Rc::new(review));
        if !reviewed.0.in_play() && reviewed.0.sheet.game.plies() > 0 {
            on_open(reviews, reviewed.clone());
        }
        Ok(reviewed)
    });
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
    let (reviews, engine) = (reviews(), engine());
    let (record, stored) = match use_reviewed(&id, |reviews, (record, review)| reviews.watch(record.id, review)) {
        Ok(reviewed) => reviewed,
        Err(instead) => return instead,
    };
    let review = reviews.watched().unwrap_or(stored);
    let unfinished = if reviews.is_running(record.id) { "running" } else { "stopped" };
    let state = if review.is_done() { "done" } else { unfinished };
    rsx! {
        div { "data-review": state,
            KeepAwake {}
            if review.is_blank() && !engine.is_on_device() {
                Page { title: t!("review-title"), EngineGate {} }
            } else {
                Overview { record, review }
            }
        }
    }
}
