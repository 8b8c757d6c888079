//! One's own moves from any position, with Stockfish's lines as they deepen.

use dioxus::prelude::*;
use shakmaty::{Color, Move, Position};

use super::wording::score_chip;
use crate::{
    chess::Game,
    services::engine::engine,
    uci::{Answer, Job, Limit},
    ui::{
        board::{Board, Shape, Shown},
        engine::EngineGate,
        hooks::use_visible,
        navigation::use_layer,
        widgets::{Action, BoardLayout, IconButton, MoveList, Notice, Stepper, Tone, icons},
        words::{InWords, ending_reason, written_line},
    },
};

/// Then the engine rests, so that a phone left on the table stays cool.
const SEARCH_MILLIS: u32 = 8_000;
const LINES: u8 = 3;
const SHOWN_PLIES: usize = 6;

/// Shallower lines change too fast to read.
const FIRST_SHOWN_DEPTH: u8 = 6;

#[component]
pub fn Explore(game: Game, orientation: Color, on_close: EventHandler) -> Element {
    use_layer(on_close);
    let mut position = use_signal(|| game.plies());
    let mut game = use_signal(|| game);
    let mut found = use_signal(|| None::<(Game, Answer)>);
    let (engine, visible) = (engine(), use_visible());
    let searched = move || game.read().up_to(position());
    // A new position, a hidden page or leaving drops the future, which stops the engine.
    let search = use_resource(move || async move {
        let game = searched();
        if !visible() || !engine.is_on_device() || game.position().legal_moves().is_empty() {
            return None;
        }
        let job = Job::analysis(game.clone(), Limit::Millis(SEARCH_MILLIS), LINES);
        let on_depth = |answer: Answer| {
            if answer.depth >= FIRST_SHOWN_DEPTH {
                found.set(Some((game.clone(), answer)));
            }
        };
        engine.search_with_progress(job, on_depth).await.map(|answer| found.set(Some((game, answer)))).err()
    });
    let play = use_callback(move |next: Move| {
        let mut continued = searched();
        if continued.play(next).is_ok() {
            position.set(continued.plies());
            if game.peek().move_into(continued.plies()) != Some(next) {
                game.set(continued);
            }
        }
    });
    let pick = use_callback(move |picked| position.set(picked));

    let (now, at) = (searched(), position());
    let found = found.read();
    let answer = found.as_ref().filter(|(game, _)| *game == now).map(|(_, answer)| answer);
    let lines = answer.iter().flat_map(|answer| &answer.lines).filter_map(|line| {
        let written = written_line(now.position(), &line.moves[..line.moves.len().min(SHOWN_PLIES)]);
        Some((line.score, *line.moves.first()?, written.join(" ")))
    });
    rsx! {
        BoardLayout {
            title: t!("explore-title"),
            class: "review detour explore",
            menu: rsx! { IconButton { icon: icons::CLOSE, label: t!("close"), onclick: on_close.into_closure() } },
            board: rsx! {
                Board {
                    shown: Shown::of(&now, at),
                    orientation,
                    mover: now.position().turn(),
                    shapes: Vec::from_iter(answer.map(|answer| Shape::arrow(answer.chosen, Tone::Info))),
                    on_move: play,
                }
            },
            panel: rsx! {
                if let Some(verdict) = now.verdict() {
                    Notice { {ending_reason(verdict)} }
                }
                if let Some(error) = search.cloned().flatten() {
                    Notice { tone: Tone::Bad, {error.in_words()} }
                } else if !now.position().legal_moves().is_empty() {
                    EngineGate { compact: true,
                        p { class: "hint",
                            span { class: "source", "Stockfish " }
                            {answer.map_or_else(|| t!("explore-thinking"), |answer| t!("explore-depth", depth = answer.depth))}
                        }
                        div { class: "explore-lines",
                            for (score, first, written) in lines {
                                button { onclick: move |_| play.call(first),
                                    {score_chip(score)}
                                    span { class: "ellipsis", "{written}" }
                                }
                            }
                        }
                    }
                }
            },
            moves: rsx! { MoveList { game: game(), current: at, on_pick: pick } },
            actions: rsx! {
                Action { icon: icons::BACK, label: t!("back"), onclick: on_close.into_closure() }
                Stepper { current: at, last: game.read().plies(), on_pick: pick }
            },
        }
    }
}
