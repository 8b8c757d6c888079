//! The page's line to a gloo worker.
//!
//! A worker that fails fails its questions at once. One that a phone has ended says nothing, so every question
//! also has a deadline. Either is replaced.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::Rc,
};

use futures_channel::oneshot;
use gloo_events::{EventListener, EventListenerOptions};
use gloo_worker::{Spawnable, WorkerBridge};
use js_sys::{Array, Function, Object, Proxy, Reflect};
use thiserror::Error;
use wasm_bindgen::prelude::*;
use web_sys::Worker;

use super::page;
use crate::workers::{Json, Script};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum NoAnswer {
    #[error("the worker gave no answer in time")]
    Late,
    #[error("the worker could not be loaded, or has crashed")]
    Failed,
}

struct Running<W: Script> {
    worker: WorkerBridge<W>,
    waiting: Rc<RefCell<VecDeque<oneshot::Sender<W::Output>>>>,
    has_failed: Cell<bool>,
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
        let (worker, native) =
            with_native(|| W::spawner().encoding::<Json>().callback(deliver).with_loader(true).spawn(W::LOADER));
        let running = Rc::new(Running { worker, waiting, has_failed: Cell::new(false) });
        if let Some(native) = native {
            let (failed, running) = (native.clone(), Rc::downgrade(&running));
            let options = EventListenerOptions::enable_prevent_default();
            let listener = EventListener::once_with_options(&native, "error", options, move |event| {
                event.prevent_default();
                failed.terminate();
                if let Some(running) = running.upgrade() {
                    running.has_failed.set(true);
                    running.waiting.take();
                }
            });
            // A worker that has been given up may fail later, and must not be taken for a crash of the page.
            listener.forget();
        }
        running
    }
}

/// gloo keeps the browser's `Worker` to itself and does not listen for its errors, so it is caught as it is made.
fn with_native<T>(spawn: impl FnOnce() -> T) -> (T, Option<Worker>) {
    let (window, name, traps) = (page::window(), JsValue::from("Worker"), Object::new());
    let Some(class) = Reflect::get(&window, &name).ok().filter(JsValue::is_function) else { return (spawn(), None) };
    let native = Rc::new(Cell::new(None));
    let caught = Rc::clone(&native);
    let construct = Closure::once_into_js(move |class: Function, arguments: Array| {
        Reflect::construct(&class, &arguments).inspect(|made| caught.set(Some(made.clone().unchecked_into())))
    });
    let _ = Reflect::set(&traps, &"construct".into(), &construct);
    let _ = Reflect::set(&window, &name, &Proxy::new(&class, &traps));
    let spawned = spawn();
    let _ = Reflect::set(&window, &name, &class);
    (spawned, native.take())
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

    /// Whether a worker has missed a deadline, and the next has not yet answered.
    pub fn is_doubtful(&self) -> bool {
        self.is_doubtful.get()
    }

    pub async fn ask(&self, question: W::Input, deadline_ms: u32) -> Result<W::Output, NoAnswer> {
        let (running, (sender, reply)) = (self.running(), oneshot::channel());
        running.waiting.borrow_mut().push_back(sender);
        running.worker.send(question);
        if let Some(reply) = page::within(deadline_ms, reply).await {
            self.is_doubtful.set(false);
            return reply.map_err(|_| NoAnswer::Failed);
        }
        // The next one starts now, so that it is ready for the next question.
        if Rc::ptr_eq(&running, &self.running()) {
            self.running.replace(Some(Running::spawn()));
            self.is_doubtful.set(true);
        }
        Err(NoAnswer::Late)
    }

    fn running(&self) -> Rc<Running<W>> {
        let mut running = self.running.borrow_mut();
        running.take_if(|running| running.has_failed.get());
        Rc::clone(running.get_or_insert_with(Running::spawn))
    }
}
