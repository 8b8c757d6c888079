//! «Før inn parti» and «Rett partiet»: tapping in a game from a scoresheet, and correcting one that is saved.

use dioxus::prelude::*;
use shakmaty::{Color, Move, Position};

use super::{
    enter_details::{AfterSaving, DetailsDialog},
    notices::LoadFailure,
};
use crate::{
    chess::{MoveNumber, pgn::MoveError},
    library::{
        GameId, LoadError, Origin,
        scoresheet::{TypedMoves, splice},
        trash::DeletionId,
    },
    link::BoardLink,
    services::{library::library, scoresheet::Editing, spawn_job},
    ui::{
        Route,
        board::{Board, Shape, Shown},
        navigation::use_remembered,
        widgets::{Action, BoardLayout, IconButton, MoveList, Stepper, Tone, icons, toast, toast_with_undo},
        words::{catalog, language, numbered},
    },
};

#[component]
pub fn EnterScreen() -> Element {
    rsx! { ScoresheetView { editing: Editing::Entry } }
}

#[component]
pub fn CorrectScreen(id: GameId) -> Element {
    let saved = use_resource(move || async move {
        let record = library().game(id).await?;
        if record.origin == Origin::Entered { Ok(CopyValue::new(record)) } else { Err(LoadError::Unknown) }
    });
    match saved.cloned() {
        None => rsx! {},
        Some(Ok(saved)) => rsx! { ScoresheetView { editing: Editing::Correction(saved) } },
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
fn ScoresheetView(editing: Editing) -> Element {
    let (game, is_entry) = (editing.record().sheet.game, editing == Editing::Entry);
    let mut cursor = use_remembered("ply", || usize::MAX);
    let mut orientation = use_signal(|| editing.record().sheet.own_side.unwrap_or(Color::White));
    // The first of a pair that is being put in. The game gets both at once, or its later moves would not fit.
    let mut inserting = use_signal(|| None::<Option<Move>>);
    let mut finishing = use_signal(|| false);
    let (ply, plies) = (cursor().min(game.plies()), game.plies());
    let so_far = game.up_to(ply).after(inserting().flatten().as_slice()).unwrap_or_else(|_| game.up_to(ply));
    let shown = Shown::of(&so_far, so_far.plies());
    let mut go_to = move |ply| {
        inserting.set(None);
        cursor.set(ply);
    };
    // The board shows the position before the move that is marked, so that a move takes its place.
    let marked = plies.min(ply + 1);
    let replaced = game.move_into(ply + 1).filter(|_| inserting().is_none());
    let mut play = move |chosen: Vec<Move>| {
        let (mut game, was_inserting) = (editing.record().sheet.game, inserting());
        let mut chosen = [was_inserting.flatten().as_slice(), &chosen].concat();
        let unpaired = if was_inserting.is_some() && chosen.len() % 2 == 1 { chosen.pop() } else { None };
        if !chosen.is_empty() {
            let end = if was_inserting.is_some() { ply } else { ply + chosen.len() };
            match splice(&mut game, ply..end, &chosen) {
                0 => editing.change(|record| record.sheet.game = game),
                dropped => tell_loss(t!("enter-dropped", count = dropped), editing.shorten(game)),
            }
        }
        go_to(ply + chosen.len());
        inserting.set(unpaired.map(Some));
    };
    let remove = move |()| {
        let shorter = editing.record().sheet.game.up_to(marked.saturating_sub(1));
        if marked < plies {
            tell_loss(t!("enter-removed", count = plies - marked + 1), editing.shorten(shorter));
        } else {
            editing.change(|record| record.sheet.game = shorter);
        }
        go_to(usize::MAX);
    };
    let discard = move |()| {
        tell_loss(t!(if is_entry { "enter-cleared" } else { "correct-discarded" }), editing.discard());
        go_to(usize::MAX);
    };
    let save = move |next| {
        spawn_job(async move {
            let id = editing.save().await;
            match next {
                AfterSaving::Notes => BoardLink::of_stored(id, None, None).route().replace(),
                AfterSaving::Review => Route::Review(id).replace(),
            }
        });
    };
    let class = if ply < plies { "scoresheet is-correcting" } else { "scoresheet" };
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
            class,
            menu: rsx! {
                IconButton {
                    icon: icons::TRASH,
                    label: t!(if is_entry { "enter-clear" } else { "correct-discard" }),
                    disabled: !editing.is_begun(),
                    onclick: discard,
                }
            },
            top: (!is_entry).then(|| rsx! { p { class: "chip tone-warn correct-state", {t!("correct-state")} } }),
            board: rsx! {
                Board {
                    shown: shown.clone(),
                    orientation: orientation(),
                    mover: shown.position.turn(),
                    shapes: Vec::from_iter(replaced.map(|replaced| Shape::arrow(replaced, Tone::Warn))),
                    on_move: move |chosen| play(vec![chosen]),
                }
            },
            panel: rsx! {
                TypedMove { shown: shown.clone(), hint, on_moves: play,
                    if ply < plies {
                        button { class: "button", r#type: "button", onclick: move |_| inserting.set(inserting().xor(Some(None))),
                            {t!(if inserting().is_some() { "cancel" } else { "enter-insert" })}
                        }
                    }
                }
            },
            moves: rsx! { MoveList { game: game.clone(), current: marked, on_pick: move |picked: usize| go_to(picked - 1) } },
            actions: rsx! {
                Stepper { current: ply, last: plies, on_pick: go_to }
                Action { icon: icons::FLIP, label: t!("enter-flip"), onclick: move |()| orientation.set(!orientation()) }
                Action { icon: icons::UNDO, label: t!("enter-remove"), disabled: plies == 0, onclick: remove }
                Action { icon: icons::CHECK, label: t!("enter-finish"), disabled: plies == 0, onclick: move |()| finishing.set(true) }
            },
            if finishing() {
                DetailsDialog { editing, on_save: save, on_close: move |()| finishing.set(false) }
            }
        }
    }
}

/// `children` stand beside the field.
#[component]
fn TypedMove(shown: Shown, hint: String, on_moves: EventHandler<Vec<Move>>, children: Element) -> Element {
    let mut typed = use_signal(String::new);
    let mut fault = use_signal(|| None);
    let number = MoveNumber::of(&shown.position).to_string();
    let submit = move |event: FormEvent| {
        event.prevent_default();
        let read = TypedMoves::read(&shown.position, &typed.cloned(), language().piece_letters());
        let said =
            |(error, rest): &(MoveError, String)| catalog().move_error(*error, rest.split(' ').next().unwrap_or(rest));
        fault.set(read.fault.as_ref().map(said));
        typed.set(read.fault.map(|(_, rest)| rest).unwrap_or_default());
        if !read.moves.is_empty() {
            on_moves.call(read.moves);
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
