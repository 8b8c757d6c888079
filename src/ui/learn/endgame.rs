//! An endgame as a level, and what stands in for a unit that lacks Stockfish.

use std::rc::Rc;

use dioxus::prelude::*;

use super::{
    frame::{use_lesson, way_on},
    problem::MarkedBoard,
};
use crate::{
    chess::Game,
    endgame::Endgame,
    exercise::EndgameSource,
    learn::LevelId,
    services::engine::engine,
    ui::{Route, engine::EngineGate, exercise::phrasing, widgets::Page, words::unit_name},
};

#[component]
pub fn EndgameLevel(id: LevelId, endgame: &'static Endgame) -> Element {
    use_lesson::<Game>(
        id,
        move || Rc::new(EndgameSource::new(endgame.clone(), phrasing())),
        |running| rsx! { MarkedBoard { running, marks: Vec::new() } },
    )
}

#[component]
pub fn WithoutStockfish(id: LevelId) -> Element {
    if !engine().status().known {
        return rsx! {};
    }
    let beyond = LevelId::firsts().find(|&first| first > id && !first.unit().needs_stockfish());
    rsx! {
        Page { title: unit_name(id), back: Route::Learn(None),
            p { {t!("endgame-needs-stockfish")} }
            div { EngineGate { compact: true } }
            {beyond.map(|beyond| way_on(beyond, false))}
        }
    }
}
