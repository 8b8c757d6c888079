//! The browser's events and the library's contents, tied to a component's life.

use std::rc::Rc;

use dioxus::prelude::*;
use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::future::TimeoutFuture;
use web_sys::EventTarget;

use crate::{
    browser::{page, wake_lock::WakeLock},
    chess::Millis,
    library::LoadError,
    review::practice::{Deck, MINUTE},
    services::library::{Library, library},
};

/// Listens outside the component's own elements. The handler may use signals, and prevent the default.
pub fn use_listener<T: AsRef<EventTarget>>(
    target: fn() -> T,
    name: &'static str,
    handler: impl FnMut(web_sys::Event) + 'static,
) {
    let handler = use_callback(handler);
    use_hook(|| listen(target().as_ref(), name, handler));
}

pub fn listen(target: &EventTarget, name: &'static str, handler: Callback<web_sys::Event>) -> Rc<EventListener> {
    let options = EventListenerOptions::enable_prevent_default();
    Rc::new(EventListener::new_with_options(target, name, options, move |event| handler.call(event.clone())))
}

/// Whether the page is on screen.
pub fn use_visible() -> ReadSignal<bool> {
    let mut visible = use_signal(|| !page::is_hidden());
    use_listener(page::document, "visibilitychange", move |_| visible.set(!page::is_hidden()));
    use_hook(|| visible.into())
}

/// The screen stays on for as long as this is rendered.
#[component]
pub fn KeepAwake() -> Element {
    use_hook(|| Rc::new(WakeLock::hold()));
    rsx! {}
}

/// The page's element behind an `onmounted` event.
pub fn mounted_element(event: &MountedEvent) -> Option<web_sys::Element> {
    event.downcast::<web_sys::Element>().cloned()
}

/// Something from the library, read again after every change to it and when the app is back on screen.
pub fn use_stored<T: 'static, F: Future<Output = T>>(read: impl Fn(Library) -> F + Copy + 'static) -> Resource<T> {
    let (library, visible) = (library(), use_visible());
    use_resource(move || async move {
        library.track_changes();
        if !visible() {
            // WebKit freezes a transaction begun while the page is left, and it then blocks all others.
            std::future::pending::<()>().await;
        }
        read(library).await
    })
}

/// The practice deck and the time. The component is drawn again as cards come due.
pub fn use_deck() -> (Resource<Result<Deck, LoadError>>, Millis) {
    let (deck, redraw) = (use_stored(Library::deck), use_hook(dioxus::core::schedule_update));
    use_resource(move || {
        let redraw = redraw.clone();
        async move {
            let next_due = || deck.read().iter().flatten().find_map(|deck| deck.next_due(page::now()));
            while let Some(due) = next_due() {
                // At least every minute, for the countdown and because the device's clock may be set.
                TimeoutFuture::new(due.since(page::now()).min(MINUTE) as u32 + 1).await;
                redraw();
            }
        }
    });
    (deck, page::now())
}
