//! «Før inn parti»: tapping in a game from a scoresheet.

use dioxus::core::spawn_forever;
use dioxus::prelude::*;
use shakmaty::{ByColor, Color, Move, Position};

use super::{Library, enter_details::DetailsDialog, listing::local_date, use_library};
use crate::{
    browser::page,
    chess::{Game, MoveNumber, pgn::read_move},
    library::{GameId, GameRecord, Origin, entry, format, games},
    play::{Player, Sheet},
    ui::{
        Route,
        board::{Board, Shown},
        review::reviews,
        widgets::{Action, BoardLayout, IconButton, MoveList, Stepper, icons, toast_with_undo},
        words::language,
    },
};

const KEY: &str = "sjakk.entry";

/// The game being entered. It is kept in localStorage after each change, until it is saved.
pub(super) static ENTRY: GlobalSignal<GameRecord> =
    Signal::global(|| page::recall(KEY).and_then(|text| format::decode(&text).ok()).unwrap_or_else(blank));

fn blank() -> GameRecord {
    let sheet = Sheet::new(Game::default(), ByColor::new_with(|_| Player::UNNAMED), None);
    let record = GameRecord::new(GameId::random(&mut page::rng()), sheet, Origin::Entered, page::now());
    GameRecord { date: Some(local_date(page::now())), ..record }
}

pub(super) fn change_entry(change: impl FnOnce(&mut GameRecord)) {
    change(&mut ENTRY.write());
    page::remember(KEY, &format::encode(&*ENTRY.peek()));
}

fn offer_undo(message: String, before: GameRecord) {
    toast_with_undo(message, move || change_entry(|entry| entry.clone_from(&before)));
}

fn put_in_place(record: GameRecord) {
    let before = ENTRY.peek().clone();
    change_entry(|entry| *entry = record);
    if before.sheet.game.plies() > 0 && before.id != ENTRY.peek().id {
        offer_undo(t!("enter-cleared"), before);
    }
}

/// Opens an entered game for correction.
pub(super) fn edit(library: Library, id: GameId) {
    spawn_forever(async move {
        if let Ok(record) = library.game(id).await {
            put_in_place(record);
            Route::Enter.go();
        }
    });
}

#[component]
pub fn EnterScreen() -> Element {
    let (library, reviews) = (use_library(), reviews());
    let game = ENTRY.read().sheet.game.clone();
    let mut cursor = use_signal(|| usize::MAX);
    let mut orientation = use_signal(|| ENTRY.peek().sheet.own_side.unwrap_or(Color::White));
    let mut finishing = use_signal(|| false);
    let (ply, plies) = (cursor().min(game.plies()), game.plies());
    let position = game.position_at(ply);
    let play = move |chosen: Move| {
        let (before, mut dropped) = (ENTRY.peek().clone(), 0);
        change_entry(|record| dropped = entry::correct(&mut record.sheet.game, ply, chosen));
        cursor.set(ply + 1);
        if dropped > 0 {
            offer_undo(t!("enter-dropped", count = dropped), before);
        }
    };
    let remove = move |()| {
        let before = ENTRY.peek().clone();
        change_entry(|record| record.sheet.game.truncate(ply - 1));
        cursor.set(usize::MAX);
        if ply < plies {
            offer_undo(t!("enter-removed", count = plies - ply + 1), before);
        }
    };
    let save = move |()| {
        let record = GameRecord { updated: page::now(), ..ENTRY.peek().clone() };
        reviews.cancel(record.id);
        let review = Route::Review(record.id.to_string());
        let stored = library.owner.change(false, move |transaction| games::keep(transaction, &record));
        spawn_forever(async move {
            stored.await;
            // What storage refused lives only in memory, so the entry stays as a second copy.
            if library.stores_on_disk() {
                change_entry(|entry| *entry = blank());
            }
            review.replace();
        });
    };
    rsx! {
        BoardLayout {
            title: t!("enter-title"),
            back: Route::Games,
            menu: rsx! {
                IconButton { icon: icons::TRASH, label: t!("enter-clear"), disabled: plies == 0, onclick: |()| put_in_place(blank()) }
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
            Err(error) => fault.set(Some(t!(error.message_id(), written = written))),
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
