//! Reading a game and its review for a screen.

use std::rc::Rc;

use dioxus::prelude::*;

use crate::{
    library::{GameId, GameRecord, Summary},
    link::BoardLink,
    review::Review,
    services::reviews::reviews,
    ui::{
        Route,
        library::LoadFailure,
        widgets::{Empty, Page, icons},
    },
};

type Reviewed = (Rc<GameRecord>, Rc<Review>);

/// The game with its review so far, which is started if it is not done, or else what to show in their place.
pub fn use_reviewed(id: GameId) -> Result<Reviewed, Element> {
    let reviews = reviews();
    let loaded = use_resource(move || async move {
        let (record, review) = reviews.load(id).await?;
        let reviewed = (Rc::new(record), Rc::new(review));
        if !reviewed.0.in_play() && reviewed.0.sheet.game.plies() > 0 {
            reviews.watch(id, reviewed.1.clone());
        }
        Ok(reviewed)
    });
    let (record, review) = loaded.cloned().ok_or_else(|| rsx! {})?.map_err(|error| rsx! { LoadFailure { error } })?;
    let (title, text, route, action) = if record.in_play() {
        ("review-in-play", "review-in-play-why", Route::Game(record.id), "review-to-game")
    } else if record.sheet.game.plies() == 0 && Summary::of(&record).is_position() {
        return Err(rsx! { Redirect { to: BoardLink::of_stored(id, None, None).route() } });
    } else if record.sheet.game.plies() == 0 {
        ("review-no-moves", "review-no-moves-why", Route::Games, "review-to-games")
    } else {
        return Ok((record, reviews.watched().unwrap_or(review)));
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
fn Redirect(to: Route) -> Element {
    use_effect(move || to.clone().replace());
    rsx! {}
}
