//! How a service comes to live as long as the app.

use dioxus::{
    core::{ReactiveContext, Runtime, Task, has_context},
    prelude::*,
};
use futures_util::StreamExt;
use gloo_events::EventListener;
use web_sys::{Event, EventTarget};

use crate::browser::page;

/// The one `T`, which the first to ask for it starts. Its signals and tasks belong to the root component,
/// since Dioxus drops a component's when it unmounts.
pub fn service<T: Copy + 'static>(start: fn() -> T) -> T {
    Runtime::current().in_scope(ScopeId::APP, || has_context().unwrap_or_else(|| provide_context(start())))
}

/// Goes on when the screen that asked for it is left.
pub fn spawn_job(job: impl Future<Output = ()> + 'static) -> Task {
    Runtime::current().in_scope(ScopeId::APP, || spawn(job))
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
