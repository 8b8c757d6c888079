//! «Før inn parti» and «Rett partiet»: tapping in a game from a scoresheet, and correcting one that is saved.

use std::ops::Range;

use dioxus::{core::spawn_forever, prelude::*};
use shakmaty::{Color, Move, Position};

use super::{enter_details::DetailsDialog, notices::LoadFailure};
use crate::{
    chess::{MoveNumber, pgn::read_move},
    library::{GameId, LoadError, Origin, scoresheet::splice, trash::DeletionId},
    services::{library::library, scoresheet::Editing},
    ui::{
        Route,
        board::{Board, Shown},
        navigation::use_remembered,
        widgets::{Action, BoardLayout, Confirm, IconButton, MoveList, Stepper, icons, toast, toast_with_undo},
        words::{catalog, language, numbered},
    },
};

#[component]
pub fn EnterScreen() -> Element {
    rsx! { Scoresheet { editing: Editing::Entry } }
}

#[component]
pub fn CorrectScreen(id: GameId) -> Element {
    let saved = use_resource(move || async move {
        let record = library().game(id).await?;
        if record.origin == Origin::Entered { Ok(CopyValue::new(record)) } else { Err(LoadError::Unknown) }
    });
    match saved.cloned() {
        None => rsx! {},
        Some(Ok(saved)) => rsx! { Scoresheet { editing: Editing::Correction(saved) } },
        Some(Err(error)) => rsx! { LoadFailure { error } },
    }
}

fn tell_loss(message: String, kept_in: Option<DeletionId>) {
    match kept_in {
        Some(deletion) => toast_with_undo(message, deletion),
        None => toast(message),
    }
}

#[component]
fn Scoresheet(editing: Editing) -> Element {
    let (game, is_entry) = (editing.record().sheet.game, editing == Editing::Entry);
    let mut cursor = use_remembered("ply", || usize::MAX);
    let mut orientation = use_signal(|| editing.record().sheet.own_side.unwrap_or(Color::White));
    // The first of a pair that is being put in. The game gets both at once, or its later moves would not fit.
    let mut inserting = use_signal(|| None::<Option<Move>>);
    let mut finishing = use_signal(|| false);
    let mut is_discarding = use_signal(|| false);
    let (ply, plies) = (cursor().min(game.plies()), game.plies());
    let so_far = game.up_to(ply).followed_by(inserting().flatten().as_slice());
    let shown = Shown::of(&so_far, so_far.plies());
    let mut go_to = move |ply| {
        inserting.set(None);
        cursor.set(ply);
    };
    let mut put = move |replaced: Range<usize>, chosen: &[Move]| {
        let mut record = editing.record();
        match splice(&mut record.sheet.game, replaced, chosen) {
            0 => editing.change(|own| *own = record),
            dropped => tell_loss(t!("enter-dropped", count = dropped), editing.replace(record)),
        }
        go_to(ply + chosen.len());
    };
    let play = move |chosen: Move| match inserting() {
        None => put(ply..ply + 1, &[chosen]),
        Some(None) => inserting.set(Some(Some(chosen))),
        Some(Some(first)) => put(ply..ply, &[first, chosen]),
    };
    let remove = move |()| {
        let mut record = editing.record();
        record.sheet.game.truncate(ply.saturating_sub(1));
        if ply < plies {
            tell_loss(t!("enter-removed", count = plies - ply + 1), editing.replace(record));
        } else {
            editing.change(|own| *own = record);
        }
        go_to(usize::MAX);
    };
    let mut discard = move || {
        tell_loss(t!(if is_entry { "enter-cleared" } else { "correct-discarded" }), editing.discard());
        is_discarding.set(false);
        go_to(usize::MAX);
    };
    let save = move |()| {
        spawn_forever(async move { Route::Review(editing.save().await.to_string()).replace() });
    };
    let hint = match (game.move_into(ply + 1).map(|next| numbered(game.position_at(ply), next)), inserting()) {
        (Some(next), Some(None)) => t!("enter-inserting", next = next),
        (Some(_), Some(Some(_))) => t!("enter-inserting-reply"),
        (Some(next), None) => t!("enter-correcting", next = next),
        (None, _) => t!(if is_entry { "enter-hint" } else { "correct-hint" }),
    };
    rsx! {
        BoardLayout {
            title: t!(if is_entry { "enter-title" } else { "games-edit" }),
            back: Route::Games,
            class: "scoresheet",
            menu: rsx! {
                IconButton {
                    icon: icons::TRASH,
                    label: t!(if is_entry { "enter-clear" } else { "correct-discard" }),
                    disabled: !editing.is_begun(),
                    onclick: move |()| if is_entry { discard() } else { is_discarding.set(true) },
                }
            },
            top: (!is_entry).then(|| rsx! { p { class: "chip tone-warn correct-state", {t!("correct-state")} } }),
            board: rsx! {
                Board { shown: shown.clone(), orientation: orientation(), mover: shown.position.turn(), on_move: play }
            },
            panel: rsx! {
                TypedMove { shown: shown.clone(), hint, on_move: play,
                    if ply < plies {
                        button { class: "button", r#type: "button", onclick: move |_| inserting.set(inserting().xor(Some(None))),
                            {t!(if inserting().is_some() { "cancel" } else { "enter-insert" })}
                        }
                    }
                }
            },
            moves: rsx! { MoveList { game: game.clone(), current: ply, on_pick: go_to } },
            actions: rsx! {
                Stepper { current: ply, last: plies, on_pick: go_to }
                Action { icon: icons::FLIP, label: t!("enter-flip"), onclick: move |()| orientation.set(!orientation()) }
                Action { icon: icons::UNDO, label: t!("enter-remove"), disabled: ply == 0, onclick: remove }
                Action { icon: icons::CHECK, label: t!("enter-finish"), disabled: plies == 0, onclick: move |()| finishing.set(true) }
            },
            if finishing() {
                DetailsDialog { editing, on_save: save, on_close: move |()| finishing.set(false) }
            }
            if is_discarding() {
                Confirm {
                    title: t!("correct-discard"),
                    text: t!("correct-discard-text"),
                    action: t!("correct-discard"),
                    is_loss: true,
                    on_confirm: move |()| discard(),
                    on_close: move |()| is_discarding.set(false),
                }
            }
        }
    }
}

/// `children` stand beside the field.
#[component]
fn TypedMove(shown: Shown, hint: String, on_move: EventHandler<Move>, children: Element) -> Element {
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
            div { class: "row",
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
                {children}
            }
            p { class: "hint", class: if fault.read().is_some() { "tone-bad" }, role: "status",
                {fault().unwrap_or(hint)}
            }
        }
    }
}
