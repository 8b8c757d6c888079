//! The page's line to a gloo worker.
//!
//! gloo reports no failure of a worker, so every question has a deadline. A worker that misses one is
//! replaced.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::Rc,
};

use futures_channel::oneshot;
use gloo_worker::{Spawnable, WorkerBridge};
use thiserror::Error;

use super::page;
use crate::workers::{Json, Script};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("the worker gave no answer in time")]
pub struct NoAnswer;

struct Running<W: Script> {
    worker: WorkerBridge<W>,
    waiting: Rc<RefCell<VecDeque<oneshot::Sender<W::Output>>>>,
}

impl<W: Script> Running<W> {
    fn spawn() -> Rc<Running<W>> {
        let waiting = Rc::new(RefCell::new(VecDeque::<oneshot::Sender<_>>::new()));
        let askers = Rc::clone(&waiting);
        let deliver = move |reply| {
            let asker = askers.borrow_mut().pop_front();
            // An asker that has left needs no answer.
            let _ = asker.map(|asker| asker.send(reply));
        };
        let worker = W::spawner().encoding::<Json>().callback(deliver).with_loader(true).spawn(W::LOADER);
        Rc::new(Running { worker, waiting })
    }
}

/// Starts its worker at the first question. Dropping it ends the worker, and frees its memory.
pub struct Bridge<W: Script> {
    running: RefCell<Option<Rc<Running<W>>>>,
    is_doubtful: Cell<bool>,
}

impl<W: Script> Default for Bridge<W> {
    fn default() -> Bridge<W> {
        Bridge { running: RefCell::default(), is_doubtful: Cell::default() }
    }
}

impl<W: Script> Bridge<W> {
    pub fn is_started(&self) -> bool {
        self.running.borrow().is_some()
    }

    /// Whether a worker has failed, and the next has not yet answered.
    pub fn is_doubtful(&self) -> bool {
        self.is_doubtful.get()
    }

    pub async fn ask(&self, question: W::Input, deadline_ms: u32) -> Result<W::Output, NoAnswer> {
        let (running, (sender, reply)) = (self.running(), oneshot::channel());
        running.waiting.borrow_mut().push_back(sender);
        running.worker.send(question);
        if let Some(Ok(reply)) = page::within(deadline_ms, reply).await {
            self.is_doubtful.set(false);
            return Ok(reply);
        }
        // The next one starts now, so that it is ready for the next question.
        if Rc::ptr_eq(&running, &self.running()) {
            self.running.replace(Some(Running::spawn()));
            self.is_doubtful.set(true);
        }
        Err(NoAnswer)
    }

    fn running(&self) -> Rc<Running<W>> {
        Rc::clone(self.running.borrow_mut().get_or_insert_with(Running::spawn))
    }
}
