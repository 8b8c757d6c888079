//! Help that the player asks for: candidates from the house engine, and Stockfish's best move.

use dioxus::{core::Task, prelude::*};
use shakmaty::{Chess, Move};

use super::{
    best_move::{best_move, best_move_shapes},
    motif_sentence, motif_shapes,
};
use crate::{
    chess::{Game, HelpLevel},
    motif::motifs,
    review::plan::{CONFIRM_LINES, CONFIRM_MILLIS},
    services::{
        engine::engine,
        house::{HouseError, house},
    },
    uci::{EngineError, Job, Limit, Line},
    ui::{
        board::Shape,
        engine::EngineGate,
        widgets::{Dialog, Icon, Scroller, Tone, icons},
        words::{InWords, san},
    },
};

const THREE_WAYS: &str = "M12 21V4M9 7l3-3 3 3M12 18c0-4-3-6-8-6m3-3-3 3 3 3M12 18c0-4 3-6 8-6m-3-3 3 3-3 3";

#[derive(Clone, PartialEq)]
enum Advice {
    Unasked,
    NeedsStockfish,
    AskingHouse,
    AskingStockfish,
    /// The search ran out of nodes before it had a move to point at.
    TooTangled,
    HouseFailed(HouseError),
    EngineFailed(EngineError),
    Candidates(Vec<Move>),
    Best(Line),
}

/// For the last position of `game`, on the player's turn. It draws through `shapes`, and clears them
/// when it goes.
#[component]
pub fn AnalysisPanel(game: ReadSignal<Game>, level: HelpLevel, shapes: Signal<Vec<Shape>>) -> Element {
    let (house, engine) = (house(), engine());
    let mut advice = use_signal(|| Advice::Unasked);
    let mut running = use_hook(|| CopyValue::new(None::<Task>));
    let mut show = move |next: Advice| {
        shapes.set(shapes_of(&next, game.peek().position()));
        advice.set(next);
    };
    let mut start = move |waiting: Advice, work: Task| {
        show(waiting);
        if let Some(earlier) = running.replace(Some(work)) {
            earlier.cancel();
        }
    };
    use_drop(move || drop(shapes.try_write().map(|mut shapes| shapes.clear())));

    let find_candidates = move |_| {
        let position = game.peek().position().clone();
        let work = async move {
            show(match house.candidates(&position).await {
                Ok(moves) if moves.is_empty() => Advice::TooTangled,
                Ok(moves) => Advice::Candidates(moves),
                Err(error) => Advice::HouseFailed(error),
            });
        };
        start(Advice::AskingHouse, spawn(work));
    };
    let analyse = use_callback(move |()| {
        if !engine.is_on_device() {
            return show(Advice::NeedsStockfish);
        }
        let job = Job::analysis(game.peek().clone(), Limit::Millis(CONFIRM_MILLIS), CONFIRM_LINES);
        let work = async move {
            show(match engine.search(job).await {
                Ok(answer) => answer.lines.into_iter().next().map_or(Advice::Unasked, Advice::Best),
                Err(error) => Advice::EngineFailed(error),
            });
        };
        start(Advice::AskingStockfish, spawn(work));
    });
    use_effect(move || {
        if engine.is_on_device() && *advice.read() == Advice::NeedsStockfish {
            analyse.call(());
        }
    });

    let position = game.read().position().clone();
    let waiting = |text: String| Some(rsx! { p { class: "assist-waiting", "{text}" } });
    let failed = |text: String| Some(rsx! { p { class: "assist-failed", "{text}" } });
    let said = match &*advice.read() {
        Advice::Unasked | Advice::NeedsStockfish => None,
        Advice::AskingHouse => waiting(t!("assist-house-thinking")),
        Advice::AskingStockfish => waiting(t!("assist-stockfish-thinking")),
        Advice::TooTangled => failed(t!("assist-too-tangled")),
        Advice::HouseFailed(_) => failed(t!("assist-house-failed")),
        Advice::EngineFailed(error) => failed(error.in_words()),
        Advice::Candidates(moves) => Some(candidates(&position, moves)),
        Advice::Best(line) => Some(best_move(&position, line, engine.is_fallback())),
    };
    let is_answered = said.is_some();
    rsx! {
        div { class: "assist", class: if is_answered { "answered" },
            div { class: "assist-buttons",
                button { class: "button", title: t!("assist-candidates"), onclick: find_candidates,
                    Icon { path: THREE_WAYS }
                    span { {t!("assist-candidates")} }
                }
                if level == HelpLevel::BestMove {
                    button { class: "button", title: t!("assist-analyse"), onclick: move |_| analyse.call(()),
                        Icon { path: icons::SEARCH }
                        span { {t!("assist-analyse")} }
                    }
                }
            }
            Scroller {
                div { class: "assist-advice", role: "status", {said} }
            }
        }
        if *advice.read() == Advice::NeedsStockfish {
            Dialog { title: t!("assist-analyse"), on_close: move |()| show(Advice::Unasked), EngineGate { compact: true } }
        }
    }
}

fn shapes_of(advice: &Advice, position: &Chess) -> Vec<Shape> {
    match advice {
        Advice::Candidates(moves) => {
            // Rings only: a motif's arrows would look like more candidates.
            let marks = |&equal: &Move| {
                let rings = motifs(position, equal).first().map(motif_shapes).unwrap_or_default();
                rings
                    .into_iter()
                    .filter(|shape| matches!(shape, Shape::Ring { .. }))
                    .chain([Shape::arrow(equal, Tone::Info)])
            };
            moves.iter().flat_map(marks).collect()
        }
        Advice::Best(line) => best_move_shapes(position, line),
        _ => Vec::new(),
    }
}

fn candidates(position: &Chess, moves: &[Move]) -> Element {
    rsx! {
        p { class: "assist-head",
            span { class: "assist-source", {t!("player-house")} }
            for &equal in moves {
                b { class: "assist-move tone-info", {san(position, equal)} }
            }
        }
        p { class: "muted", {t!("assist-equal", count = moves.len())} }
        for &equal in moves {
            if let Some(motif) = motifs(position, equal).first() {
                p {
                    b { {san(position, equal)} }
                    " – "
                    {motif_sentence(motif)}
                }
            }
        }
    }
}
