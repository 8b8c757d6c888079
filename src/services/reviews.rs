//! The one runner of reviews. It outlives screens, and takes the games in its queue one at a time.

use std::{collections::BTreeSet, rc::Rc};

use dioxus::prelude::*;

use super::{
    engine::{Engine, engine},
    jobs,
    library::{Library, library},
    lifetime::{run_when_due, service},
};
use crate::{
    browser::{page, wake_lock::WakeLock},
    library::{GameId, GameRecord, LoadError},
    review::{Review, Stage},
    uci::EngineError,
};

/// No more than this much work, and one search, is lost when the page is killed.
const SAVE_EVERY_MS: u64 = 1_000;

/// The sketch's answers come too fast to draw each one and keep the board smooth.
const DRAW_SKETCH_EVERY_MS: u64 = 400;

#[derive(Clone, Copy, PartialEq)]
pub enum Queued {
    Waiting,
    /// From 0 to 1.
    Running(f64),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Reviews {
    library: Library,
    engine: Engine,
    /// The first is the one that runs.
    queue: Signal<Vec<GameId>>,
    /// A game that has just ended. It gets the first stage unasked, when the queue is empty.
    to_sketch: Signal<Option<GameId>>,
    /// The review that runs or last ran, after its latest search.
    latest: Signal<Option<(GameId, Rc<Review>)>>,
    /// The review on screen. It follows the runner, and stays when that moves on.
    watched: Signal<Option<(GameId, Rc<Review>)>>,
    failure: Signal<Option<EngineError>>,
}

pub fn reviews() -> Reviews {
    service(|| {
        let reviews = Reviews {
            library: library(),
            engine: engine(),
            queue: Signal::new(jobs::read().reviews),
            to_sketch: Signal::default(),
            latest: Signal::default(),
            watched: Signal::default(),
            failure: Signal::default(),
        };
        let due = Memo::new(move || {
            let first = reviews.queue.read().first().map(|&id| (id, Stage::Confirm));
            first
                .or(reviews.to_sketch.cloned().map(|id| (id, Stage::Sketch)))
                .filter(|_| reviews.engine.is_on_device() && reviews.failure.read().is_none())
        });
        // A change of game drops the running future, and with it the search.
        run_when_due(due, move |(id, last_stage)| reviews.run(id, last_stage));
        reviews
    })
}

impl Reviews {
    /// The queue outlasts a restart. Another tab may have games of its own in the stored one.
    fn change_queue(mut self, change: impl Fn(&mut Vec<GameId>)) {
        change(&mut self.queue.write());
        jobs::change(|jobs| change(&mut jobs.reviews));
    }

    /// Puts games last in the queue. This counts as a need for the engine, which is fetched if missing.
    pub fn enqueue(mut self, ids: &[GameId]) {
        self.change_queue(|queue| {
            let mut queued = BTreeSet::from_iter(queue.clone());
            queue.extend(ids.iter().filter(|&&id| queued.insert(id)));
        });
        self.failure.set(None);
        self.engine.fetch();
    }

    /// So that the curve is there when the review is opened. It fetches no engine.
    pub fn sketch(mut self, id: GameId) {
        self.save();
        self.to_sketch.set(Some(id).filter(|_| self.engine.is_on_device()));
    }

    /// Puts a game first in the queue.
    pub fn start(mut self, id: GameId) {
        self.save();
        self.change_queue(|queue| {
            queue.retain(|&queued| queued != id);
            queue.insert(0, id);
        });
        self.failure.set(None);
    }

    /// What has been found so far is kept.
    pub fn cancel(mut self, ids: &[GameId]) {
        self.save();
        if self.to_sketch.peek().is_some_and(|id| ids.contains(&id)) {
            self.to_sketch.set(None);
        }
        let ids = BTreeSet::from_iter(ids);
        self.change_queue(|queue| queue.retain(|queued| !ids.contains(queued)));
    }

    pub fn cancel_all(self) {
        self.save();
        self.change_queue(Vec::clear);
    }

    /// Reactive. The game whose turn it is, and the length of the queue.
    pub fn head(self) -> Option<(GameId, usize)> {
        let queue = self.queue.read();
        Some((*queue.first()?, queue.len()))
    }

    /// Reactive.
    pub fn state(self, id: GameId) -> Option<Queued> {
        if self.queue.read().iter().position(|&queued| queued == id)? > 0 {
            return Some(Queued::Waiting);
        }
        match &*self.latest.read() {
            Some((running, review)) if *running == id => Some(Queued::Running(review.progress())),
            _ => Some(Queued::Waiting),
        }
    }

    pub fn queued(self) -> BTreeSet<GameId> {
        self.queue.peek().iter().copied().collect()
    }

    /// The review that runs, which is ahead of what is stored.
    pub fn running(self) -> Option<(GameId, Rc<Review>)> {
        self.latest
            .peek()
            .clone()
            .filter(|(id, _)| self.queue.peek().first().or(self.to_sketch.peek().as_ref()) == Some(id))
    }

    /// Makes [`Reviews::watched`] follow this review, and starts it if it is not done.
    pub fn watch(mut self, id: GameId, review: Rc<Review>) {
        if !review.is_done() {
            self.start(id);
        }
        self.watched.set(Some((id, review)));
    }

    /// Reactive.
    pub fn watched(self) -> Option<Rc<Review>> {
        self.watched.cloned().map(|(_, review)| review)
    }

    /// Reactive. A review that waits for its turn or for the engine counts too.
    pub fn is_running(self, id: GameId) -> bool {
        self.queue.read().contains(&id) && self.failure().is_none()
    }

    pub fn failure(self) -> Option<EngineError> {
        (self.failure)()
    }

    /// A game and its review so far. A damaged review, or one of other moves, is begun anew.
    pub async fn load(self, id: GameId) -> Result<(GameRecord, Review), LoadError> {
        self.save();
        let record = self.library.game(id).await?;
        let review = match self.library.review(id).await {
            Ok(review) if *review.game() == record.sheet.game => review,
            Err(LoadError::Newer) => return Err(LoadError::Newer),
            _ => Review::new(record.sheet.game.clone()),
        };
        Ok((record, review))
    }

    fn save(self) {
        self.running().inspect(|(id, review)| self.library.save_review(*id, review, None));
    }

    /// The next game begins at once, but this one stays in the stored queue until its review is on disk.
    fn finish(mut self, id: GameId, review: &Review) {
        let strike = move || {
            // It may have been asked for anew while a full device held the review back.
            if !self.queue.peek().contains(&id) {
                jobs::change(|jobs| jobs.reviews.retain(|&queued| queued != id));
            }
        };
        self.library.save_review(id, review, review.is_done().then(|| Box::new(strike) as _));
        self.queue.write().retain(|&queued| queued != id);
        self.to_sketch.write().take_if(|sketched| *sketched == id);
    }

    async fn run(mut self, id: GameId, last_stage: Stage) {
        let _awake = WakeLock::hold();
        self.latest.set(None);
        match self.load(id).await {
            // The queue must not run empty for want of a database. It goes on after a restart.
            Err(LoadError::Storage(_)) => return,
            Ok((record, review)) if !record.in_play() => {
                if let Err(error) = self.search(id, review, last_stage).await {
                    self.save();
                    if last_stage == Stage::Sketch {
                        return self.to_sketch.set(None);
                    }
                    // A missing engine is fetched again, and the review then goes on by itself.
                    return self.failure.set(Some(error).filter(|_| self.engine.is_on_device()));
                }
            }
            Ok(_) | Err(_) => self.cancel(&[id]),
        }
        self.latest.set(None);
    }

    /// Returns when the review is through `last_stage`, or its game has been deleted.
    async fn search(mut self, id: GameId, mut review: Review, last_stage: Stage) -> Result<(), EngineError> {
        let (mut saved, mut drawn) = (page::now(), page::now());
        self.engine.new_game();
        loop {
            let (shared, next) = (Rc::new(review.clone()), review.next_search());
            let is_too_soon = next.is_some_and(|search| search.stage == Stage::Sketch)
                && page::now().0.abs_diff(drawn.0) < DRAW_SKETCH_EVERY_MS;
            if !is_too_soon && self.watched.peek().as_ref().is_some_and(|(watched, _)| *watched == id) {
                self.watched.set(Some((id, shared.clone())));
                drawn = page::now();
            }
            self.latest.set(Some((id, shared)));
            let Some(search) = next.filter(|search| search.stage <= last_stage) else {
                self.finish(id, &review);
                return Ok(());
            };
            if page::now().0.abs_diff(saved.0) >= SAVE_EVERY_MS {
                if self.library.game(id).await.err() == Some(LoadError::Unknown) {
                    self.cancel(&[id]);
                    return Ok(());
                }
                self.save();
                saved = page::now();
            }
            review.take(search, self.engine.search_in_background(review.job(search)).await?);
        }
    }
}
