//! A new build waits in its own service worker until the person asks for it.

use futures_channel::mpsc;
use futures_util::StreamExt;
use gloo_events::EventListener;
use thiserror::Error;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{EventTarget, ServiceWorkerContainer, ServiceWorkerRegistration};

use super::property;
use crate::browser::page;

/// The update would switch another window's build under it, perhaps in a game.
#[derive(Debug, Error)]
#[error("the app has another window open")]
pub struct OtherWindows;

async fn registration() -> Option<(ServiceWorkerContainer, ServiceWorkerRegistration)> {
    let container: ServiceWorkerContainer = property(&page::window().navigator(), "serviceWorker")?.unchecked_into();
    let registration = JsFuture::from(container.ready().ok()?).await.ok()?;
    Some((container, registration.unchecked_into()))
}

/// The name of the first of these events to come.
async fn first_of(events: &[(&EventTarget, &'static str)]) -> Option<&'static str> {
    let (sender, mut receiver) = mpsc::unbounded();
    let listen = |&(target, name): &(&EventTarget, &'static str)| {
        let sender = sender.clone();
        EventListener::new(target, name, move |_| drop(sender.unbounded_send(name)))
    };
    let _listeners: Vec<EventListener> = events.iter().map(listen).collect();
    receiver.next().await
}

/// Returns true once a whole new build is on the device, and false where there can be none.
pub async fn update_stored() -> bool {
    let Some((_, registration)) = registration().await else { return false };
    let document = page::document();
    while registration.waiting().is_none() {
        if let Some(installing) = registration.installing() {
            first_of(&[(&installing, "statechange")]).await;
            continue;
        }
        let event = first_of(&[(&registration, "updatefound"), (&document, "visibilitychange")]).await;
        // The browser looks for an update when a page loads, but a phone may keep one page for weeks.
        if event == Some("visibilitychange")
            && !page::is_hidden()
            && let Ok(check) = registration.update()
        {
            // It fails whenever the device is offline.
            wasm_bindgen_futures::spawn_local(async { drop(JsFuture::from(check).await) });
        }
    }
    true
}

/// Reloads the page into the new build.
pub async fn apply_update() -> Result<(), OtherWindows> {
    if let Some((container, registration)) = registration().await
        && let Some(waiting) = registration.waiting()
    {
        let _ = waiting.post_message(&"update".into());
        while waiting.state() == web_sys::ServiceWorkerState::Installed {
            if first_of(&[(&waiting, "statechange"), (&container, "message")]).await == Some("message") {
                return Err(OtherWindows);
            }
        }
    }
    let _ = page::window().location().reload();
    Ok(())
}
