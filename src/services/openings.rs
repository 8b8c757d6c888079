//! The tree of «Åpninger». A game is read once for it, and again only when its moves have changed.

use dioxus::prelude::*;

use super::{library::library, lifetime::service};
use crate::library::{
    keys,
    opening_tree::{OpeningTree, ReadGames},
};

/// The browser draws between the reads.
const GAMES_A_READ: usize = 40;

#[derive(Clone, Copy)]
pub struct Openings {
    read: CopyValue<ReadGames>,
    /// How many games have been read, of how many.
    pub progress: Signal<(usize, usize)>,
}

pub fn openings() -> Openings {
    service(|| Openings { read: CopyValue::new(ReadGames::default()), progress: Signal::new((0, 0)) })
}

impl Openings {
    /// Of the games that are stored now, and how many of them could not be read. Dropping it loses no work.
    pub async fn tree(mut self) -> (OpeningTree, usize) {
        let library = library();
        let mut listed = library.summaries(keys::LIST).await;
        listed.extend(library.summaries(keys::PREPARATION).await);
        let lacking = self.read.peek().lacking(&listed);
        for (some, before) in lacking.chunks(GAMES_A_READ).zip((listed.len() - lacking.len()..).step_by(GAMES_A_READ)) {
            self.progress.set((before, listed.len()));
            let records = library.games(&Vec::from_iter(some.iter().map(|game| game.id))).await;
            for (game, record) in some.iter().zip(records) {
                let _ = record.map(|record| self.read.write().add(game, &record.sheet.game));
            }
        }
        self.progress.set((0, 0));
        let unread = self.read.peek().lacking(&listed).len();
        (self.read.write().tree(listed), unread)
    }
}
