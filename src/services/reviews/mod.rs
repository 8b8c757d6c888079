//! What is to be reviewed, and in which order. It outlives screens, and works on one game at a time.

mod runner;

use std::{collections::BTreeSet, future::pending, rc::Rc};

use dioxus::prelude::*;
use futures_channel::oneshot;

use super::{
    engine::{Engine, engine},
    jobs,
    library::{Library, library},
    lifetime::{person, run_when_due, service},
    people::people,
};
use crate::{
    browser::wake_lock::WakeLock,
    library::{GameId, GameRecord, LoadError, StorageError, jobs::QuickQueue},
    review::{Moment, Review, plan::ReviewGoal},
    uci::EngineError,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Queued {
    Waiting,
    /// From 0 to 1.
    Running(f64),
}

/// Why the queues stand still.
#[derive(Clone, Copy, PartialEq)]
pub enum ReviewFailure {
    Engine(EngineError),
    Storage(StorageError),
}

type Errand = (GameId, ReviewGoal);
type Confirmed = Result<Option<Moment>, EngineError>;

#[derive(Clone, Copy, PartialEq)]
pub struct Reviews {
    library: Library,
    engine: Engine,
    /// Moves that a person waits for.
    to_confirm: Signal<Vec<(Errand, oneshot::Sender<Confirmed>)>>,
    /// Counts their answers, so that the same move asked for again is a new errand.
    replies: Signal<u32>,
    /// The games that have been opened, the latest first.
    queue: Signal<Vec<GameId>>,
    /// Done if the engine happens to be there, the latest first, and not shown as a job.
    unasked: Signal<Vec<Errand>>,
    quick: Signal<QuickQueue>,
    /// The quick reviews since the app started, for lists that have not heard of them yet.
    quickened: Signal<BTreeSet<GameId>>,
    /// The review that runs, after its latest search.
    latest: Signal<Option<(GameId, Rc<Review>)>>,
    /// The review on screen. It follows the runner, and stays when that moves on.
    watched: Signal<Option<(GameId, Rc<Review>)>>,
    /// The game whose screen is open.
    in_view: Signal<Option<GameId>>,
    failure: Signal<Option<ReviewFailure>>,
}

pub fn reviews() -> Reviews {
    service(|| {
        let left = jobs::read();
        let reviews = Reviews {
            library: library(),
            engine: engine(),
            to_confirm: Signal::default(),
            replies: Signal::default(),
            queue: Signal::new(left.reviews),
            unasked: Signal::default(),
            quick: Signal::new(left.quick),
            quickened: Signal::default(),
            latest: Signal::default(),
            watched: Signal::default(),
            in_view: Signal::default(),
            failure: Signal::default(),
        };
        // They wait while another person has the device, and the engine.
        let (people, owner) = (people(), person());
        let due =
            Memo::new(move || reviews.due().filter(|_| people.current() == owner).zip(Some(reviews.replies.cloned())));
        // A change of errand drops the running future, and with it the search.
        run_when_due(due, move |(errand, _)| reviews.run(errand));
        // One lock for all the games, since WebKit may grant none but the one asked for at the tap.
        run_when_due(Memo::new(move || due.cloned().map(drop)), |()| async {
            let _awake = WakeLock::hold();
            pending().await
        });
        reviews
    })
}

/// Calls its function when the task that holds it is dropped.
struct OnDrop<F: FnMut()>(F);

impl<F: FnMut()> Drop for OnDrop<F> {
    fn drop(&mut self) {
        self.0();
    }
}

impl Reviews {
    /// A game that has been opened and left waits for the quick reviews, a dozen of which take as long as it does.
    fn due(self) -> Option<Errand> {
        let whole = self.queue.read().first().map(|&id| (id, ReviewGoal::Whole));
        let in_view = whole.filter(|&(id, _)| self.in_view.cloned() == Some(id));
        let quick = self.quick.read().waiting().first().map(|&id| (id, ReviewGoal::Quick));
        let can_search = self.engine.is_on_device() && self.failure().is_none();
        let queued = in_view.or(self.unasked.read().first().copied()).or(quick).or(whole).filter(|_| can_search);
        self.to_confirm.read().first().map(|(errand, _)| *errand).or(queued)
    }

    fn is_wanted(self, id: GameId) -> bool {
        self.queue.peek().contains(&id)
            || self.quick.peek().waiting().contains(&id)
            || self.unasked.peek().iter().any(|&(unasked, _)| unasked == id)
            || self.to_confirm.peek().iter().any(|((asked, _), _)| *asked == id)
    }

    /// The queues outlast a restart. Another tab may have games of its own in the stored ones.
    fn change_queues(mut self, change: impl Fn(&mut Vec<GameId>, &mut QuickQueue)) {
        change(&mut self.queue.write(), &mut self.quick.write());
        jobs::change(|jobs| change(&mut jobs.reviews, &mut jobs.quick));
    }

    /// Gives the games a quick review, in this order. The engine is fetched if it is missing.
    pub fn review_quickly(self, ids: &[GameId]) {
        self.change_queues(|_, quick| quick.add(ids));
        self.try_again();
        self.engine.fetch();
    }

    /// Reactive. Those of `ids` that neither wait for a quick review, nor have just had one.
    pub fn not_quickened(self, ids: &[GameId]) -> Vec<GameId> {
        let (quick, done) = (self.quick.read(), self.quickened.read());
        let waiting = BTreeSet::from_iter(quick.waiting());
        ids.iter().copied().filter(|id| !waiting.contains(id) && !done.contains(id)).collect()
    }

    /// Reactive.
    pub fn quick(self) -> ReadableRef<'static, Signal<QuickQueue>> {
        self.quick.read_unchecked()
    }

    /// So that the curve is there when the review is opened. It fetches no engine.
    pub fn sketch(self, id: GameId) {
        if self.engine.is_on_device() {
            self.do_unasked((id, ReviewGoal::Quick));
        }
    }

    fn do_unasked(mut self, errand: Errand) {
        let mut unasked = self.unasked.write();
        unasked.retain(|&earlier| earlier != errand);
        unasked.insert(0, errand);
    }

    /// Puts a game first in the queue.
    pub fn start(self, id: GameId) {
        self.change_queues(|queue, _| {
            queue.retain(|&queued| queued != id);
            queue.insert(0, id);
        });
        self.try_again();
    }

    /// After a [failure](Reviews::failure).
    pub fn try_again(mut self) {
        self.failure.set(None);
    }

    /// The move as the last stage sees it, marked or not. `None` if it is Stockfish's own choice.
    /// It goes before all else, fetches no engine, and needs none for a move that is confirmed.
    pub async fn confirm(mut self, id: GameId, ply: usize) -> Confirmed {
        let (reply, confirmed) = oneshot::channel();
        self.to_confirm.write().push(((id, ReviewGoal::Move(ply)), reply));
        confirmed.await.unwrap_or(Err(EngineError::Failed))
    }

    /// What has been found so far is kept.
    pub fn cancel(mut self, ids: &[GameId]) {
        let ids = BTreeSet::from_iter(ids.iter().copied());
        if let Some((id, review)) = self.running().filter(|(id, _)| ids.contains(id)) {
            self.library.save_review(id, review, None);
        }
        self.unasked.write().retain(|(id, _)| !ids.contains(id));
        self.to_confirm.write().retain(|((id, _), _)| !ids.contains(id));
        // The review may be about to be deleted.
        self.quickened.write().retain(|id| !ids.contains(id));
        self.change_queues(|queue, quick| {
            queue.retain(|id| !ids.contains(id));
            quick.remove(&ids);
        });
    }

    pub fn cancel_all(self) {
        self.cancel(&Vec::from_iter(self.queued()));
        self.change_queues(|queue, quick| (*queue, *quick) = Default::default());
    }

    /// Reactive. The first game in the queue of those that have been opened, and its length.
    pub fn head(self) -> Option<(GameId, usize)> {
        let queue = self.queue.read();
        Some((*queue.first()?, queue.len()))
    }

    /// Reactive.
    pub fn state(self, id: GameId) -> Option<Queued> {
        let Some(place) = self.queue.read().iter().position(|&queued| queued == id) else {
            return self.quick.read().waiting().contains(&id).then_some(Queued::Waiting);
        };
        if place > 0 {
            return Some(Queued::Waiting);
        }
        match &*self.latest.read() {
            Some((running, review)) if *running == id => Some(Queued::Running(review.progress())),
            _ => Some(Queued::Waiting),
        }
    }

    pub fn queued(self) -> BTreeSet<GameId> {
        self.queue.peek().iter().chain(self.quick.peek().waiting()).copied().collect()
    }

    /// The review that runs, which is ahead of what is stored.
    pub fn running(self) -> Option<(GameId, Rc<Review>)> {
        self.latest.peek().clone().filter(|&(id, _)| self.is_wanted(id))
    }

    /// For a screen: makes [`Reviews::watched`] follow this review, and starts what it lacks. A finished one may
    /// lack checks, which wait for the engine and do not fetch it.
    pub fn watch(mut self, id: GameId, review: Rc<Review>) {
        if !review.is_done() {
            self.start(id);
        } else {
            self.do_unasked((id, ReviewGoal::Whole));
        }
        self.watched.set(Some((id, review)));
        self.in_view.set(Some(id));
        let leaving = OnDrop(move || _ = self.in_view.try_write().map(|mut shown| shown.take_if(|shown| *shown == id)));
        spawn(async move {
            let _until_the_screen_goes = leaving;
            pending().await
        });
    }

    /// Reactive.
    pub fn watched(self) -> Option<Rc<Review>> {
        self.watched.cloned().map(|(_, review)| review)
    }

    /// Reactive. A review that waits for its turn or for the engine counts too.
    pub fn is_running(self, id: GameId) -> bool {
        self.queue.read().contains(&id) && self.failure().is_none()
    }

    pub fn failure(self) -> Option<ReviewFailure> {
        (self.failure)()
    }

    /// A game and its review so far. A damaged review, or one of other moves, is begun anew.
    pub async fn load(self, id: GameId) -> Result<(GameRecord, Review), LoadError> {
        self.save_so_far();
        let record = self.library.game(id).await?;
        let review = match self.library.review(id).await {
            Ok(review) if *review.game() == record.sheet.game => review,
            Err(LoadError::Newer) => return Err(LoadError::Newer),
            _ => Review::new(record.sheet.game.clone()),
        };
        Ok((record, review))
    }

    fn save_so_far(self) {
        if let Some((id, review)) = self.running() {
            self.library.save_review_so_far(id, review);
        }
    }
}
