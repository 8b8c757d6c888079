//! A screen's hold on the tree, and on what is shown beside it.

use std::rc::Rc;

use dioxus::prelude::*;
use shakmaty::{ByColor, Color};

use crate::{
    library::{LoadError, opening_tree::OpeningTree},
    openings::{Repertoire, Whose},
    progress::{Habit, Selection, habits},
    services::{library::Library, openings::openings, settings::settings},
    ui::hooks::use_stored,
};

pub type Repertoires = ByColor<Result<Repertoire, LoadError>>;

pub fn use_repertoires() -> Resource<Repertoires> {
    use_stored(|library: Library| async move {
        ByColor { white: library.repertoire(Color::White).await, black: library.repertoire(Color::Black).await }
    })
}

#[derive(Clone, Copy, PartialEq)]
pub struct Explorer {
    pub whose: Signal<Whose>,
    pub side: Signal<Color>,
    /// Of every game, with how many could not be read.
    pub whole: Resource<(OpeningTree, usize)>,
    /// Of the games that are chosen.
    pub tree: Memo<Option<Rc<OpeningTree>>>,
    pub repertoires: Resource<Repertoires>,
    habits: Resource<Vec<Habit>>,
}

pub fn use_explorer(whose: Option<Whose>, side: Color) -> Explorer {
    let usual = || if settings().peek().own_names.is_empty() { Whose::All } else { Whose::Own };
    let (whose, side) = (use_signal(|| whose.unwrap_or_else(usual)), use_signal(|| side));
    let (repertoires, whole) = (use_repertoires(), use_stored(|_| openings().tree()));
    let tree = use_memo(move || whole.read().as_ref().map(|(tree, _)| Rc::new(tree.select(&whose.read(), side()))));
    let habits = use_stored(|library: Library| async move { habits(&library.progress(Selection::USUAL).await.games) });
    Explorer { whose, side, whole, tree, repertoires, habits }
}

impl Explorer {
    /// Reactive. They are the player's own, so they do not go with another's games.
    pub fn habits(self, is_wanted: impl Fn(&Habit) -> bool) -> Vec<Habit> {
        let is_shown = |habit: &&Habit| match *self.whose.read() {
            Whose::Own => habit.side == self.side.cloned(),
            Whose::All => true,
            Whose::Named(_) => false,
        };
        self.habits.read().iter().flatten().filter(is_shown).filter(|habit| is_wanted(habit)).cloned().collect()
    }
}
