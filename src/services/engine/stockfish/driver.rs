//! Carries out the queue's effects on a real worker.

use std::rc::Rc;

use futures_channel::mpsc::{UnboundedSender, unbounded};
use futures_util::StreamExt;
use gloo_timers::{callback::Timeout, future::TimeoutFuture};
use wasm_bindgen_futures::spawn_local;

use super::Stockfish;
use crate::{
    browser::{
        page,
        stockfish::{Build, worker::Worker},
    },
    services::error_log,
    uci::{Answer, EngineError, Job, JobId, Priority, Queue, QueueEffect},
};

/// Milliseconds within which an engine has usually spoken.
const USUAL_START: u32 = 2_000;

pub struct Driver {
    queue: Queue,
    worker: Option<Worker>,
    deadline: Option<Timeout>,
    /// Each is sent the [`QueueEffect::Progress`] and [`QueueEffect::Done`] of its job.
    askers: Vec<(JobId, UnboundedSender<QueueEffect>)>,
    /// Counts the engines that have been ended, so that a start that was overtaken can tell.
    generation: u32,
    /// Since the last answer.
    faults: u8,
    /// A build that failed to start, or failed twice in a row. It is looked into before the next start.
    suspect: Option<Build>,
}

impl Driver {
    pub fn new(analysis_threads: u32) -> Driver {
        let queue = Queue::new(analysis_threads);
        Driver { queue, worker: None, deadline: None, askers: Vec::new(), generation: 0, faults: 0, suspect: None }
    }
}

/// Cancels its job when it is dropped.
struct CancelOnDrop<'a>(&'a Rc<Stockfish>, JobId);

impl Drop for CancelOnDrop<'_> {
    fn drop(&mut self) {
        self.0.driver.borrow_mut().askers.retain(|(id, _)| *id != self.1);
        self.0.tell_queue(&|queue| queue.cancel(self.1));
    }
}

impl Stockfish {
    /// `on_depth` gets each completed depth. Dropping the future cancels the job.
    pub async fn search(
        self: &Rc<Self>,
        job: Job,
        priority: Priority,
        on_depth: &mut dyn FnMut(Answer),
    ) -> Result<Answer, EngineError> {
        let (sender, mut effects) = unbounded();
        let ticket = CancelOnDrop(self, self.driver.borrow_mut().queue.submit(job, priority));
        self.driver.borrow_mut().askers.push((ticket.1, sender));
        self.carry_out();
        loop {
            match effects.next().await {
                Some(QueueEffect::Progress(_, answer)) => on_depth(answer),
                Some(QueueEffect::Done(_, outcome)) => return outcome.inspect_err(|error| error_log::add(error)),
                _ => return Err(EngineError::Failed),
            }
        }
    }

    pub fn new_game(self: &Rc<Self>) {
        self.tell_queue(&Queue::new_game);
    }

    pub fn visibility_changed(self: &Rc<Self>) {
        self.tell_queue(&|queue| queue.set_hidden(page::is_hidden()));
    }

    pub(super) fn restart(self: &Rc<Self>) {
        self.driver.borrow_mut().faults = 0;
        self.tell_queue(&Queue::restart);
    }

    pub(super) fn running_build(&self) -> Option<Build> {
        self.driver.borrow().worker.as_ref().map(|worker| worker.build)
    }

    fn tell_queue(self: &Rc<Self>, event: &dyn Fn(&mut Queue)) {
        event(&mut self.driver.borrow_mut().queue);
        self.carry_out();
    }

    fn carry_out(self: &Rc<Self>) {
        let driver = &mut *self.driver.borrow_mut();
        while let Some(effect) = driver.queue.next_effect() {
            match effect {
                QueueEffect::Start => spawn_local(self.clone().start(driver.generation, driver.suspect.take())),
                QueueEffect::Terminate => {
                    driver.worker = None;
                    driver.generation += 1;
                }
                QueueEffect::Send(command) => driver.worker.iter().for_each(|worker| worker.send(&command)),
                QueueEffect::Deadline(millis) => {
                    let this = self.clone();
                    driver.deadline = millis.map(|millis| Timeout::new(millis, move || this.fault()));
                }
                QueueEffect::Progress(id, _) | QueueEffect::Done(id, _) => {
                    if let (QueueEffect::Done(_, Ok(_)), Some(worker)) = (&effect, &driver.worker) {
                        driver.faults = 0;
                        self.note_search(worker.build);
                    }
                    if let Some((_, asker)) = driver.askers.iter().find(|(asked, _)| *asked == id) {
                        let _ = asker.unbounded_send(effect);
                    }
                }
            }
        }
    }

    async fn start(self: Rc<Self>, generation: u32, suspect: Option<Build>) {
        if let Some(build) = suspect {
            self.doubt(build).await;
        }
        let found = self.locate().await;
        if self.driver.borrow().generation != generation {
            return;
        }
        let Some((build, blobs)) = found else { return self.tell_queue(&|queue| queue.give_up(EngineError::Missing)) };
        let this = self.clone();
        let report = move |line: Option<String>| match line {
            Some(line) => this.tell_queue(&|queue| queue.receive(&line)),
            None => this.fault(),
        };
        match Worker::spawn(build, blobs, report) {
            Ok(worker) => {
                self.driver.borrow_mut().worker = Some(worker);
                self.tell_queue(&Queue::started);
                self.watch_for_damage(generation, build).await;
            }
            Err(_) => {
                self.driver.borrow_mut().suspect = Some(build);
                self.fault();
            }
        }
    }

    /// A wasm file that does not compile raises no error event, and would sit out the whole deadline.
    async fn watch_for_damage(self: &Rc<Self>, generation: u32, build: Build) {
        let is_silent = || {
            let driver = self.driver.borrow();
            driver.generation == generation && driver.queue.identity().name.is_empty()
        };
        TimeoutFuture::new(USUAL_START).await;
        if is_silent() && self.is_damaged(build).await && is_silent() {
            self.fault();
        }
    }

    fn fault(self: &Rc<Self>) {
        {
            let driver = &mut *self.driver.borrow_mut();
            driver.faults = driver.faults.saturating_add(1);
            let never_spoke = driver.queue.identity().name.is_empty();
            if let Some(worker) = driver.worker.as_ref().filter(|_| never_spoke || driver.faults > 1) {
                driver.suspect = Some(worker.build);
            }
        }
        self.tell_queue(&Queue::fault);
    }
}
