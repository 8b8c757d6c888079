//! Everything that is kept in the database.

mod deleting;
pub(super) mod journal;
mod listing;
mod owner;
mod progress;
mod recent;
mod repertoires;
mod store;
mod stored_game;

use std::{cell::Cell, rc::Rc};

use dioxus::prelude::*;
use gloo_timers::future::TimeoutFuture;
use shakmaty::Color;

use self::{journal::Pending, owner::Owner, store::Change};
use super::{lifetime::service, local::Locker};
use crate::{
    browser::page,
    exercise::{Round, Topic},
    learn::{LevelId, Recall, Stars},
    library::{
        Draft, Entry, Fetched, GameId, GameRecord, Kind, LoadError, Saved, StorageError, Summary, Transaction,
        analysis::Analysis,
        attempts,
        draft::FORMER_EDITS,
        format::{self, Stored},
        games, keys,
        lessons::{self, Earned},
        meetings::Meeting,
        practice, reviews,
        statistics::{GameResult, Statistics},
    },
    puzzles::{Attempt, PuzzleId, Solver},
    review::{
        Moment, Review,
        practice::{Card, Deck},
    },
};

pub use self::{listing::Listed, owner::Changed, progress::Progress, store::IfFull, stored_game::StoredGame};

/// So many entries are read at a time, so that no task of the page grows with the library.
const PORTION: usize = 200;

/// Calls take effect in the order made. Where storage refuses a change it holds in memory, and
/// [`Library::problem`] says so.
#[derive(Clone, Copy, PartialEq)]
pub struct Library {
    owner: Owner,
    locker: Locker,
    /// Set when two tabs took a game separate ways, and one of them became a copy.
    pub made_copy: Signal<bool>,
    has_relisted: CopyValue<bool>,
}

pub fn library() -> Library {
    service(|| {
        let locker = Locker::own();
        let library = Library {
            owner: Owner::start(locker.0),
            locker,
            made_copy: Signal::new(false),
            has_relisted: CopyValue::new(false),
        };
        let mut drafts = journal::left_over::<Draft>(locker);
        drafts.sort_by_key(Draft::time);
        drafts.into_iter().filter(|draft| !draft.is_scoresheet()).for_each(|draft| _ = library.save_draft(draft));
        journal::adopt(locker, FORMER_EDITS, |draft| library.save_draft(draft));
        // After the drafts, or a game that was deleted on a full device would come back.
        journal::left_over(locker).into_iter().for_each(|deletion| library.delete_later(deletion));
        library
    })
}

impl Library {
    /// Makes the calling resource or effect run again after every change to the library, but for a review's progress.
    pub fn track_changes(self) {
        self.owner.changed.read();
    }

    /// Reactive.
    pub fn problem(self) -> Option<StorageError> {
        self.owner.problem.cloned()
    }

    /// Why there may be games that cannot be reached.
    pub fn read_problem(self) -> Option<StorageError> {
        self.owner.problem.peek().filter(|&problem| problem != StorageError::Full)
    }

    pub(super) async fn change<T: Default + 'static>(
        self,
        if_full: IfFull,
        operation: impl Fn(&mut Transaction) -> Fetched<T> + 'static,
    ) -> Changed<T> {
        let changed = self.owner.change(if_full, operation).await;
        // Waiting for the database lets the browser draw in a long job, but memory answers at once.
        if changed.stored.is_err() {
            TimeoutFuture::new(0).await;
        }
        changed
    }

    pub(super) async fn read<T: Default + 'static>(
        self,
        operation: impl Fn(&mut Transaction) -> Fetched<T> + 'static,
    ) -> T {
        self.owner.read(operation).await
    }

    /// Up to `limit` entries under `prefix`, from the first whose key comes after `after`.
    pub(super) async fn scan(self, prefix: &'static str, after: Option<String>, limit: usize) -> Vec<Entry> {
        self.owner.scan(prefix, after, limit).await
    }

    async fn load<T: Stored>(self, key: String) -> Result<T, LoadError> {
        self.load_all(vec![key]).await.pop().unwrap_or(Err(LoadError::Unknown))
    }

    async fn load_all<T: Stored>(self, keys: Vec<String>) -> Vec<Result<T, LoadError>> {
        let texts: Vec<_> = self
            .owner
            .read(move |transaction| {
                transaction.fetch(keys.clone())?;
                keys.iter().map(|key| Ok(transaction.get(key)?.map(str::to_owned))).collect()
            })
            .await;
        let absent = || self.read_problem().map_or(LoadError::Unknown, LoadError::Storage);
        texts.into_iter().map(|text| format::decode(&text.ok_or_else(absent)?)).collect()
    }

    /// In portions, between which the browser may draw.
    async fn load_each<T: Stored>(self, prefix: &'static str, limit: usize) -> Vec<Result<T, LoadError>> {
        let (mut loaded, mut after) = (Vec::new(), None);
        loop {
            let mut entries = self.scan(prefix, after, PORTION.min(limit - loaded.len())).await;
            loaded.extend(entries.iter().map(|entry| format::decode(&entry.value)));
            if entries.len() < PORTION || loaded.len() == limit {
                return loaded;
            }
            after = entries.pop().map(|entry| entry.key);
        }
    }

    /// Stores a game that was played elsewhere, in place of any with the same id. `Ok` means that it is on disk.
    pub async fn keep(self, record: GameRecord) -> Result<(), StorageError> {
        self.change(IfFull::Hold, move |transaction| games::keep(transaction, &record)).await.stored
    }

    /// Gives whether the journal took it, and so whether it is safe from the moment that this returns.
    pub(super) fn save_draft(self, draft: Draft) -> bool {
        let pending = Pending::write(self.locker, draft.to_entry());
        let is_kept = pending.is_kept;
        let outcome = Rc::new(Cell::new(Saved::Plainly));
        let saved = outcome.clone();
        drop(self.owner.submit(Change {
            subject: Some(pending.entry.key.clone()),
            when_stored: Some(Box::new(move || {
                pending.erase();
                let mut library = self;
                if outcome.get() != Saved::Plainly {
                    library.owner.changed_elsewhere.set(());
                }
                if matches!(outcome.get(), Saved::AsCopy(_)) {
                    library.made_copy.set(true);
                }
            })),
            ..Change::new(Box::new(move |transaction| draft.save(transaction).map(|how| saved.set(how))))
        }));
        is_kept
    }

    pub async fn game(self, id: GameId) -> Result<GameRecord, LoadError> {
        self.load(GameRecord::key(id)).await
    }

    /// The games in play, the one last played first.
    pub async fn unfinished(self, limit: usize) -> Vec<Summary> {
        self.load_each(keys::IN_PLAY, limit).await.into_iter().flatten().collect()
    }

    pub async fn meetings(self) -> Vec<Meeting> {
        self.load_each(Meeting::PREFIX, usize::MAX).await.into_iter().flatten().collect()
    }

    pub fn set_own_side(self, id: GameId, side: Option<Color>) {
        self.owner.write(move |transaction| games::set_own_sides(transaction, &[(id, side)]));
    }

    pub async fn statistics(self) -> Statistics {
        self.load_each(GameResult::PREFIX, usize::MAX).await.into_iter().flatten().collect()
    }

    /// `Unknown` if the game has not been reviewed.
    pub async fn review(self, id: GameId) -> Result<Review, LoadError> {
        self.load(Review::key(id)).await
    }

    /// For a review that goes on, so no list is read again. Does nothing if the game has been deleted.
    pub(super) fn save_review_so_far(self, id: GameId, review: Rc<Review>) {
        let change = Change::new(Box::new(move |transaction| reviews::save(transaction, id, &review)));
        drop(self.owner.submit(Change { subject: Some(Review::key(id)), is_quiet: true, ..change }));
    }

    /// With its practice cards. Does nothing if the game has been deleted.
    pub(super) fn save_review(self, id: GameId, review: Rc<Review>, when_stored: Option<Box<dyn Fn()>>) {
        let change = Change::new(Box::new(move |transaction| reviews::save_searched(transaction, id, &review)));
        drop(self.owner.submit(Change { subject: Some(Review::key(id)), when_stored, ..change }));
    }

    /// `Unknown` if the game has not been changed on the analysis board.
    pub async fn analysis(self, id: GameId) -> Result<Analysis, LoadError> {
        self.load(Analysis::key(id)).await
    }

    /// The cards that can be read. It fails only if there are none such, and something keeps the rest away.
    pub async fn deck(self) -> Result<Deck, LoadError> {
        let cards = self.load_each(Card::PREFIX, usize::MAX).await;
        let unread = cards.iter().find_map(|card| card.as_ref().err().cloned());
        let deck: Deck = cards.into_iter().flatten().collect();
        match unread.or(self.read_problem().map(LoadError::Storage)) {
            Some(error) if deck.cards().is_empty() => Err(error),
            _ => Ok(deck),
        }
    }

    pub async fn earned(self) -> Earned {
        let all = |prefix| self.scan(prefix, None, usize::MAX);
        let (stars, recalls) = futures_util::future::join(all(Stars::PREFIX), all(Recall::PREFIX)).await;
        Earned::of(&[stars, recalls].concat())
    }

    pub fn note_stars(self, level: LevelId, stars: Stars) {
        self.owner.write(move |transaction| lessons::note(transaction, Stars::key(level), stars));
        self.note_training(page::now());
    }

    pub fn note_test(self, test: LevelId, won: Option<Stars>) {
        self.owner.write(move |transaction| lessons::note_test(transaction, test, won));
        self.note_training(page::now());
    }

    pub fn note_unit_answer(self, test: LevelId, is_unaided: bool) {
        self.owner.write(move |transaction| lessons::note_answer(transaction, test, is_unaided));
    }

    pub async fn solver(self) -> Solver {
        self.owner.read(|transaction| attempts::solver(transaction)).await
    }

    pub fn note_skip(self, id: PuzzleId) {
        self.owner.write(move |transaction| attempts::skip(transaction, id));
    }

    pub async fn round(self, topic: Topic) -> Option<Round> {
        self.load(Round::key(topic)).await.ok()
    }

    pub fn save_round(self, topic: Topic, round: Round) {
        self.owner.write(move |transaction| transaction.put_unless(Round::key(topic), &round, |_| false));
    }

    pub fn note_attempt(self, id: PuzzleId, attempt: Attempt) {
        self.owner.write(move |transaction| attempts::answer(transaction, id, attempt));
        self.note_training(attempt.at);
    }

    pub fn answer_card(self, moment: Moment, was_right: bool) {
        let now = page::now();
        self.owner.write(move |transaction| practice::answer(transaction, &moment, was_right, now));
        self.note_training(now);
    }
}
