//! Whether the browser has promised not to clear the app's storage when space runs low.

use std::cell::Cell;

use js_sys::Reflect;
use wasm_bindgen::JsValue;

use crate::browser::{files::settled, page};

thread_local! {
    static ASKED: Cell<bool> = const { Cell::new(false) };
}

/// An insecure origin has no `navigator.storage`, and so no promise.
async fn call(method: &str) -> Option<JsValue> {
    let storage = Reflect::get(&page::window().navigator(), &"storage".into());
    settled(storage.and_then(|storage| page::call_method(&storage, method, &[]))).await.ok()
}

pub async fn is_granted() -> bool {
    call("persisted").await.is_some_and(|yes| yes.is_truthy())
}

pub async fn ask() -> bool {
    call("persist").await.is_some_and(|yes| yes.is_truthy())
}

/// The bytes in use, and the most that the browser allows. Both are its own rough figures.
pub async fn estimate() -> Option<[f64; 2]> {
    let estimate = call("estimate").await?;
    let [usage, quota] = ["usage", "quota"].map(|name| Reflect::get(&estimate, &name.into()).ok()?.as_f64());
    Some([usage?, quota?])
}

/// Once each time the app is opened, without waiting for the answer.
pub fn ask_once() {
    if !ASKED.replace(true) {
        wasm_bindgen_futures::spawn_local(async {
            ask().await;
        });
    }
}
