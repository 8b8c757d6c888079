//! The window and its document.

use std::pin::pin;

use futures_util::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Document, Element, HtmlElement, Window};

use crate::chess::{Millis, pgn::Date};

pub fn window() -> Window {
    web_sys::window().expect_throw("the app runs in a window")
}

pub fn document() -> Document {
    window().document().expect_throw("a window has a document")
}

/// For game clocks: setting the device's clock does not move it. It may stop while a phone sleeps, and means
/// nothing to another page.
pub fn steady_now() -> Millis {
    Millis(window().performance().map_or(0.0, |performance| performance.now()) as u64)
}

pub fn now() -> Millis {
    Millis(js_sys::Date::now() as u64)
}

pub fn local_date(time: Millis) -> Date {
    let date = js_sys::Date::new(&(time.0 as f64).into());
    Date { year: date.get_full_year() as u16, month: date.get_month() as u8 + 1, day: date.get_date() as u8 }
}

pub fn today() -> Date {
    local_date(now())
}

/// `14:05`.
pub fn local_time(time: Millis) -> String {
    let date = js_sys::Date::new(&(time.0 as f64).into());
    format!("{:02}:{:02}", date.get_hours(), date.get_minutes())
}

/// In lower case and without accents, so that `Reti` finds Réti and `Bjorn` Bjørn.
pub fn plain_letters(text: &str) -> String {
    // Å and Ø are also spelt so.
    let text = text.to_lowercase().replace("aa", "å").replace("oe", "ø");
    if text.is_ascii() {
        return text;
    }
    let apart = String::from(js_sys::JsString::from(text).normalize("NFD"));
    let bare: String = apart.chars().filter(|ch| !('\u{300}'..='\u{36f}').contains(ch)).collect();
    // These have no accent to take off.
    [('ø', "o"), ('æ', "ae"), ('ł', "l"), ('đ', "d"), ('ß', "ss"), ('’', "'")]
        .iter()
        .fold(bare, |text, (letter, plain)| text.replace(*letter, plain))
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
    TimeoutFuture::new(0).await;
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

/// `None` if `work` takes longer.
pub async fn within<T>(milliseconds: u32, work: impl Future<Output = T>) -> Option<T> {
    match select(pin!(work), TimeoutFuture::new(milliseconds)).await {
        Either::Left((outcome, _)) => Some(outcome),
        Either::Right(_) => None,
    }
}

/// Calls a method that web-sys lacks, or that a browser may lack.
pub fn call_method(object: &JsValue, name: &str, arguments: &[&JsValue]) -> Result<JsValue, JsValue> {
    let method: Function = Reflect::get(object, &name.into())?.dyn_into()?;
    method.apply(object, &arguments.iter().collect::<Array>())
}

/// Leaves the message where `public/app-loader.js` shows it once the app has stopped.
pub fn report_panic(message: &str) {
    web_sys::console::error_1(&message.into());
    find("#splash-reason").inspect(|reason| reason.set_text_content(Some(message)));
}
