//! How a service comes to live as long as the app, and whose it is.
//!
//! Each person has a scope that is never unmounted. Their services and jobs live in it, so a job that outlasts a
//! switch still asks for its own person's library.

use std::{cell::RefCell, collections::BTreeMap, future::poll_fn, pin::pin, task::Poll};

use dioxus::{
    core::{ReactiveContext, Runtime, Task, current_scope_id, has_context},
    prelude::*,
};
use futures_util::StreamExt;
use gloo_events::EventListener;
use gloo_timers::future::TimeoutFuture;
use web_sys::{Event, EventTarget};

use crate::{browser::page, library::people::PersonId};

thread_local! {
    static SCOPES: RefCell<BTreeMap<PersonId, ScopeId>> = RefCell::default();
}

/// Makes the calling component the home of this person's services. It must stay for as long as the app runs.
pub fn use_as_home_of(person: PersonId) {
    use_on_behalf_of(person);
    use_hook(|| SCOPES.with_borrow_mut(|scopes| scopes.insert(person, current_scope_id())));
}

/// The calling component and those inside it get this person's services.
pub fn use_on_behalf_of(person: PersonId) {
    use_context_provider(|| person);
}

/// Whose code is running. The device's own counts as the first person's, whose keys it shares.
pub fn person() -> PersonId {
    try_consume_context().unwrap_or_default()
}

/// Runs `work` as another person, as in `as_person(id, library)`. `None` if the app has not met them.
pub fn as_person<T>(person: PersonId, work: impl FnOnce() -> T) -> Option<T> {
    let scope = SCOPES.with_borrow(|scopes| scopes.get(&person).copied())?;
    Some(Runtime::current().in_scope(scope, work))
}

/// As [`as_person`], for work that takes time. It waits for someone who has only just been added.
pub async fn run_as<T>(person: PersonId, work: impl Future<Output = T>) -> T {
    while as_person(person, || ()).is_none() {
        TimeoutFuture::new(0).await;
    }
    let mut work = pin!(work);
    poll_fn(|context| as_person(person, || work.as_mut().poll(context)).unwrap_or(Poll::Pending)).await
}

fn own_scope() -> ScopeId {
    try_consume_context().and_then(|person| as_person(person, current_scope_id)).unwrap_or(ScopeId::APP)
}

/// This person's one `T`, which the first to ask for it starts.
pub fn service<T: Copy + 'static>(start: fn() -> T) -> T {
    started_in(own_scope(), start)
}

/// As [`service`], for what everyone shares.
pub fn device_service<T: Copy + 'static>(start: fn() -> T) -> T {
    started_in(ScopeId::APP, start)
}

fn started_in<T: Copy + 'static>(scope: ScopeId, start: fn() -> T) -> T {
    Runtime::current().in_scope(scope, || has_context().unwrap_or_else(|| provide_context(start())))
}

/// Goes on when the screen that asked for it is left, and when another person takes over.
pub fn spawn_job(job: impl Future<Output = ()> + 'static) -> Task {
    Runtime::current().in_scope(own_scope(), || spawn(job))
}

/// Lets `work` be called from outside Dioxus, and still be this person's.
pub fn bound(work: impl Fn() + 'static) -> Box<dyn Fn()> {
    let (runtime, scope) = (Runtime::current(), own_scope());
    Box::new(move || runtime.in_scope(scope, &work))
}

/// For a service that is starting: listens for as long as the app runs.
pub fn listen(target: &EventTarget, name: &'static str, handler: impl FnMut(Event) + 'static) {
    let handler = Callback::new(handler);
    EventListener::new(target, name, move |event| handler.call(event.clone())).forget();
}

pub fn on_visibility_change(mut handler: impl FnMut() + 'static) {
    listen(&page::document(), "visibilitychange", move |_| handler());
}

/// For a service that is starting: runs `job` on whatever `due` holds, and drops it when that changes.
pub fn run_when_due<T, F>(due: Memo<Option<T>>, job: impl Fn(T) -> F + 'static)
where
    T: Clone + PartialEq + 'static,
    F: Future<Output = ()> + 'static,
{
    let (context, mut changes) = ReactiveContext::new();
    spawn(async move {
        loop {
            let running = context.reset_and_run_in(|| due.cloned()).map(|due| spawn(job(due)));
            changes.next().await;
            running.inspect(|task| task.cancel());
        }
    });
}
