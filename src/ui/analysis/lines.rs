//! Stockfish's lines for the position in view, as they deepen.

use dioxus::prelude::*;
use shakmaty::Position;

use super::cursor::Cursor;
use crate::{
    browser::stockfish::Build,
    chess::Game,
    services::{engine::engine, settings::settings},
    uci::{Answer, EngineError, Job, Limit},
    ui::{
        engine::{EngineGate, megabytes},
        hooks::use_visible,
        widgets::{Notice, Scroller, Switch, Tone, score_chip},
        words::{InWords, written_line},
    },
};

/// Then the engine rests, so that a phone left on the table stays cool.
const SEARCH_MILLIS: u32 = 8_000;
const DEEPER_MILLIS: u32 = 60_000;
const LINES: u8 = 3;
const SHOWN_PLIES: usize = 10;
/// Shallower lines change too fast to read.
const FIRST_SHOWN_DEPTH: u8 = 6;

#[derive(Clone, Copy, PartialEq)]
pub struct LiveSearch {
    game: Memo<Game>,
    found: Signal<Option<(Game, Answer)>>,
    /// The game that a longer search was asked for in.
    deeper: Signal<Option<Game>>,
    ended: Signal<Option<Result<(), EngineError>>>,
}

/// A new position, the switch, a hidden page or leaving drops the search, which stops the engine.
pub fn use_search(game: Memo<Game>) -> LiveSearch {
    let mut search =
        LiveSearch { game, found: use_signal(|| None), deeper: use_signal(|| None), ended: use_signal(|| None) };
    let (engine, visible) = (engine(), use_visible());
    use_resource(move || async move {
        let game = game();
        search.ended.set(None);
        if !visible()
            || !engine.is_on_device()
            || !settings().read().engine_lines
            || game.position().legal_moves().is_empty()
        {
            return;
        }
        let millis = if search.deeper.read().as_ref() == Some(&game) { DEEPER_MILLIS } else { SEARCH_MILLIS };
        let job = Job::analysis(game.clone(), Limit::Millis(millis), LINES);
        let on_depth = |answer: Answer| {
            if answer.depth >= FIRST_SHOWN_DEPTH {
                search.found.set(Some((game.clone(), answer)));
            }
        };
        let answer = engine.search_with_progress(job, on_depth).await;
        search.ended.set(Some(answer.map(|answer| search.found.set(Some((game, answer))))));
    });
    search
}

impl LiveSearch {
    /// Reactive.
    pub fn answer(self) -> Option<Answer> {
        let found = self.found.read();
        let (_, answer) =
            found.as_ref().filter(|(game, _)| *game == *self.game.read() && settings().read().engine_lines)?;
        Some(answer.clone())
    }
}

pub fn toggle_lines() {
    settings().change(|settings| settings.engine_lines = !settings.engine_lines);
}

#[component]
pub fn Lines(search: LiveSearch, cursor: Cursor) -> Element {
    let mut wants_engine = use_signal(|| false);
    if !engine().is_on_device() {
        return rsx! {
            if wants_engine() {
                EngineGate { compact: true }
            } else if engine().status().known {
                button { class: "button quiet", onclick: move |_| wants_engine.set(true), {t!("lines-fetch", size = megabytes(Build::wanted().bytes()))} }
            }
        };
    }
    let (game, answer, is_on) = (search.game.read(), search.answer(), settings().read().engine_lines);
    let lines = answer.iter().flat_map(|answer| &answer.lines).filter_map(|line| {
        let written = written_line(game.position(), &line.moves[..line.moves.len().min(SHOWN_PLIES)]);
        Some((line.score, *line.moves.first()?, written.join(" ")))
    });
    let is_searched = is_on && !game.position().legal_moves().is_empty();
    rsx! {
        div { class: "row lines-head",
            Switch { label: "Stockfish", on: is_on, onchange: |_| toggle_lines() }
            if is_searched {
                span { class: "hint grow", {answer.as_ref().map_or_else(|| t!("explore-thinking"), |answer| t!("explore-depth", depth = answer.depth))} }
            }
            if search.ended.cloned() == Some(Ok(())) && search.deeper.read().as_ref() != Some(&game) {
                button { class: "button quiet", onclick: move |_| { search.deeper }.set(Some(search.game.cloned())), {t!("lines-deeper")} }
            }
        }
        if let Some(Err(error)) = search.ended.cloned() {
            Notice { tone: Tone::Bad, {error.in_words()} }
        } else if is_searched {
            Scroller { class: "explore-lines",
                for (score, first, written) in lines {
                    button { onclick: move |_| cursor.play(first),
                        {score_chip(score)}
                        span { class: "ellipsis", "{written}" }
                    }
                }
            }
        }
    }
}
