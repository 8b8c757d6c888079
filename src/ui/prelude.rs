//! Dioxus' prelude, with hooks that box their closure first.
//!
//! Dioxus compiles the whole of a hook anew for each closure that it is given. Boxed, all callers share
//! one copy, which is less to download and less for the browser to compile at the start.

use std::{any::Any, rc::Rc};

pub use dioxus::{core::Task, prelude::*};
use futures_util::{FutureExt, future::LocalBoxFuture};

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

/// Runs `work`, and drops it to start anew whenever a signal that it has read changes.
pub fn use_task<F: Future<Output = ()> + 'static>(mut work: impl FnMut() -> F + 'static) -> Resource<()> {
    let work: Box<dyn FnMut() -> LocalBoxFuture<'static, ()>> = Box::new(move || work().boxed_local());
    dioxus::prelude::use_resource(work)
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
