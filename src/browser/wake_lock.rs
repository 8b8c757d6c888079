//! Keeping the screen on.

use std::{cell::RefCell, rc::Rc};

use gloo_events::EventListener;
use js_sys::{Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::page;

/// The screen stays on while this lives, where the browser allows it.
pub struct WakeLock {
    _renewal: EventListener,
}

struct Sentinel(JsValue);

impl Drop for Sentinel {
    fn drop(&mut self) {
        let _ = page::call_method(&self.0, "release", &[]);
    }
}

async fn request() -> Result<Sentinel, JsValue> {
    let service = Reflect::get(&page::window().navigator(), &"wakeLock".into())?;
    let granted: Promise = page::call_method(&service, "request", &[&"screen".into()])?.dyn_into()?;
    JsFuture::from(granted).await.map(Sentinel)
}

impl WakeLock {
    pub fn hold() -> WakeLock {
        let held = Rc::new(RefCell::new(None));
        let renew = move || {
            let held = held.clone();
            spawn_local(async move {
                let sentinel = request().await.ok();
                held.replace(sentinel);
            });
        };
        renew();
        // The browser lets go whenever the page is hidden.
        WakeLock { _renewal: EventListener::new(&page::document(), "visibilitychange", move |_| renew()) }
    }
}
