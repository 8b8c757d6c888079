//! The fresh positions that a unit is passed on, and the units that a task bears on.

use fastrand::Rng;

use super::round::Task;
use crate::{
    learn::{Lesson, LevelId, Unit},
    puzzles::{Collection, Theme},
    review::why::Why,
};

pub const TEST_LENGTH: usize = 5;
/// Each is played out, so fewer make a test.
const ENDGAME_TEST_LENGTH: usize = 2;

/// The easier half of each of its themes: the test is of the idea, and not of seeing far.
pub fn puzzles_for(unit: &Unit, collection: &Collection) -> Collection {
    let easier = |theme: Theme| {
        let mut all = Vec::from_iter(collection.0.iter().filter(|listing| listing.theme == theme));
        all.sort_by_key(|listing| listing.difficulty);
        all.truncate(all.len().div_ceil(2).max(TEST_LENGTH));
        all.into_iter().cloned()
    };
    Collection(unit.themes.iter().filter_map(|name| Theme::named(name)).flat_map(easier).collect())
}

/// For a unit that no theme of puzzles fits. Those that were not in the test `before` come first.
pub fn spares_for(unit: &Unit, before: &[Task], rng: &mut Rng) -> Vec<Task> {
    let task = |spare: &Lesson| match spare {
        Lesson::Problem(problem) => Some(Task::Problem(problem.clone())),
        Lesson::Endgame(endgame) => Some(Task::Endgame(endgame.clone())),
        _ => None,
    };
    let mut tasks = Vec::from_iter(unit.spares.iter().filter_map(task));
    rng.shuffle(&mut tasks);
    tasks.sort_by_key(|task| before.contains(task));
    tasks.truncate(if matches!(tasks.first(), Some(Task::Endgame(_))) { ENDGAME_TEST_LENGTH } else { TEST_LENGTH });
    tasks
}

/// The tests of the units whose idea `task` is about.
pub fn tests_behind(task: &Task) -> Vec<LevelId> {
    let firsts = match task {
        Task::Puzzle(listing) => {
            LevelId::firsts().filter(|id| id.unit().themes.contains(&listing.theme.name())).collect()
        }
        Task::Own(moment) => {
            Vec::from_iter(Why::of(moment).reason().and_then(|it| LevelId::for_reason(it.fact.kind().name())))
        }
        _ => Vec::new(),
    };
    firsts.into_iter().filter_map(LevelId::test).collect()
}
