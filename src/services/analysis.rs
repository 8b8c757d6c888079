//! One screen's hold on a game's tree. Each change is stored as it is made.

use std::rc::Rc;

use dioxus::prelude::*;

use super::library::library;
use crate::{
    browser::page,
    chess::{
        Game,
        pgn::{Reader, Writer},
        to_fen,
        tree::{NodeId, Tree},
    },
    library::{
        Draft, GameId, GameRecord, LoadError, Revision, Work,
        analysis::{self, Analysis},
        import::Arrival,
        trash::DeletionId,
    },
    link::Tags,
    services::settings::settings,
};

#[derive(Clone, Copy, PartialEq)]
pub struct OpenAnalysis {
    record: CopyValue<Rc<GameRecord>>,
    tree: Signal<Rc<Tree>>,
    /// The last that this screen read of another writer's.
    base: CopyValue<Option<Analysis>>,
    /// What it has made of that, under its own writer's name.
    edited: CopyValue<Analysis>,
    /// Whether the game is in the library. One from a link is not, until it is changed or kept.
    pub is_kept: Signal<bool>,
}

/// A game that a link holds, or else the position that its moves begin from.
pub fn record_of(game: &Game, tags: Option<&Tags>) -> Option<GameRecord> {
    let mut writer = Writer::default();
    let given = ["White", "Black", "Date", "Result"].into_iter().zip(tags.into_iter().flatten());
    given.for_each(|(name, value)| writer.tag(name, value));
    writer.tag("FEN", &to_fen(game.start()));
    let played = game.positions().iter().zip(game.moves()).filter(|_| tags.is_some());
    played.for_each(|(position, &next)| writer.play(position, next));
    let record =
        Arrival::of(&Reader::new(&writer.finish("*")).next()?, &settings().peek().own_names, page::now())?.record;
    // Two analyses may begin from one position.
    Some(if tags.is_some() { record } else { GameRecord { id: GameId::random(&mut page::rng()), ..record } })
}

fn as_new_writer(base: Option<&Analysis>) -> Analysis {
    Analysis { revision: Revision { writer: page::rng().u32(1..), count: 0 }, ..base.cloned().unwrap_or_default() }
}

impl OpenAnalysis {
    /// It lives as long as the calling component. A later release's analysis is not opened, so that it is not lost.
    pub async fn open(record: GameRecord, is_kept: bool) -> Result<OpenAnalysis, LoadError> {
        let stored = match library().analysis(record.id).await {
            Err(LoadError::Newer) => return Err(LoadError::Newer),
            stored => stored.ok(),
        };
        Ok(OpenAnalysis {
            tree: Signal::new(Rc::new(analysis::tree(&record, stored.as_ref()))),
            record: CopyValue::new(Rc::new(record)),
            edited: CopyValue::new(as_new_writer(stored.as_ref())),
            base: CopyValue::new(stored),
            is_kept: Signal::new(is_kept),
        })
    }

    pub fn record(self) -> Rc<GameRecord> {
        self.record.cloned()
    }

    /// Reactive.
    pub fn tree(self) -> Rc<Tree> {
        self.tree.cloned()
    }

    pub fn peek(self) -> Rc<Tree> {
        self.tree.peek().clone()
    }

    /// Shows `tree` without storing it.
    pub fn show(mut self, tree: Tree) {
        self.tree.set(Rc::new(tree));
    }

    pub fn store(mut self, tree: Tree) {
        let edited = self.edited.peek().followed_by(&tree, page::now());
        self.edited.set(edited.clone());
        let work = Work::Analysis { base: self.base.cloned(), edited };
        library().save_draft(Draft::new(GameRecord::clone(&self.record()), work));
        self.show(tree);
        if !*self.is_kept.peek() {
            self.is_kept.set(true);
        }
    }

    /// Deletes a move and all that follows it. Gives the deletion that brings them back.
    pub fn delete(self, first: NodeId) -> Option<DeletionId> {
        let (id, tree) = (DeletionId(page::rng().u32(..)), self.peek());
        let shorter = tree.without(first)?;
        library().delete_later(analysis::deletion(id, &self.record(), &tree.silent_outside(first), page::now()));
        self.store(shorter);
        Some(id)
    }

    /// Takes in what another tab, or an undo, has stored.
    pub async fn catch_up(mut self) {
        let known = self.edited.peek().revision;
        let Ok(stored) = library().analysis(self.record().id).await else { return };
        let is_news = stored.revision.writer != known.writer && self.base.peek().as_ref() != Some(&stored);
        // A change made here meanwhile is still on its way.
        if is_news && self.edited.peek().revision == known {
            self.show(analysis::tree(&self.record(), Some(&stored)));
            self.edited.set(as_new_writer(Some(&stored)));
            self.base.set(Some(stored));
        }
    }
}
