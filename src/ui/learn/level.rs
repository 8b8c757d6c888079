//! One level on the board.

use dioxus::prelude::*;
use shakmaty::{Bitboard, Color, Square};

use super::{
    attempt::{Phase, State, use_attempt},
    pictures::{first_friend, stars},
    sentence::{Sentence, slip_text, task},
};
use crate::{
    chess::pawn_value,
    learn::{Goal, LevelId, Slip, Step},
    play::Dests,
    services::library::Library,
    ui::{
        Route,
        board::{Lights, Placement, Shape, Strokes},
        game::Celebration,
        hooks::use_stored,
        widgets::{Action, BoardLayout, Icon, Tone, icons},
        words::piece_class,
    },
};

#[component]
pub fn LevelScreen(id: LevelId) -> Element {
    let mut go = use_signal(|| (0, false));
    // A list of one, so that the key gives each go a fresh start.
    rsx! {
        for (count, is_shown) in [go()] {
            Go { key: "{count}", id, is_shown, on_restart: move |is_shown| go.set((count + 1, is_shown)) }
        }
    }
}

fn open(id: LevelId) {
    Route::Learn(id.to_string()).replace();
}

fn arrow(Step { from, to }: Step, tone: Tone) -> Shape {
    Shape::Arrow { from, to, tone }
}

/// White is at the bottom.
fn place(square: Square) -> String {
    format!("translate({}00%,{}00%)", square.file() as u8, 7 - square.rank() as u8)
}

/// The men that the level is about, which pulse.
fn concerned(state: &State, goal: Goal) -> Bitboard {
    let board = &state.scene.board;
    match goal {
        _ if state.phase != Phase::Playing => Bitboard::EMPTY,
        Goal::Collect | Goal::Dearest => board.black(),
        Goal::Guard => {
            board.white() & board.black().into_iter().flat_map(|man| board.attacks_from(man)).collect::<Bitboard>()
        }
        Goal::Check | Goal::Mate | Goal::Stalemate | Goal::Hunt => board.black() & board.kings(),
        Goal::Escape | Goal::Castle => board.white() & board.kings(),
        Goal::EnPassant => state.last.map(|last| last.to).into_iter().collect(),
        Goal::Race => Bitboard::EMPTY,
    }
}

fn shapes(state: &State, goal: Goal, shown: Option<Step>) -> Vec<Shape> {
    let mut shapes = Vec::from_iter(shown.map(|step| arrow(step, Tone::Good)));
    match (state.phase, state.slip) {
        (Phase::Watching, Some(Slip::Taken(step) | Slip::KingAttacked(step) | Slip::Escapes(step))) => {
            shapes.push(arrow(step, Tone::Warn))
        }
        (Phase::Done(_), _) => shapes.extend(state.scene.check_on(Color::Black).map(|check| arrow(check, Tone::Good))),
        _ => shapes.extend(state.scene.check_on(Color::White).map(|check| arrow(check, Tone::Bad))),
    }
    let slipped = state.moves.last().filter(|_| state.phase == Phase::Watching && state.slip.is_some());
    shapes.extend(slipped.map(|step| Shape::Badge { square: step.to, text: "?", tone: Tone::Warn }));
    let priced = state.scene.board.iter().filter(|(_, piece)| goal == Goal::Dearest && piece.color.is_black());
    shapes.extend(priced.map(|(square, piece)| {
        let value = pawn_value(piece.role) as usize;
        Shape::Badge { square, text: &"0123456789"[value..=value], tone: Tone::Info }
    }));
    shapes
}

/// The first level with a goal, and one that brings in a rule, show their solution unasked and at no cost.
#[component]
fn Go(id: LevelId, is_shown: bool, on_restart: EventHandler<bool>) -> Element {
    let (level, attempt) = (id.level(), use_attempt(id, is_shown));
    let is_first = level.is_new_rule || id.siblings().find(|other| other.level().goal == level.goal) == Some(id);
    let earned = use_stored(Library::earned).cloned().unwrap_or_default();
    let state = attempt.state.read();
    let (scene, is_playing) = (&state.scene, state.phase == Phase::Playing);
    let is_led = (is_shown || is_first) && is_playing && level.solution.starts_with(&state.moves);
    let shown = level.solution.get(state.moves.len()).copied().filter(|_| is_led);
    let dests = state.selected.map(|from| scene.dests(from)).unwrap_or_default();
    let dests =
        Dests { moves: dests & !scene.board.occupied(), captures: dests & scene.board.occupied(), ..Dests::default() };
    let check = Color::ALL.into_iter().find_map(|side| scene.check_on(side)).map(|check| check.to);
    let lights = Lights::of(
        state.selected,
        dests,
        state.last.into_iter().flat_map(|last| [last.from, last.to]).collect(),
        check,
    );
    let ends_stage = id.place + 1 == id.stage().levels.len();
    let text = match (state.phase, state.slip) {
        (Phase::Done(_), _) => t!("learn-done"),
        (Phase::Over, _) if scene.board.queens().any() || scene.board.white().is_empty() => t!("learn-race-lost"),
        (Phase::Over, _) => t!("learn-race-stuck"),
        (_, Some(slip)) if shown.is_none() => slip_text(slip, level.goal),
        _ => task(id),
    };
    rsx! {
        BoardLayout {
            title: t!("learn-stage", stage = id.stage().key),
            back: Route::Learn(String::new()),
            class: "lesson",
            top: rsx! {
                nav { class: "levels", aria_label: t!("learn-levels"),
                    for other in id.siblings() {
                        button { aria_current: other == id, onclick: move |_| open(other),
                            span { class: "visually-hidden", {t!("learn-level", number = other.place + 1)} }
                            {stars(earned.stars(other))}
                        }
                    }
                }
            },
            board: rsx! {
                div { "data-board": if is_playing { "ready" } else { "waiting" }, "data-fen": "{scene.board}", "data-side": "white",
                    Strokes {
                        orientation: Color::White,
                        is_on: true,
                        on_press: move |square| attempt.select(square),
                        on_stroke: move |(from, to)| attempt.stroke(from, to),
                        Placement { board: scene.board.clone(), orientation: Color::White, lights, shapes: shapes(&state, level.goal, shown),
                            div { class: "props", class: if level.goal == Goal::Race { "race" },
                                for square in concerned(&state, level.goal) {
                                    span { key: "{square}", class: "pulse", transform: place(square) }
                                }
                                for square in scene.stars {
                                    span { key: "{square}", class: "star", role: "img", aria_label: t!("learn-star", square = square.to_string()), transform: place(square),
                                        Icon { path: icons::STAR }
                                    }
                                }
                                if let Some((step, piece)) = shown.and_then(|step| Some((step, scene.board.piece_at(step.from)?))) {
                                    span { class: "ghost {piece_class(piece)}", style: "--from:{place(step.from)};--to:{place(step.to)}" }
                                }
                            }
                        }
                    }
                }
                if matches!(state.phase, Phase::Done(_)) && ends_stage {
                    Celebration { beaten: None }
                }
            },
            panel: rsx! {
                if let Phase::Done(won) = state.phase {
                    div { class: "won", {stars(won.0)} }
                }
                Sentence { text }
            },
            actions: rsx! {
                if state.phase != Phase::Over {
                    Action { icon: icons::UNDO, label: t!("learn-again"), onclick: move |()| on_restart.call(false) }
                }
                match (state.phase, id.next()) {
                    (Phase::Done(_), None) => first_friend(),
                    (Phase::Done(_), Some(next)) => rsx! {
                        button { class: "button primary large", onclick: move |_| open(next),
                            {t!("step-forward")}
                            Icon { path: icons::NEXT }
                        }
                    },
                    (Phase::Over, _) => rsx! {
                        button { class: "button primary large", onclick: move |_| on_restart.call(false),
                            Icon { path: icons::UNDO }
                            {t!("learn-again")}
                        }
                    },
                    _ if level.solution.is_empty() => rsx! {},
                    _ => rsx! {
                        Action { icon: icons::HELP, label: t!("learn-show"), disabled: shown.is_some(), onclick: move |()| on_restart.call(true) }
                    },
                }
            },
        }
    }
}
