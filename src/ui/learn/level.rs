//! The screen that a level gets.

use dioxus::prelude::*;

use super::{problem::ProblemLevel, rule::RuleLevel, test::UnitTest, tournament::TournamentPage};
use crate::learn::{Lesson, LevelId};

#[component]
pub fn LevelScreen(id: LevelId) -> Element {
    match id.lesson() {
        Lesson::Rule(level) => rsx! { RuleLevel { id, level } },
        Lesson::Problem(problem) => rsx! { ProblemLevel { id, problem } },
        Lesson::Test => rsx! { UnitTest { id } },
        Lesson::Tournament => rsx! { TournamentPage { id } },
    }
}
