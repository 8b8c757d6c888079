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
        tree::Tree,
    },
    library::{
        Entry, GameId, GameRecord, LoadError, Summary,
        analysis::{self, Analysis, Edit},
        format,
        import::Arrival,
        keys,
        trash::{Deleted, Deletion, DeletionId},
    },
    link::Tags,
    services::settings::settings,
};

#[derive(Clone, Copy, PartialEq)]
pub struct OpenAnalysis {
    record: CopyValue<Rc<GameRecord>>,
    tree: Signal<Rc<Tree>>,
    /// What storage has, as far as this screen knows.
    stored: CopyValue<Option<Analysis>>,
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
            stored: CopyValue::new(stored),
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
        let analysis = Analysis::of(&tree);
        let base = self.stored.write().replace(analysis.clone()).map(|before| before.stamp());
        library().save_analysis(Edit { record: GameRecord::clone(&self.record()), base, analysis });
        self.show(tree);
        if !*self.is_kept.peek() {
            self.is_kept.set(true);
        }
    }

    /// For a tree that has lost a line. Gives the deletion that brings it back.
    pub fn store_after_deleting(self, tree: Tree) -> DeletionId {
        let (id, record) = (DeletionId(page::rng().u32(..)), self.record());
        let before = Entry { key: keys::analysis(record.id), value: format::encode(&Analysis::of(&self.peek())) };
        let about = Some(format::encode(&Summary::of(&record)));
        library().delete_later(Deletion {
            outside: Some(before),
            about,
            ..Deletion::new(id, Deleted::Line, page::now())
        });
        self.store(tree);
        id
    }

    /// Takes in what another tab, or an undo, has stored.
    pub async fn catch_up(mut self) {
        let known = self.stored.cloned();
        let Ok(stored) = library().analysis(self.record().id).await else { return };
        // A change made here meanwhile is still on its way.
        if *self.stored.peek() == known && known.as_ref() != Some(&stored) {
            self.show(analysis::tree(&self.record(), Some(&stored)));
            self.stored.set(Some(stored));
        }
    }
}
