//! A game that this device referees: against a machine, or for two.

use std::rc::Rc;

use dioxus::prelude::*;
use gloo_timers::future::TimeoutFuture;
use shakmaty::{ByColor, Color, Move, Position};

use super::{
    GameView,
    dialogs::{HelpDialog, ResignDialog},
    opponent::{Stall, StallNotice, use_opponent},
    two::use_score,
};
use crate::{
    browser::page,
    chess::Millis,
    library::{GameId, GameRecord, Origin},
    link::NewGame,
    play::{Control, Scoresheet, Stamp, Terms, ladder::Experience},
    services::{
        library::{StoredGame, library},
        reviews::reviews,
        settings::settings,
    },
    ui::{
        Route,
        hooks::{use_listener, use_visible},
        library::LoadFailure,
        widgets::{Action, Confirm, Face, Icon, MenuItem, icons},
        words::{machine_name, player_name},
    },
};

#[component]
pub fn GameScreen(id: GameId) -> Element {
    let stored = use_hook(|| library().hold(id));
    use_resource(move || stored.follow());
    match stored.opened() {
        None => rsx! {},
        Some(Err(error)) => rsx! { LoadFailure { error } },
        // A game from a file or a room is there to be looked at, not played on.
        Some(Ok(record)) if record.origin != Origin::Device => {
            spawn(async move { Route::Review(id).replace() });
            rsx! {}
        }
        Some(Ok(record)) => rsx! {
            for revision in [record.revision] {
                LocalGame { key: "{revision.writer}-{revision.count}", stored, record: record.clone() }
            }
        },
    }
}

/// The sheet, saved whenever it is changed.
#[derive(Clone, Copy, PartialEq)]
struct SavedSheet {
    sheet: Signal<Scoresheet>,
    stored: StoredGame,
}

impl SavedSheet {
    fn change(mut self, change: impl FnOnce(&mut Scoresheet, Millis)) {
        change(&mut self.sheet.write(), page::steady_now());
        self.stored.save(&self.sheet.peek());
    }

    fn play(self, asked: Stamp, chosen: Move) {
        self.change(|sheet, now| _ = sheet.play(asked, chosen, now));
    }

    fn is_ticking(self) -> bool {
        self.sheet.peek().clock.as_ref().is_some_and(|clock| clock.running().is_some())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Asking {
    Resign,
    Draw,
    Help,
}

/// Starts the review's sketch as the game ends, and drops it if the end is taken back.
fn use_sketch(sheet: Signal<Scoresheet>, id: GameId) {
    let is_over = use_memo(move || sheet.read().can_be_reviewed());
    let mut was_over = use_hook(|| CopyValue::new(*is_over.peek()));
    use_effect(move || match (was_over.replace(is_over()), is_over()) {
        (false, true) => reviews().sketch(id),
        (true, false) => reviews().cancel(&[id]),
        _ => {}
    });
}

#[component]
fn LocalGame(stored: StoredGame, record: Rc<GameRecord>) -> Element {
    let saved = SavedSheet { sheet: use_signal(|| record.sheet.clone()), stored };
    let stall = use_signal(|| None);
    use_opponent(saved.sheet, stall, move |asked, chosen| saved.play(asked, chosen));
    use_timekeeping(saved, record.clone(), stall);
    use_sketch(saved.sheet, record.id);
    let mut asking = use_signal(|| None);
    let close = move |()| asking.set(None);

    let sheet = saved.sheet.read();
    let score = use_score(&record, &sheet);
    let own = sheet.machine_side().map(|machine| !machine);
    let turn = sheet.game.position().turn();
    let is_live = sheet.verdict.is_none();
    let next =
        sheet.next_opponent().map(|next| (next, NewGame { opponent: Some(next), ..NewGame::after(&sheet) }.route()));
    // Someone who cannot read taps the green button, and has no use for a review.
    let beginners_next = next.clone().filter(|_| settings().read().experience == Some(Experience::New));
    // A result is final, so the way back from stalemating a machine is a new game from the move before.
    let way_back = (own == Some(!turn) && sheet.game.position().is_stalemate()).then(|| {
        let start = Some(sheet.game.position_at(sheet.game.plies().saturating_sub(1)).clone());
        NewGame { start, clock: None, ..NewGame::after(&sheet) }.route()
    });
    let leads_to_review = beginners_next.is_none() && way_back.is_none();
    let again = move |()| NewGame::after(&saved.sheet.peek()).route().replace();
    let names = ByColor::new_with(|side| player_name(&sheet.players[side], side, None));
    let is_face_to_face = own.is_none() && settings().read().face_to_face;
    let terms = Terms::of(&sheet);
    let changes_colours = own.is_none() && (terms != terms.swapped() || sheet.people.white != sheet.people.black);
    rsx! {
        GameView {
            is_face_to_face,
            score,
            bottom: sheet.own_side.unwrap_or(Color::White),
            sheet: saved.sheet,
            title: t!(if own.is_some() { "chooser-title" } else { "two-title" }),
            control: own.map_or(Control::Both, Control::Side),
            notes: ByColor::new_with(|side| {
                let is_uncounted = sheet.players[side].is_machine() && sheet.is_from_a_position();
                if is_uncounted { t!("game-uncounted") } else { String::new() }
            }),
            on_move: move |chosen| {
                let asked = saved.sheet.peek().stamp();
                saved.play(asked, chosen);
            },
            notice: (stall.read().is_some() && sheet.is_machines_turn()).then(|| rsx! { StallNotice { stall } }),
            actions: rsx! {
                // It keeps its place when the game ends, since a loss is what sends a finger to it.
                Action {
                    icon: icons::UNDO,
                    label: t!("game-take-back"),
                    disabled: !sheet.can_take_back(),
                    onclick: move |()| saved.change(Scoresheet::take_back),
                }
                if is_live {
                    if own.is_some() {
                        Action { icon: icons::SEARCH, label: t!("game-analysis"), onclick: move |()| asking.set(Some(Asking::Help)) }
                    } else {
                        Action { icon: icons::DRAW, label: t!("game-offer-draw"), onclick: move |()| asking.set(Some(Asking::Draw)) }
                    }
                    Action { icon: icons::FLAG, label: t!("game-resign"), onclick: move |()| asking.set(Some(Asking::Resign)) }
                } else {
                    Action { icon: icons::PLAY, label: t!(if changes_colours { "two-rematch" } else { "game-again" }), onclick: again }
                    if let Some((next, route)) = next.filter(|_| beginners_next.is_none()) {
                        Action { icon: icons::LADDER, label: machine_name(next), onclick: move |()| route.clone().replace() }
                    }
                }
            },
            afterwards: rsx! {
                if sheet.can_be_reviewed() {
                    a { class: "button", class: if leads_to_review { "primary" }, href: Route::Review(record.id).href(),
                        if leads_to_review {
                            Icon { path: icons::CURVE }
                        }
                        {t!("game-review")}
                    }
                }
                if let Some(route) = way_back {
                    button { class: "button primary", onclick: move |_| route.clone().replace(),
                        Icon { path: icons::UNDO }
                        {t!("game-try-again")}
                    }
                }
                if let Some((machine, route)) = beginners_next.clone() {
                    button { class: "button primary", onclick: move |_| route.clone().replace(),
                        Face { machine }
                        {machine_name(machine)}
                    }
                }
            },
            menu: rsx! {
                if is_live && own.is_none() {
                    MenuItem { icon: icons::SEARCH, label: t!("game-analysis"), onclick: move |()| asking.set(Some(Asking::Help)) }
                }
                if own.is_none() {
                    MenuItem {
                        icon: icons::PEOPLE,
                        label: t!(if is_face_to_face { "two-side-by-side" } else { "two-face-to-face" }),
                        onclick: move |()| settings().change(|settings| settings.face_to_face = !is_face_to_face),
                    }
                }
                MenuItem {
                    icon: icons::PLUS,
                    label: t!("game-new"),
                    onclick: move |()| if own.is_some() { Route::Ole.go() } else { Route::TwoPlayers.go() },
                }
            },
            match asking().filter(|_| is_live) {
                None => rsx! {},
                Some(Asking::Resign) => rsx! {
                    ResignDialog {
                        own,
                        names,
                        turn,
                        plies: sheet.game.plies(),
                        on_resign: move |side| saved.change(|sheet, now| sheet.resign(side, now)),
                        on_close: close,
                    }
                },
                Some(Asking::Draw) => rsx! {
                    Confirm {
                        title: t!("game-draw-title"),
                        text: t!("game-draw-text"),
                        action: t!("game-offer-draw"),
                        on_confirm: move |()| saved.change(Scoresheet::agree_draw),
                        on_close: close,
                    }
                },
                Some(Asking::Help) => rsx! {
                    HelpDialog {
                        names,
                        levels: ByColor::new_with(|side| (!sheet.players[side].is_machine()).then(|| sheet.help_now(side))),
                        onchange: move |(side, level): (Color, _)| saved.change(|sheet, _| sheet.set_help(side, level)),
                        on_close: close,
                    }
                },
            }
        }
    }
}

/// The clock runs only while the game is on screen and the machine is able to move.
fn use_timekeeping(mut saved: SavedSheet, opened: Rc<GameRecord>, stall: Stall) {
    let visible = use_visible();
    use_effect(move || saved.sheet.write().set_in_sight(visible(), page::steady_now()));
    let should_run = use_memo(move || {
        let sheet = saved.sheet.read();
        let is_stalled = stall.read().is_some() && sheet.is_machines_turn();
        sheet.clock.is_some() && sheet.verdict.is_none() && sheet.game.plies() > 0 && visible() && !is_stalled
    });
    // Not left to an effect: a page that is closing runs none.
    let pause_on_leaving = move |event: web_sys::Event| {
        if saved.is_ticking() && (page::is_hidden() || event.type_() == "pagehide") {
            saved.change(Scoresheet::pause);
        }
    };
    use_listener(page::document, "visibilitychange", pause_on_leaving);
    use_listener(page::window, "pagehide", pause_on_leaving);
    use_resource(move || async move {
        let clock = saved.sheet.read().clock.clone();
        match (should_run(), clock.and_then(|clock| Some(clock.left(clock.running()?, page::steady_now())))) {
            (true, Some(left)) => {
                TimeoutFuture::new(left.min(i32::MAX as u64) as u32).await;
                saved.change(Scoresheet::call_flag);
            }
            // Starting is not saved, or two tabs on one game would take it from each other for ever.
            (true, None) => saved.sheet.write().resume(page::steady_now()),
            (false, Some(_)) => saved.change(Scoresheet::pause),
            (false, None) => {}
        }
    });
    use_drop(move || {
        let is_superseded = !matches!(saved.stored.opened(), Some(Ok(latest)) if latest.revision == opened.revision);
        if saved.is_ticking() && !is_superseded {
            saved.change(Scoresheet::pause);
        }
    });
}
