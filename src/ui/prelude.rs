//! Dioxus' prelude, with hooks that box their closure first.
//!
//! Dioxus compiles the whole of a hook anew for each closure that it is given. Boxed, all callers share
//! one copy, which is less to download and less for the browser to compile at the start.

use std::{any::Any, cell::RefCell, future::poll_fn, rc::Rc};

use dioxus::core::ReactiveContext;
pub use dioxus::{core::Task, prelude::*};
use futures_util::{
    FutureExt, StreamExt,
    future::{Either, LocalBoxFuture, select},
};

pub fn use_hook<T: Clone + 'static>(create: impl FnOnce() -> T) -> T {
    let mut create = Some(create);
    recall(&mut || Rc::new(create.take().map(|create| create())))
}

type Create<'a> = &'a mut dyn FnMut() -> Rc<dyn Any>;

fn recall<T: Clone + 'static>(create: Create) -> T {
    let kept = keep(create).downcast_ref::<Option<T>>().cloned();
    kept.flatten().expect("hooks are called in the same order every time")
}

fn keep(create: Create) -> Rc<dyn Any> {
    dioxus::prelude::use_hook(create)
}

pub fn use_signal<T: 'static>(create: impl FnOnce() -> T) -> Signal<T> {
    use_hook(|| Signal::new(create()))
}

pub fn use_callback<T: 'static>(callback: impl FnMut(T) + 'static) -> Callback<T> {
    dioxus::prelude::use_callback(Box::new(callback) as Box<dyn FnMut(T)>)
}

pub fn use_effect(effect: impl FnMut() + 'static) {
    dioxus::prelude::use_effect(Box::new(effect) as Box<dyn FnMut()>);
}

pub fn use_drop(clean_up: impl FnOnce() + 'static) {
    dioxus::core::use_drop(Box::new(clean_up) as Box<dyn FnOnce()>);
}

type Work = Box<dyn FnMut() -> LocalBoxFuture<'static, ()>>;

/// Runs `work`, and drops it to start anew whenever a signal that it has read changes.
pub fn watch<F: Future<Output = ()> + 'static>(mut work: impl FnMut() -> F + 'static) {
    watch_boxed(Box::new(move || work().boxed_local()));
}

fn watch_boxed(work: Work) -> Rc<RefCell<Work>> {
    let work = Rc::new(RefCell::new(work));
    let (context, mut changes) = ReactiveContext::new();
    let latest = work.clone();
    spawn(async move {
        loop {
            let mut running = context.reset_and_run_in(&mut *latest.borrow_mut());
            let running = poll_fn(move |waker| context.run_in(|| running.poll_unpin(waker)));
            if let Either::Right(((), change)) = select(changes.next(), running).await {
                change.await;
            }
        }
    });
    work
}

/// [`watch`] for as long as the component lives. A new start uses the latest render's `work`.
pub fn use_task<F: Future<Output = ()> + 'static>(mut work: impl FnMut() -> F + 'static) {
    use_boxed_task(Box::new(move || work().boxed_local()));
}

fn use_boxed_task(work: Work) {
    let mut work = Some(work);
    let kept = use_hook(|| work.take().map(watch_boxed));
    if let (Some(kept), Some(work)) = (kept, work) {
        *kept.borrow_mut() = work;
    }
}

/// The latest result of a [`use_task`].
pub fn use_resource<T: 'static, F: Future<Output = T> + 'static>(
    mut work: impl FnMut() -> F + 'static,
) -> Signal<Option<T>> {
    let mut latest = use_signal(|| None);
    use_task(move || work().map(move |result| latest.set(Some(result))));
    latest
}

pub fn spawn(work: impl Future<Output = ()> + 'static) -> Task {
    dioxus::prelude::spawn(work.boxed_local())
}

/// Outlives the component.
pub fn spawn_forever(work: impl Future<Output = ()> + 'static) -> Task {
    dioxus::core::spawn_forever(work.boxed_local())
}
