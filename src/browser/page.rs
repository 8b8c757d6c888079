//! The window and its document.

use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Document, Element, HtmlElement, Window};

use crate::chess::Millis;

pub fn window() -> Window {
    web_sys::window().expect_throw("the app runs in a window")
}

pub fn document() -> Document {
    window().document().expect_throw("a window has a document")
}

pub fn now() -> Millis {
    Millis(js_sys::Date::now() as u64)
}

/// For play, not for secrets.
pub fn rng() -> fastrand::Rng {
    fastrand::Rng::with_seed(js_sys::Math::random().to_bits() ^ now().0)
}

pub fn is_hidden() -> bool {
    document().hidden()
}

/// Resolves just before the next paint. A hidden page has none.
pub async fn next_frame() {
    let frame = Promise::new(&mut |resolve, _| drop(window().request_animation_frame(&resolve)));
    let _ = JsFuture::from(frame).await;
}

pub async fn after_paint() {
    next_frame().await;
    gloo_timers::future::TimeoutFuture::new(0).await;
}

pub fn languages() -> Vec<String> {
    let navigator = window().navigator();
    navigator.languages().iter().filter_map(|tag| tag.as_string()).chain(navigator.language()).collect()
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector).and_then(|element| element.dyn_into::<HtmlElement>().ok()) {
        let _ = element.focus();
    }
}

pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute(name, value);
    }
}

/// From localStorage, which may be switched off.
pub fn recall(key: &str) -> Option<String> {
    window().local_storage().ok()??.get_item(key).ok()?
}

/// Whether localStorage took it.
pub fn remember(key: &str, value: &str) -> bool {
    window().local_storage().ok().flatten().is_some_and(|storage| storage.set_item(key, value).is_ok())
}

/// Calls a method that web-sys lacks, or that a browser may lack.
pub fn call_method(object: &JsValue, name: &str, arguments: &[&JsValue]) -> Result<JsValue, JsValue> {
    let method: Function = Reflect::get(object, &name.into())?.dyn_into()?;
    method.apply(object, &arguments.iter().collect::<Array>())
}

pub fn log_error(message: &str) {
    web_sys::console::error_1(&message.into());
}
