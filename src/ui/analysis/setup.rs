//! «Sett opp stilling»: a position put together by hand.

use dioxus::prelude::*;
use shakmaty::{Bitboard, CastlingSide, Chess, Color, File, Piece, Role, Square};

use crate::{
    browser::files::Outgoing,
    chess::{Editor, Game, to_fen},
    link::BoardLink,
    play::Dests,
    ui::{
        Route,
        board::{Lights, Placement, Strokes},
        ladder::PlayOn,
        navigation::use_remembered,
        widgets::{Icon, IconButton, Notice, Page, SidePicker, Tone, icons, toast},
        words::{InWords, piece_class, piece_name, side_key},
    },
};

const MOVE: &str = "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3";

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    /// With the man that has been tapped, and waits for a square.
    Move(Option<Square>),
    Put(Piece),
    Erase,
}

#[component]
pub fn SetupScreen(fen: String) -> Element {
    let mut text = use_remembered("fen", || if fen.is_empty() { to_fen(&Chess::new()) } else { fen });
    let (opened, read) = use_hook(|| Editor::open(&text.peek()));
    // The board stays while the field holds something else than a FEN.
    let (mut editor, mut read) = (use_signal(|| opened), use_signal(|| read));
    let mut tool = use_signal(|| Tool::Move(None));
    let mut orientation = use_signal(|| Color::White);
    let mut is_playing = use_signal(|| false);
    let (setup, position) = (editor.read().setup(), read().and_then(|()| editor.read().position()));
    let (rooks, passed) = (editor.read().castling_rooks(), editor.read().en_passant_squares());
    let mut change = move |change: &dyn Fn(&mut Editor)| {
        change(&mut editor.write());
        text.set(editor.peek().fen());
        read.set(Ok(()));
    };
    let on_input = move |event: FormEvent| {
        read.set(editor.write().read(&event.value()));
        text.set(event.value());
    };
    let on_stroke = move |(from, to): (Square, Square)| match tool() {
        Tool::Move(None) if from == to => tool.set(Tool::Move(editor.peek().setup().board.piece_at(to).map(|_| to))),
        Tool::Move(held) => {
            let from = held.filter(|_| from == to).unwrap_or(from);
            tool.set(Tool::Move(None));
            if from != to {
                change(&|editor| editor.stroke(None, from, to));
            }
        }
        Tool::Put(piece) => change(&|editor| editor.stroke(Some(piece), from, to)),
        Tool::Erase => change(&|editor| editor.stroke(None, from, to)),
    };
    let held = if let Tool::Move(held) = tool() { held } else { None };
    let copy = move |()| {
        let copied = Outgoing::of(&editor.peek().fen().into()).copy();
        spawn(async { toast(if copied.await { t!("send-fen-copied") } else { t!("export-failed") }) });
    };
    let analyse = position
        .clone()
        .ok()
        .map(|position| BoardLink { side: Some(orientation()), ..BoardLink::of_position(position) }.route());
    let castlings = Color::ALL.into_iter().flat_map(|side| {
        CastlingSide::ALL.map(|wing| {
            (side, wing, Square::from_coords(if wing.is_king_side() { File::H } else { File::A }, side.backrank()))
        })
    });
    rsx! {
        Page {
            title: t!("setup-title"),
            class: "setup",
            back: Route::Board(String::new()),
            menu: rsx! {
                IconButton { icon: icons::UNDO, label: t!("undo"), disabled: !editor.read().can_undo(), onclick: move |()| change(&Editor::undo) }
                IconButton { icon: icons::FLIP, label: t!("review-flip"), onclick: move |()| orientation.set(!orientation()) }
            },
            Strokes { orientation: orientation(), is_on: true, on_stroke,
                Placement { board: setup.board.clone(), orientation: orientation(), lights: Lights::of(held, Dests::default(), Bitboard::EMPTY, None) }
            }
            div { class: "stack",
                div { class: "palette", role: "group", aria_label: t!("setup-pieces"),
                    for piece in Color::ALL.into_iter().flat_map(|side| Role::ALL.into_iter().rev().map(move |role| role.of(side))) {
                        button { aria_label: piece_name(piece), aria_pressed: tool() == Tool::Put(piece), onclick: move |_| tool.set(Tool::Put(piece)),
                            span { class: piece_class(piece) }
                        }
                    }
                    button { class: "mover", aria_label: t!("setup-move"), aria_pressed: matches!(tool(), Tool::Move(_)), onclick: move |_| tool.set(Tool::Move(None)),
                        Icon { path: MOVE }
                    }
                    button { class: "eraser", aria_label: t!("setup-erase"), aria_pressed: tool() == Tool::Erase, onclick: move |_| tool.set(Tool::Erase),
                        Icon { path: icons::TRASH }
                    }
                }
                p { class: "hint", {t!("setup-hint")} }
                div { class: "buttons",
                    button { class: "button", onclick: move |_| change(&Editor::clear), {t!("setup-clear")} }
                    button { class: "button", onclick: move |_| change(&Editor::reset), {t!("board-start")} }
                }
                SidePicker { label: t!("setup-turn"), side: setup.turn, onchange: move |turn| change(&|editor| editor.set_turn(turn)) }
                fieldset { class: "castling",
                    legend { {t!("setup-castling")} }
                    for (side, wing, rook) in castlings {
                        label {
                            input {
                                r#type: "checkbox",
                                checked: setup.castling_rights.contains(rook),
                                disabled: !rooks.contains(rook),
                                onchange: move |_| change(&|editor| editor.toggle_castling(rook)),
                            }
                            {t!(if wing.is_king_side() { "setup-short" } else { "setup-long" }, side = side_key(side))}
                        }
                    }
                }
                if passed.any() {
                    fieldset { class: "castling",
                        legend { {t!("setup-en-passant")} }
                        for square in passed {
                            label {
                                input {
                                    r#type: "checkbox",
                                    checked: setup.ep_square == Some(square),
                                    onchange: move |_| change(&|editor| editor.toggle_en_passant(square)),
                                }
                                {t!("setup-on-square", square = square.to_string())}
                            }
                        }
                    }
                }
                div { class: "field-row setup-fen",
                    label { class: "field",
                        {t!("two-fen")}
                        input { value: text, spellcheck: false, autocapitalize: "off", oninput: on_input }
                    }
                    IconButton { icon: icons::COPY, label: t!("send-copy-fen"), onclick: copy }
                }
            }
            div { class: "start-bar",
                if let Err(error) = position.clone() {
                    Notice { tone: Tone::Warn, {error.in_words()} }
                } else {
                    div { class: "buttons",
                        button { class: "button", onclick: move |_| is_playing.set(true), {t!("play-on")} }
                        a { class: "button primary", href: analyse.map(|route| route.href()), {t!("setup-analyse")} }
                    }
                }
            }
            if let Some(position) = position.ok().filter(|_| is_playing()) {
                PlayOn { game: Game::new(position), on_close: move |()| is_playing.set(false) }
            }
        }
    }
}
