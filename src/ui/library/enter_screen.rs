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
        navigation::use_remembered,
        widgets::{Action, BoardLayout, IconButton, MoveList, Stepper, icons, toast_with_undo},
        words::{catalog, language},
    },
};

/// Puts `record` in the place of the game being entered, and says `message` if something is lost by it.
pub(super) fn replace_sheet(record: GameRecord, message: String) {
    if let Some(deletion) = scoresheet().replace(record) {
        toast_with_undo(message, deletion);
    }
}

#[component]
pub fn EnterScreen() -> Element {
    let game = scoresheet().record().sheet.game;
    let mut cursor = use_remembered("ply", || usize::MAX);
    let mut orientation = use_signal(|| scoresheet().record().sheet.own_side.unwrap_or(Color::White));
    let mut finishing = use_signal(|| false);
    let (ply, plies) = (cursor().min(game.plies()), game.plies());
    let position = game.position_at(ply);
    let play = move |chosen: Move| {
        let mut record = scoresheet().record();
        match correct(&mut record.sheet.game, ply, chosen) {
            0 => scoresheet().change(|own| *own = record),
            dropped => replace_sheet(record, t!("enter-dropped", count = dropped)),
        }
        cursor.set(ply + 1);
    };
    let remove = move |()| {
        let mut record = scoresheet().record();
        record.sheet.game.truncate(ply.saturating_sub(1));
        if ply < plies {
            replace_sheet(record, t!("enter-removed", count = plies - ply + 1));
        } else {
            scoresheet().change(|own| *own = record);
        }
        cursor.set(usize::MAX);
    };
    let save = move |()| {
        spawn_forever(async { Route::Review(scoresheet().save().await.to_string()).replace() });
    };
    rsx! {
        BoardLayout {
            title: t!("enter-title"),
            back: Route::Games,
            menu: rsx! {
                IconButton { icon: icons::TRASH, label: t!("enter-clear"), disabled: plies == 0, onclick: |()| replace_sheet(blank(), t!("enter-cleared")) }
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
