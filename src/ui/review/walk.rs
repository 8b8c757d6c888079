//! The key moments in turn: first what the reader would play, then what happened.

use std::rc::Rc;

use dioxus::prelude::*;
use serde::{Deserialize, Serialize};
use shakmaty::Position;

use super::{
    explanation::{better_move, error_shapes, explanation, mark_chip, plies_shown},
    task::TaskView,
    why::WhyView,
    wording::move_label,
};
use crate::{
    exercise::Task,
    library::GameId,
    review::{Moment, Review, why::Why},
    services::reviews::reviews,
    text::Naming,
    ui::{
        Route,
        board::{Board, Shown},
        navigation::use_layer,
        widgets::{BoardLayout, Icon, IconButton, Notice, Tone, icons},
        words::numbered,
    },
};

/// It keeps the moments that it began with, whatever a running review finds meanwhile.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Walk {
    pub plies: Vec<usize>,
    pub place: usize,
    /// The answer is on the screen.
    pub is_answered: bool,
}

impl Walk {
    pub const fn at(plies: Vec<usize>, place: usize) -> Walk {
        Walk { plies, place, is_answered: false }
    }

    /// `None` after the last moment.
    pub fn onward(self) -> Option<Walk> {
        (self.place + 1 < self.plies.len()).then(|| Walk::at(self.plies, self.place + 1))
    }
}

/// Stockfish's, on a key moment. Once known, it stays while the moment is on the screen.
#[derive(Clone)]
enum LastWord {
    Awaited,
    Confirmed(Rc<Moment>),
    /// The engine is not there to confirm it, so it is told and not asked.
    Provisional(Rc<Moment>),
    NoError,
}

/// `on_answer` gets the ply whose answer is asked for.
#[component]
pub fn WalkView(
    id: GameId,
    review: Rc<Review>,
    walk: Walk,
    naming: Naming,
    on_answer: EventHandler<usize>,
    on_next: EventHandler,
    on_close: EventHandler,
) -> Element {
    use_layer(on_close);
    let stop = walk.plies.get(walk.place).copied().map(|ply| {
        let (chip, is_last) = (
            t!("exercise-counter", number = walk.place + 1, total = walk.plies.len()),
            walk.place + 1 == walk.plies.len(),
        );
        rsx! { KeyMoment { key: "{ply}", id, review, ply, chip, is_last, naming, is_answered: walk.is_answered, on_answer, on_next, on_close } }
    });
    // A list of one, so that the key gives each moment a fresh start.
    rsx! { {stop.into_iter()} }
}

async fn confirmed(id: GameId, review: Rc<Review>, ply: usize) -> LastWord {
    let found = match reviews().confirm(id, ply).await {
        Ok(moment) => moment
            .filter(|it| it.pair().mark().is_some() || review.loses_queen(ply))
            .map(|it| LastWord::Confirmed(Rc::new(it))),
        Err(_) if review.judgement(ply).is_some_and(|judged| judged.is_provisional()) => {
            review.error(ply).map(|it| LastWord::Provisional(Rc::new(it)))
        }
        Err(_) => review.error(ply).map(|it| LastWord::Confirmed(Rc::new(it))),
    };
    found.unwrap_or(LastWord::NoError)
}

#[component]
fn KeyMoment(
    id: GameId,
    review: Rc<Review>,
    ply: usize,
    chip: String,
    is_last: bool,
    naming: Naming,
    is_answered: bool,
    on_answer: EventHandler<usize>,
    on_next: EventHandler,
    on_close: EventHandler,
) -> Element {
    let mut last_word = use_signal(|| {
        let is_confirmed = review.judgement(ply).is_some_and(|judged| !judged.is_provisional());
        let moment = review.error(ply).filter(|it| is_confirmed && it.next_check().is_none());
        moment.map_or(LastWord::Awaited, |it| LastWord::Confirmed(Rc::new(it)))
    });
    use_hook(|| {
        let review = review.clone();
        matches!(*last_word.peek(), LastWord::Awaited)
            .then(|| spawn(async move { last_word.set(confirmed(id, review, ply).await) }))
    });
    let mut asks_why = use_signal(|| false);

    let (game, title, now) = (review.game(), t!("review-moments"), last_word());
    let (before, Some(played)) = (game.position_at(ply), game.move_into(ply + 1)) else { return rsx! {} };
    let (orientation, written) = (before.turn(), numbered(before, played));
    let menu = rsx! { IconButton { icon: icons::CLOSE, label: t!("close"), onclick: on_close.into_closure() } };
    let moment = match &now {
        LastWord::Confirmed(moment) if !is_answered => {
            let (task, on_next) = (Task::Own(Moment::clone(moment)), move |()| on_answer.call(ply));
            return rsx! { TaskView { title, task, chip, is_key_moment: true, back: Route::Games, menu: Some(menu), on_next } };
        }
        LastWord::Confirmed(moment) | LastWord::Provisional(moment) => Some(moment),
        LastWord::Awaited | LastWord::NoError => None,
    };
    if let Some(moment) = moment.filter(|_| asks_why()).cloned() {
        return rsx! { WhyView { moment, orientation, naming, on_close: move |()| asks_why.set(false) } };
    }
    let answer = moment.map(|moment| (moment, Why::of(moment)));
    let shown = Shown::of(game, ply + answer.as_ref().map_or(0, |(_, why)| plies_shown(why)));
    let shapes = answer.as_ref().map(|(moment, why)| error_shapes(moment, why)).unwrap_or_default();
    let is_awaited = matches!(now, LastWord::Awaited);
    rsx! {
        BoardLayout {
            title,
            class: "review exercise detour",
            menu,
            board: rsx! { Board { shown, orientation, shapes } },
            panel: rsx! {
                div { class: "verdict-head",
                    h2 { if is_awaited { {move_label(before)} } else { "{written}" } }
                    {moment.and_then(|it| it.pair().mark()).map(mark_chip)}
                    if matches!(now, LastWord::Provisional(_)) {
                        span { class: "hint", {t!("review-provisional")} }
                    }
                    span { class: "grow" }
                    span { class: "chip", "{chip}" }
                }
                if let Some((moment, why)) = &answer {
                    div { class: "answer",
                        {explanation(moment, why, &naming)}
                        {better_move(moment)}
                    }
                } else if is_awaited {
                    Notice { tone: Tone::Info, {t!("walk-confirming")} }
                } else {
                    Notice { tone: Tone::Good, {t!("walk-no-error")} }
                }
            },
            actions: rsx! {
                if moment.is_some() {
                    button { class: "button", onclick: move |_| asks_why.set(true), {t!("why-title")} }
                }
                button { class: "button", class: if !is_awaited { "primary" }, onclick: move |_| on_next.call(()),
                    if is_awaited {
                        {t!("exercise-skip")}
                    } else if is_last {
                        {t!("walk-done")}
                    } else {
                        {t!("exercise-next")}
                        Icon { path: icons::NEXT }
                    }
                }
            },
        }
    }
}
