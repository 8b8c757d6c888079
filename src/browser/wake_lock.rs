//! Keeping the screen on.

use std::{cell::RefCell, rc::Rc};

use gloo_events::EventListener;
use js_sys::{Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::{page, taps};

/// The screen stays on while this lives, where the browser allows it.
pub struct WakeLock {
    _renewals: [EventListener; 2],
}

struct Sentinel(JsValue);

impl Drop for Sentinel {
    fn drop(&mut self) {
        let _ = page::call_method(&self.0, "release", &[]);
    }
}

impl Sentinel {
    fn is_released(&self) -> bool {
        Reflect::get(&self.0, &"released".into()).is_ok_and(|released| released.is_truthy())
    }
}

fn request() -> Result<JsFuture, JsValue> {
    let service = Reflect::get(&page::window().navigator(), &"wakeLock".into())?;
    Ok(page::call_method(&service, "request", &[&"screen".into()])?.dyn_into::<Promise>()?.into())
}

impl WakeLock {
    pub fn hold() -> WakeLock {
        let held = Rc::new(RefCell::new(None::<Sentinel>));
        let renew = move || {
            if held.borrow().as_ref().is_none_or(Sentinel::is_released)
                && let Ok(granted) = request()
            {
                let held = held.clone();
                spawn_local(async move { _ = granted.await.map(|sentinel| held.replace(Some(Sentinel(sentinel)))) });
            }
        };
        renew();
        // The browser lets go whenever the page is hidden, and WebKit grants the first lock only within a tap.
        let on_tap = taps::on_each(renew.clone());
        WakeLock { _renewals: [on_tap, EventListener::new(&page::document(), "visibilitychange", move |_| renew())] }
    }
}
