//! The one task that touches storage. It takes requests in order, and outlives every screen.

use std::{cell::Cell, rc::Rc};

use dioxus::prelude::*;
use futures_channel::{mpsc, oneshot};
use futures_util::StreamExt;
use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::future::TimeoutFuture;

use super::store::{Change, IfFull, Operation, Store};
use crate::{
    browser::{page, storage::Tabs},
    library::{Entry, Fetched, StorageError, Transaction, people::PersonId},
    services::error_log,
};

/// Two frames.
const PAUSE_MS: u32 = 33;

enum Order {
    Pause,
    Change(Change, oneshot::Sender<Result<(), StorageError>>),
    Read(Operation, oneshot::Sender<()>),
    Scan { prefix: &'static str, after: Option<String>, limit: usize, reply: oneshot::Sender<Vec<Entry>> },
}

/// What a change came to.
pub struct Changed<T> {
    pub outcome: T,
    /// `Ok` means that it is on disk.
    pub stored: Result<(), StorageError>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Owner {
    requests: CopyValue<mpsc::UnboundedSender<Order>>,
    /// Written after every change, here or in another tab.
    pub changed: Signal<()>,
    /// Written when a game may have been changed by another writer.
    pub changed_elsewhere: Signal<()>,
    pub problem: Signal<Option<StorageError>>,
}

impl Owner {
    pub fn start(person: PersonId) -> Owner {
        let (requests, queue) = mpsc::unbounded();
        let owner = Owner {
            requests: CopyValue::new(requests),
            changed: Signal::new(()),
            changed_elsewhere: Signal::new(()),
            problem: Signal::new(None),
        };
        // Not a Dioxus task: a transaction closes unless it is continued the moment a request is answered.
        wasm_bindgen_futures::spawn_local(owner.serve(person.database(), queue));
        owner
    }

    async fn serve(mut self, database: String, mut queue: mpsc::UnboundedReceiver<Order>) {
        let mut store = Store::new(database.clone());
        let tabs = Tabs::join(&database, move || {
            self.changed.set(());
            self.changed_elsewhere.set(());
        });
        // A page that is hidden may be frozen with no `pagehide`, which is what `Database` waits out. Timers
        // stand still in a frozen page, so a pause keeps it from beginning a transaction.
        let _leaving = ["visibilitychange", "pagehide"].map(|name| {
            let first = EventListenerOptions::run_in_capture_phase();
            EventListener::new_with_options(&page::window(), name, first, move |_| self.send(Order::Pause))
        });
        while let Some(request) = queue.next().await {
            if !matches!(request, Order::Pause) {
                store.prepare().await;
            }
            // Whoever asked may have stopped waiting for the answer.
            match request {
                Order::Pause => {
                    TimeoutFuture::new(PAUSE_MS).await;
                    // A database that was out of reach may be back with the page.
                    if store.problem().is_some() && !page::is_hidden() {
                        store.prepare().await;
                        self.note_problem(&store);
                    }
                }
                Order::Change(change, done) => {
                    let is_quiet = change.is_quiet && store.problem().is_none();
                    let stored = store.change(change).await;
                    self.note_problem(&store);
                    if !is_quiet {
                        tabs.as_ref().inspect(|tabs| tabs.announce_change());
                        self.changed.set(());
                    }
                    let _ = done.send(stored);
                }
                Order::Read(operation, done) => {
                    store.read(&operation).await;
                    self.note_problem(&store);
                    let _ = done.send(());
                }
                Order::Scan { reply, .. } if reply.is_canceled() => {}
                Order::Scan { prefix, after, limit, reply } => {
                    let entries = store.scan(prefix, after.as_deref(), limit).await;
                    self.note_problem(&store);
                    let _ = reply.send(entries);
                }
            }
        }
    }

    /// Before the answer goes out, so that whoever gets it can tell what it is worth.
    fn note_problem(mut self, store: &Store) {
        if *self.problem.peek() != store.problem() {
            store.problem().inspect(|problem| error_log::add(problem));
            self.problem.set(store.problem());
        }
    }

    fn send(self, request: Order) {
        let _ = self.requests.peek().unbounded_send(request);
    }

    /// Holds later requests until the screen has been drawn.
    pub fn let_paint(self) {
        self.send(Order::Pause);
    }

    /// The change is made whether or not the answer is awaited.
    pub fn submit(self, change: Change) -> oneshot::Receiver<Result<(), StorageError>> {
        let (done, answer) = oneshot::channel();
        self.send(Order::Change(change, done));
        answer
    }

    pub fn write(self, operation: impl Fn(&mut Transaction) -> Fetched + 'static) {
        drop(self.submit(Change::new(Box::new(operation))));
    }

    pub async fn change<T: Default + 'static>(
        self,
        if_full: IfFull,
        operation: impl Fn(&mut Transaction) -> Fetched<T> + 'static,
    ) -> Changed<T> {
        self.change_as(|operation| Change { if_full, ..Change::new(operation) }, operation).await
    }

    /// `describe` makes the change from the operation.
    pub async fn change_as<T: Default + 'static>(
        self,
        describe: impl FnOnce(Operation) -> Change,
        operation: impl Fn(&mut Transaction) -> Fetched<T> + 'static,
    ) -> Changed<T> {
        let (operation, outcome) = keeping_outcome(operation);
        let stored = self.submit(describe(operation)).await;
        Changed {
            stored: stored.unwrap_or(Err(StorageError::Unavailable)),
            outcome: outcome.take().unwrap_or_default(),
        }
    }

    pub async fn read<T: Default + 'static>(self, operation: impl Fn(&mut Transaction) -> Fetched<T> + 'static) -> T {
        let (operation, outcome) = keeping_outcome(operation);
        let (done, answer) = oneshot::channel();
        self.send(Order::Read(operation, done));
        let _ = answer.await;
        outcome.take().unwrap_or_default()
    }

    pub async fn scan(self, prefix: &'static str, after: Option<String>, limit: usize) -> Vec<Entry> {
        let (reply, answer) = oneshot::channel();
        self.send(Order::Scan { prefix, after, limit, reply });
        answer.await.unwrap_or_default()
    }
}

/// An operation may be run again, and then finds its own work done. The first outcome is the true one.
fn keeping_outcome<T: 'static>(
    operation: impl Fn(&mut Transaction) -> Fetched<T> + 'static,
) -> (Operation, Rc<Cell<Option<T>>>) {
    let outcome = Rc::new(Cell::new(None));
    let kept = outcome.clone();
    let operation = move |transaction: &mut Transaction| {
        let latest = operation(transaction)?;
        kept.set(kept.take().or(Some(latest)));
        Ok(())
    };
    (Box::new(operation), outcome)
}
