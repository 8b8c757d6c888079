//! The screen that a level gets.

use dioxus::prelude::*;

use super::{
    endgame::{EndgameLevel, WithoutStockfish},
    problem::ProblemLevel,
    rule::RuleLevel,
    test::UnitTest,
    tournament::TournamentPage,
};
use crate::{
    learn::{Lesson, LevelId},
    services::engine::engine,
};

#[component]
pub fn LevelScreen(id: LevelId) -> Element {
    match id.lesson() {
        _ if id.unit().needs_stockfish() && !engine().is_on_device() => rsx! { WithoutStockfish { id } },
        Lesson::Rule(level) => rsx! { RuleLevel { id, level } },
        Lesson::Problem(problem) => rsx! { ProblemLevel { id, problem } },
        Lesson::Endgame(endgame) => rsx! { EndgameLevel { id, endgame } },
        Lesson::Test => rsx! { UnitTest { id } },
        Lesson::Tournament => rsx! { TournamentPage { id } },
    }
}
