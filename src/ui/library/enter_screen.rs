//! «Før inn parti»: tapping in a game from a scoresheet.

use dioxus::{core::spawn_forever, prelude::*};
use shakmaty::{Color, Move, Position};

use super::enter_details::DetailsDialog;
use crate::{
    chess::{MoveNumber, pgn::read_move},
    library::{GameRecord, scoresheet::correct},
    services::scoresheet::{blank, scoresheet},
    ui::{
        Route,
        board::{Board, Shown},
        widgets::{Action, BoardLayout, IconButton, MoveList, Stepper, icons, toast_with_undo},
        words::{catalog, language},
    },
};

fn offer_undo(message: String, before: GameRecord) {
    toast_with_undo(message, move || scoresheet().change(|entry| entry.clone_from(&before)));
}

/// Puts `record` in the place of the game being entered.
pub(super) fn start_sheet(record: GameRecord) {
    let before = scoresheet().record();
    scoresheet().change(|entry| *entry = record);
    if before.sheet.game.plies() > 0 && before.id != scoresheet().record().id {
        offer_undo(t!("enter-cleared"), before);
    }
}

#[component]
pub fn EnterScreen() -> Element {
    let game = scoresheet().record().sheet.game;
    let mut cursor = use_signal(|| usize::MAX);
    let mut orientation = use_signal(|| scoresheet().record().sheet.own_side.unwrap_or(Color::White));
    let mut finishing = use_signal(|| false);
    let (ply, plies) = (cursor().min(game.plies()), game.plies());
    let position = game.position_at(ply);
    let play = move |chosen: Move| {
        let (before, mut dropped) = (scoresheet().record(), 0);
        scoresheet().change(|record| dropped = correct(&mut record.sheet.game, ply, chosen));
        cursor.set(ply + 1);
        if dropped > 0 {
            offer_undo(t!("enter-dropped", count = dropped), before);
        }
    };
    let remove = move |()| {
        let before = scoresheet().record();
        scoresheet().change(|record| record.sheet.game.truncate(ply - 1));
        cursor.set(usize::MAX);
        if ply < plies {
            offer_undo(t!("enter-removed", count = plies - ply + 1), before);
        }
    };
    let save = move |()| {
        spawn_forever(async { Route::Review(scoresheet().save().await.to_string()).replace() });
    };
    rsx! {
        BoardLayout {
            title: t!("enter-title"),
            back: Route::Games,
            menu: rsx! {
                IconButton { icon: icons::TRASH, label: t!("enter-clear"), disabled: plies == 0, onclick: |()| start_sheet(blank()) }
            },
            board: rsx! {
                Board { shown: Shown::of(&game, ply), orientation: orientation(), mover: position.turn(), on_move: play }
            },
            panel: rsx! { TypedMove { shown: Shown::of(&game, ply), correcting: ply < plies, on_move: play } },
            moves: rsx! { MoveList { game: game.clone(), current: ply, on_pick: move |ply| cursor.set(ply) } },
            actions: rsx! {
                Stepper { current: ply, last: plies, on_pick: move |ply| cursor.set(ply) }
                Action { icon: icons::FLIP, label: t!("enter-flip"), onclick: move |()| orientation.set(!orientation()) }
                Action { icon: icons::UNDO, label: t!("enter-remove"), disabled: ply == 0, onclick: remove }
                Action { icon: icons::CHECK, label: t!("enter-finish"), disabled: plies == 0, onclick: move |()| finishing.set(true) }
            },
            if finishing() {
                DetailsDialog { on_save: save, on_close: move |()| finishing.set(false) }
            }
        }
    }
}

#[component]
fn TypedMove(shown: Shown, correcting: bool, on_move: EventHandler<Move>) -> Element {
    let mut typed = use_signal(String::new);
    let mut fault = use_signal(|| None);
    let number = MoveNumber::of(&shown.position).to_string();
    let submit = move |event: FormEvent| {
        event.prevent_default();
        let written = typed.cloned();
        match read_move(&shown.position, written.trim(), language().piece_letters()) {
            Ok(chosen) => {
                typed.set(String::new());
                on_move.call(chosen);
            }
            Err(error) => fault.set(Some(catalog().move_error(error, &written))),
        }
    };
    rsx! {
        form { class: "enter-move", onsubmit: submit,
            input {
                aria_label: t!("enter-type", number = number.as_str()),
                placeholder: t!("enter-type", number = number.as_str()),
                autocapitalize: "off",
                autocomplete: "off",
                spellcheck: false,
                value: typed,
                oninput: move |event| {
                    typed.set(event.value());
                    fault.set(None);
                },
            }
            p { class: "hint", class: if fault.read().is_some() { "tone-bad" }, role: "status",
                {fault().unwrap_or_else(|| t!(if correcting { "enter-correcting" } else { "enter-hint" }))}
            }
        }
    }
}
