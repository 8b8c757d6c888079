//! «Sett opp stilling»: a position put together by hand.

use dioxus::prelude::*;
use shakmaty::{Bitboard, Board, CastlingSide, Color, File, Piece, Role, Setup, Square, fen::Fen};

use crate::{
    browser::files::Outgoing,
    chess::{FenError, Game, parse_fen, pgn::Header},
    link::BoardLink,
    play::Dests,
    ui::{
        Route,
        board::{Lights, Placement, Strokes},
        ladder::PlayOn,
        navigation::use_remembered,
        widgets::{Choice, Icon, IconButton, Notice, Page, Tone, icons, toast},
        words::{InWords, piece_class, piece_name, side_key, side_name},
    },
};

const MOVE: &str = "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3";

/// Also of an EPD record or a link. It need not be a position that can be played.
fn read(text: &str) -> Result<Setup, FenError> {
    let header = Header::of(text.trim());
    Ok(Fen::from_ascii(header.tag("FEN").unwrap_or(text.trim()).as_bytes())?.into_setup())
}

fn written(setup: Setup) -> String {
    Fen::try_from_setup(setup).unwrap_or_else(|lossy| lossy.ignore()).to_string()
}

/// The rooks that stand at home, with their king at home too.
fn may_castle(board: &Board) -> Bitboard {
    let at_home = |side: Color| board.piece_at(side.fold_wb(Square::E1, Square::E8)) == Some(side.king());
    let rooks = |side: Color| board.by_piece(side.rook()) & Bitboard::CORNERS & side.backrank();
    Color::ALL.into_iter().filter(|&side| at_home(side)).flat_map(rooks).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    /// With the man that has been tapped, and waits for a square.
    Move(Option<Square>),
    Put(Piece),
    Erase,
}

/// A tap puts `tool` on the square, or takes it off. A drag moves a man. A side's king moves to where it is put.
fn stroke(board: &mut Board, tool: Option<Piece>, from: Square, to: Square) {
    let placed = if from == to { tool.filter(|&tool| board.piece_at(to) != Some(tool)) } else { board.piece_at(from) };
    if placed.is_some() || from == to {
        board.discard_piece_at(from);
    }
    if let Some(piece) = placed {
        board.king_of(piece.color).filter(|_| piece.role == Role::King).inspect(|&king| board.discard_piece_at(king));
        board.set_piece_at(to, piece);
    }
}

#[component]
pub fn SetupScreen(fen: String) -> Element {
    let mut text = use_remembered("fen", || if fen.is_empty() { written(Setup::initial()) } else { fen });
    // The board stays while the field holds something else than a FEN.
    let mut last_read = use_hook(|| CopyValue::new(Setup::empty()));
    let mut tool = use_signal(|| Tool::Move(None));
    let mut orientation = use_signal(|| Color::White);
    let mut is_playing = use_signal(|| false);
    let read = read(&text.read()).inspect(|setup| last_read.set(setup.clone()));
    let (setup, position) = (last_read.cloned(), read.and_then(|setup| parse_fen(&written(setup))));
    let mut change = move |change: &dyn Fn(&mut Setup)| {
        let mut setup = Setup { ep_square: None, ..last_read.cloned() };
        change(&mut setup);
        setup.castling_rights &= may_castle(&setup.board);
        text.set(written(setup));
    };
    let on_stroke = move |(from, to): (Square, Square)| match tool() {
        Tool::Move(None) if from == to => tool.set(Tool::Move(last_read.read().board.piece_at(to).map(|_| to))),
        Tool::Move(held) => {
            let from = held.filter(|_| from == to).unwrap_or(from);
            tool.set(Tool::Move(None));
            if from != to {
                change(&|setup| stroke(&mut setup.board, None, from, to));
            }
        }
        Tool::Put(piece) => change(&|setup| stroke(&mut setup.board, Some(piece), from, to)),
        Tool::Erase => change(&|setup| stroke(&mut setup.board, None, from, to)),
    };
    let held = if let Tool::Move(held) = tool() { held } else { None };
    let copy = move |()| {
        let copied = Outgoing::of(&written(last_read.cloned()).into()).copy();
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
            menu: rsx! { IconButton { icon: icons::FLIP, label: t!("review-flip"), onclick: move |()| orientation.set(!orientation()) } },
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
                    button { class: "button", onclick: move |_| change(&|setup| *setup = Setup::empty()), {t!("setup-clear")} }
                    button { class: "button", onclick: move |_| change(&|setup| *setup = Setup::initial()), {t!("board-start")} }
                }
                Choice {
                    label: t!("setup-turn"),
                    options: Color::ALL.map(side_name).to_vec(),
                    selected: usize::from(setup.turn.is_black()),
                    onchange: move |index: usize| change(&|setup| setup.turn = Color::ALL[index]),
                }
                fieldset { class: "castling",
                    legend { {t!("setup-castling")} }
                    for (side, wing, rook) in castlings {
                        label {
                            input {
                                r#type: "checkbox",
                                checked: setup.castling_rights.contains(rook) && may_castle(&setup.board).contains(rook),
                                disabled: !may_castle(&setup.board).contains(rook),
                                onchange: move |_| change(&|setup| setup.castling_rights.toggle(rook)),
                            }
                            {t!(if wing.is_king_side() { "setup-short" } else { "setup-long" }, side = side_key(side))}
                        }
                    }
                }
                div { class: "field-row setup-fen",
                    label { class: "field",
                        {t!("two-fen")}
                        input { value: text, spellcheck: false, autocapitalize: "off", oninput: move |event| text.set(event.value()) }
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
