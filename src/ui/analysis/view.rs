//! The analysis board itself.

use dioxus::prelude::*;
use shakmaty::{Color, Position};

use super::{
    cursor::Cursor,
    drawing::{Brushes, shapes},
    lines::{Lines, LiveSearch, toggle_lines, use_search},
    menu::BoardMenu,
    move_dialog::MoveDialog,
    moves::Moves,
};
use crate::{
    chess::{
        opening,
        tree::{Brush, Drawing},
    },
    library::chapter::Chapter,
    review::win_chance,
    ui::{
        Route,
        board::{Board, Shape, Shown, Strokes},
        hooks::use_stored,
        ladder::PlayOn,
        openings::OpeningsPanel,
        widgets::{Action, BoardLayout, IconButton, Stepper, Tone, evaluation_bar, icons, use_shortcuts},
        words::{ending_reason, naming, opening_name, player_name},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Open {
    Menu,
    Move,
    PlayOn,
}

/// `is_flipped` is against White at the bottom. With `on_leave` it lies over another screen.
#[component]
pub fn AnalysisView(
    cursor: Cursor,
    is_flipped: Signal<bool>,
    title: String,
    on_leave: Option<EventHandler>,
) -> Element {
    let analysis = cursor.analysis;
    let mut is_drawing = use_signal(|| false);
    let mut shows_openings = use_signal(|| false);
    let chapter =
        use_hook(|| Chapter::of(&analysis.record()).filter(|chapter| !chapter.is_game).map(|chapter| chapter.name));
    let brush = use_signal(|| Brush::Green);
    let mut open = use_signal(|| None);
    let game = use_memo(move || analysis.tree().game_to(cursor.at()));
    let search = use_search(game);
    use_stored(move |_| analysis.catch_up());
    use_shortcuts(move |key| {
        match key {
            "ArrowUp" | "ArrowDown" => cursor.switch(key == "ArrowDown"),
            "f" => is_flipped.toggle(),
            "l" => toggle_lines(),
            "o" => shows_openings.toggle(),
            "c" => open.set(Some(Open::Move)),
            _ => return false,
        }
        true
    });
    let (tree, at, orientation) = (analysis.tree(), cursor.at(), Color::from_black(is_flipped()));
    let (line, sheet, on_close) = (tree.line(at), &analysis.record().sheet, move |()| open.set(None));
    let ended = |verdict| ending_reason(verdict, game.read().position(), &naming(sheet, sheet.own_side));
    let state = game.read().verdict().map(ended).or_else(|| opening::name(&game.read()).map(opening_name));
    let names = Color::ALL.map(|side| player_name(&sheet.players[side], side, sheet.own_side)).join(" – ");
    let result = analysis.record().verdict().map(|verdict| verdict.result().replace("1/2", "½").replace('-', "–"));
    let players =
        chapter.or_else(|| (sheet.game.plies() > 0).then(|| format!("{names} {}", result.unwrap_or_default())));
    rsx! {
        BoardLayout {
            title,
            back: if on_leave.is_some() { Route::Home } else { Route::Games },
            class: if shows_openings() { "analysis with-openings" } else { "analysis" },
            menu: rsx! {
                IconButton { icon: icons::FLIP, label: t!("review-flip"), onclick: move |()| is_flipped.toggle() }
                if let Some(on_leave) = on_leave {
                    IconButton { icon: icons::CLOSE, label: t!("close"), onclick: on_leave.into_closure() }
                } else {
                    IconButton { icon: icons::MENU, label: t!("board-menu"), onclick: move |()| open.set(Some(Open::Menu)) }
                }
            },
            top: rsx! {
                p { class: "hint about",
                    b { class: "ellipsis", {players} }
                    span { class: "ellipsis", {state} }
                }
                Bar { search, orientation }
            },
            board: rsx! {
                Strokes {
                    orientation,
                    is_on: is_drawing(),
                    on_stroke: move |(from, to)| cursor.annotate(|annotation| annotation.toggle_drawing(Drawing { brush: brush(), from, to })),
                    AnalysedBoard { cursor, search, orientation, is_drawing: is_drawing() }
                }
            },
            panel: rsx! {
                if is_drawing() {
                    Brushes { cursor, brush, has_drawings: !tree[at].annotation.drawings.is_empty() }
                } else if shows_openings() {
                    OpeningsPanel { position: tree[at].position.clone(), orientation, on_move: move |played| cursor.play(played) }
                } else {
                    Lines { search, cursor }
                }
            },
            moves: rsx! {
                Moves { cursor }
                Action {
                    icon: if shows_openings() { icons::CURVE } else { icons::BRANCHES },
                    label: if shows_openings() { "Stockfish".to_owned() } else { t!("openings-title") },
                    onclick: move |()| shows_openings.toggle(),
                }
            },
            actions: rsx! {
                Stepper { current: tree[at].ply, last: line.len() - 1, on_pick: move |ply: usize| cursor.go_to(line[ply]) }
                Action {
                    icon: if is_drawing() { icons::CHECK } else { icons::ARROW },
                    label: t!(if is_drawing() { "done" } else { "draw" }),
                    onclick: move |()| is_drawing.toggle(),
                }
                Action { icon: icons::PENCIL, label: t!("board-edit"), onclick: move |()| open.set(Some(Open::Move)) }
                Action { icon: icons::PLAY, label: t!("play-on"), onclick: move |()| open.set(Some(Open::PlayOn)) }
            },
            match open() {
                None => rsx! {},
                Some(Open::Menu) => rsx! { BoardMenu { cursor, orientation, on_close } },
                Some(Open::Move) => rsx! { MoveDialog { cursor, on_close } },
                Some(Open::PlayOn) => rsx! { PlayOn { game: game(), own_side: sheet.own_side, opponent: sheet.machine(), on_close } },
            }
        }
    }
}

#[component]
fn Bar(search: LiveSearch, orientation: Color) -> Element {
    evaluation_bar(search.answer().and_then(|answer| Some(win_chance(answer.lines.first()?.score))), orientation)
}

#[component]
fn AnalysedBoard(cursor: Cursor, search: LiveSearch, orientation: Color, is_drawing: bool) -> Element {
    let tree = cursor.analysis.tree();
    let node = &tree[cursor.at()];
    let mut shapes = shapes(&node.annotation.drawings);
    // What is drawn by hand must not be taken for Stockfish's, nor the other way round.
    if shapes.is_empty() && !is_drawing {
        shapes.extend(search.answer().map(|answer| Shape::arrow(answer.chosen, Tone::Info)));
    }
    rsx! {
        Board {
            shown: Shown { position: node.position.clone(), last_move: node.played },
            orientation,
            mover: (!is_drawing).then(|| node.position.turn()),
            shapes,
            on_move: move |played| cursor.play(played),
        }
    }
}
