//! The library as the screens see it.

use std::{cell::Cell, rc::Rc};

use dioxus::prelude::*;
use gloo_timers::future::TimeoutFuture;
use serde::de::DeserializeOwned;

use super::owner::Owner;
use crate::{
    browser::{
        page,
        storage::{Change, Operation, StorageError, journal},
    },
    library::{
        Draft, GameId, GameRecord, LoadError, Origin, Removed, Revision, Saved, Summary, format, games, keys, reviews,
    },
    ole::statistics::Statistics,
    play::Sheet,
    review::{Review, practice::Deck},
};

/// Call once, in the root component.
pub fn provide_library() -> Library {
    use_context_provider(|| {
        let library = Library { owner: Owner::start(), made_copy: Signal::new(false) };
        journal::left_over().into_iter().for_each(|draft| library.save_draft(draft));
        library
    })
}

pub fn use_library() -> Library {
    use_context()
}

/// The latest games in play, kept up to date. `None` while they are first read.
pub fn use_unfinished_games(limit: usize) -> Option<Vec<Summary>> {
    let library = use_library();
    use_resource(move || async move {
        library.track_changes();
        library.unfinished(limit).await
    })
    .cloned()
}

/// The results against Ole, kept up to date. `None` while they are first read.
pub fn use_statistics() -> Option<Statistics> {
    let library = use_library();
    use_resource(move || async move {
        library.track_changes();
        library.load(keys::STATISTICS.to_owned()).await.unwrap_or_default()
    })
    .cloned()
}

/// Calls take effect in the order made. A write never fails: where storage refuses it, it holds in
/// memory, and [`StorageNotice`](super::StorageNotice) says so.
#[derive(Clone, Copy, PartialEq)]
pub struct Library {
    pub(super) owner: Owner,
    /// Set when two tabs took a game separate ways, and one of them became a copy.
    pub(super) made_copy: Signal<bool>,
}

impl Library {
    /// Makes the calling resource or effect run again after every change to the library.
    pub fn track_changes(self) {
        self.owner.changed.read();
    }

    /// False while changes are held only in memory.
    pub fn stores_on_disk(self) -> bool {
        self.owner.problem.peek().is_none()
    }

    /// Whether [`StorageNotice`](super::StorageNotice) has anything to say. Reactive.
    pub fn has_news(self) -> bool {
        self.owner.problem.read().is_some() || self.made_copy.cloned()
    }

    pub(super) fn is_full(self) -> bool {
        *self.owner.problem.peek() == Some(StorageError::Full)
    }

    /// Whether there may be games that cannot be reached.
    pub(super) fn cannot_read(self) -> bool {
        !self.stores_on_disk() && !self.is_full()
    }

    /// For long work. Waiting for the database lets the browser draw, but memory answers at once.
    pub(super) async fn let_screen_draw(self) {
        if self.cannot_read() {
            TimeoutFuture::new(0).await;
        }
    }

    /// Stores a new game that is to be played on this device.
    pub fn create(self, sheet: Sheet) -> GameId {
        let id = GameId::random(&mut page::rng());
        let record = GameRecord::new(id, sheet, Origin::Device, page::now());
        self.save_draft(Draft { base: Revision::default(), record });
        id
    }

    /// Stores a game that was played elsewhere, in place of any with the same id.
    pub fn keep(self, id: GameId, sheet: Sheet, origin: Origin) {
        let record = GameRecord::new(id, sheet, origin, page::now());
        self.owner.write(move |transaction| games::keep(transaction, &record));
    }

    pub(super) fn save_draft(self, draft: Draft) {
        let note = journal::Note::write(&draft);
        let outcome = Rc::new(Cell::new(Saved::Plainly));
        let saved = outcome.clone();
        drop(self.owner.submit(Change {
            operation: Box::new(move |transaction| games::save(transaction, &draft).map(|how| saved.set(how))),
            subject: Some(note.key.clone()),
            makes_room: false,
            when_stored: Some(Box::new(move || {
                note.erase();
                let mut library = self;
                if outcome.get() != Saved::Plainly {
                    library.owner.changed_elsewhere.set(());
                }
                if outcome.get() == Saved::AsCopy {
                    library.made_copy.set(true);
                }
            })),
        }));
    }

    pub(super) async fn text(self, key: String) -> Result<String, LoadError> {
        let text = self.owner.read(move |transaction| Ok(transaction.get(&key)?.map(str::to_owned))).await;
        text.flatten().ok_or_else(|| match *self.owner.problem.peek() {
            Some(StorageError::Unavailable) => LoadError::Unavailable,
            Some(StorageError::Newer) => LoadError::Newer,
            Some(StorageError::Full) | None => LoadError::Unknown,
        })
    }

    async fn load<T: DeserializeOwned>(self, key: String) -> Result<T, LoadError> {
        format::decode(&self.text(key).await?)
    }

    pub async fn game(self, id: GameId) -> Result<GameRecord, LoadError> {
        self.load(keys::game(id)).await
    }

    /// The games in play, the one last played first.
    pub async fn unfinished(self, limit: usize) -> Vec<Summary> {
        let entries = self.owner.scan(keys::IN_PLAY, None, limit).await;
        entries.iter().filter_map(|(_, text)| format::decode(text).ok()).collect()
    }

    /// `Unknown` if the game has not been reviewed.
    pub async fn review(self, id: GameId) -> Result<Review, LoadError> {
        self.load(keys::review(id)).await
    }

    /// Does nothing if the game has been deleted. The list shows the accuracy once the review is done.
    pub fn save_review(self, id: GameId, review: &Review) {
        let review = review.clone();
        self.change_review(id, Box::new(move |transaction| reviews::save(transaction, id, &review)));
    }

    pub fn delete_review(self, id: GameId) {
        self.change_review(id, Box::new(move |transaction| reviews::delete(transaction, id)));
    }

    fn change_review(self, id: GameId, operation: Operation) {
        drop(self.owner.submit(Change { subject: Some(keys::review(id)), ..Change::new(operation) }));
    }

    /// `Unknown` if nothing has been put up for practice.
    pub async fn practice(self) -> Result<Deck, LoadError> {
        self.load(keys::PRACTICE.to_owned()).await
    }

    /// `change` is applied to the stored deck inside the transaction, and may be called more than once.
    pub fn update_practice(self, change: impl Fn(&mut Deck) + 'static) {
        self.owner.write(move |transaction| transaction.edit(keys::PRACTICE, &change));
    }

    /// Deletes the statistics, and the games against Ole with their reviews.
    pub async fn delete_all_against_ole(self) -> Removed {
        let mut listed = self.owner.scan(keys::LIST, None, usize::MAX).await;
        listed.retain(|(_, text)| format::decode(text).is_ok_and(|summary: Summary| summary.is_against_ole()));
        self.delete(listed.into_iter().map(|(key, _)| key).collect(), vec![keys::STATISTICS.to_owned()]).await
    }

    /// Deletes the games that stand in the list under the keys `listed`, and the entries in `besides`.
    /// No record is read, so a damaged game goes too.
    pub(super) async fn delete(self, listed: Vec<String>, mut besides: Vec<String>) -> Removed {
        let ids: Vec<_> = listed.iter().filter_map(|key| keys::id_in(key)).collect();
        let in_play = self.owner.scan(keys::IN_PLAY, None, usize::MAX).await.into_iter().map(|(key, _)| key);
        besides.extend(in_play.filter(|key| keys::id_in(key).is_some_and(|id| ids.contains(&id))));
        besides.extend(ids.iter().flat_map(|&id| [keys::game(id), keys::review(id)]));
        besides.extend(listed);
        self.owner.change(true, move |transaction| games::remove(transaction, &besides)).await.unwrap_or_default()
    }

    pub fn undo(self, removed: Removed) {
        self.owner.write(move |transaction| games::put_back(transaction, &removed));
    }
}
