//! One position in which to find a better move than the one played.

use std::rc::Rc;

use dioxus::prelude::*;
use shakmaty::Position;

use super::why::WhyView;
use crate::{
    chess::Game,
    exercise::{Cue, Exercise, MistakeSource},
    review::Moment,
    ui::{
        Route,
        exercise::{ExerciseScreen, game_board, game_head, next_button, phrasing, use_exercise},
        navigation::use_layer,
        widgets::{IconButton, icons},
        words::side_name,
    },
};

/// A side trip from a review. The better move has been on show, so practice does not count the answer.
#[component]
pub fn TryOnce(moment: Rc<Moment>, on_close: EventHandler) -> Element {
    use_layer(on_close);
    rsx! {
        MistakeView {
            title: t!("retry-title"),
            moment,
            back: Route::Games,
            menu: Some(rsx! { IconButton { icon: icons::CLOSE, label: t!("close"), onclick: on_close.into_closure() } }),
            on_next: on_close,
        }
    }
}

#[component]
pub fn MistakeView(
    title: String,
    /// The place in a round.
    counter: Option<String>,
    moment: Rc<Moment>,
    back: Route,
    #[props(!optional)] menu: Option<Element>,
    #[props(default)] on_cue: EventHandler<Cue>,
    on_next: EventHandler,
) -> Element {
    let start = || Exercise::<Game>::new(Rc::new(MistakeSource(Moment::clone(&moment), phrasing())));
    let running = use_exercise(start, move |cue| on_cue.call(cue));
    let mut asks_why = use_signal(|| false);
    let (mover, is_in_round) = (moment.position().turn(), counter.is_some());
    if asks_why() {
        return rsx! { WhyView { moment, orientation: mover, reader: Some(mover), on_close: move |()| asks_why.set(false) } };
    }
    let class = if is_in_round { "review exercise" } else { "review exercise detour" };
    rsx! {
        ExerciseScreen {
            running,
            title,
            back,
            class,
            menu,
            board: game_board(running, mover, false),
            head: game_head(mover, t!("exercise-to-move", side = side_name(mover)), counter),
            why: Some(rsx! { button { class: "button", onclick: move |_| asks_why.set(true), {t!("why-title")} } }),
            if is_in_round {
                {next_button(running.is_solved(), on_next)}
            } else {
                button { class: "button", class: if running.is_solved() { "primary" }, onclick: move |_| on_next.call(()), {t!("back")} }
            }
        }
    }
}
