//! The bridge to the house engine's worker.
//!
//! gloo reports no failure of a worker, so every question has a deadline. A worker that misses one is
//! replaced.

mod worker;

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::Rc,
};

use futures_channel::oneshot;
use futures_util::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use gloo_worker::{Spawnable, WorkerBridge};

use self::worker::HouseWorker;
use crate::house::{Question, Reply};

/// Enough for a slow phone to start the worker and search to the node cap.
const DEADLINE_MS: u32 = 2_500;
/// While the worker is known to fail, a move is not held up for longer than this.
const DOUBTFUL_DEADLINE_MS: u32 = 400;

/// The worker gave no answer in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

struct Link {
    worker: WorkerBridge<HouseWorker>,
    /// The worker answers in the order asked.
    waiting: Rc<RefCell<VecDeque<oneshot::Sender<Option<Reply>>>>>,
    /// Whether it took the place of one that failed, and has not yet answered.
    doubtful: Cell<bool>,
}

impl Link {
    fn spawn(doubtful: bool) -> Rc<Link> {
        let waiting = Rc::new(RefCell::new(VecDeque::<oneshot::Sender<_>>::new()));
        let askers = Rc::clone(&waiting);
        let deliver = move |reply| {
            let asker = askers.borrow_mut().pop_front();
            // An asker that has left needs no answer.
            let _ = asker.map(|asker| asker.send(reply));
        };
        let worker =
            HouseWorker::spawner().callback(deliver).as_module(true).with_loader(true).spawn("./house-loader.js");
        Rc::new(Link { worker, waiting, doubtful: doubtful.into() })
    }
}

/// Starts its worker at the first question.
#[derive(Default)]
pub struct Bridge(RefCell<Option<Rc<Link>>>);

impl Bridge {
    pub fn is_started(&self) -> bool {
        self.0.borrow().is_some()
    }

    /// For a question that a move is waiting on.
    pub async fn ask_briefly(&self, question: Question) -> Result<Reply, Unavailable> {
        let link = self.link();
        let deadline = if link.doubtful.get() { DOUBTFUL_DEADLINE_MS } else { DEADLINE_MS };
        self.ask_within(link, question, deadline).await
    }

    /// Tries a second worker if the first does not answer.
    pub async fn ask(&self, question: Question) -> Result<Reply, Unavailable> {
        match self.ask_within(self.link(), question.clone(), DEADLINE_MS).await {
            Err(Unavailable) => self.ask_within(self.link(), question, DEADLINE_MS).await,
            answered => answered,
        }
    }

    fn link(&self) -> Rc<Link> {
        Rc::clone(self.0.borrow_mut().get_or_insert_with(|| Link::spawn(false)))
    }

    async fn ask_within(&self, link: Rc<Link>, question: Question, deadline_ms: u32) -> Result<Reply, Unavailable> {
        let (sender, reply) = oneshot::channel();
        link.waiting.borrow_mut().push_back(sender);
        link.worker.send(question);
        if let Either::Left((Ok(reply), _)) = select(reply, TimeoutFuture::new(deadline_ms)).await {
            link.doubtful.set(false);
            return reply.ok_or(Unavailable);
        }
        // The next one starts now, so that it is ready for the next question.
        if Rc::ptr_eq(&link, &self.link()) {
            self.0.replace(Some(Link::spawn(true)));
        }
        Err(Unavailable)
    }
}
