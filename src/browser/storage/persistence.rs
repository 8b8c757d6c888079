//! Whether the browser has promised not to clear the app's storage when space runs low.

use std::cell::Cell;

use js_sys::Reflect;

use crate::browser::{files::settled, page};

thread_local! {
    static ASKED: Cell<bool> = const { Cell::new(false) };
}

/// An insecure origin has no `navigator.storage`, and so no promise.
async fn call(method: &str) -> bool {
    let storage = Reflect::get(&page::window().navigator(), &"storage".into());
    settled(storage.and_then(|storage| page::call_method(&storage, method, &[]))).await.is_ok_and(|yes| yes.is_truthy())
}

pub async fn is_granted() -> bool {
    call("persisted").await
}

pub async fn ask() -> bool {
    call("persist").await
}

/// Once each time the app is opened, without waiting for the answer.
pub fn ask_once() {
    if !ASKED.replace(true) {
        wasm_bindgen_futures::spawn_local(async {
            ask().await;
        });
    }
}
