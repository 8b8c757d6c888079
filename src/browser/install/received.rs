//! Files from the share sheet, or opened with the app.

use js_sys::{Array, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Cache, File, Response};

use super::property;
use crate::browser::page::{self, call_method};

/// Filled by `sw.js`.
const SHARED_CACHE: &str = "sjakk-shared";

/// What the app was opened with, handed over once. Shared text comes as a file with an empty name.
///
/// The browser never says that there is nothing to come, so this may wait for ever.
pub async fn received_files() -> Vec<File> {
    match shared().await {
        Some(files) => files,
        None => opened().await.unwrap_or_default(),
    }
}

async fn outcome(promise: impl Into<JsValue>) -> Option<JsValue> {
    JsFuture::from(Promise::resolve(&promise.into())).await.ok().filter(JsValue::is_truthy)
}

async fn shared() -> Option<Vec<File>> {
    let caches = page::window().caches().ok().filter(|caches| caches.is_truthy())?;
    outcome(caches.has(SHARED_CACHE)).await?;
    let cache: Cache = outcome(caches.open(SHARED_CACHE)).await?.unchecked_into();
    let mut files = Vec::new();
    for response in Array::from(&outcome(cache.match_all()).await?).iter() {
        let response: Response = response.unchecked_into();
        let name = js_sys::decode_uri_component(&response.headers().get("File-Name").ok()??).ok()?;
        let contents = outcome(response.blob().ok()?).await?;
        files.push(File::new_with_blob_sequence(&Array::of1(&contents), &String::from(name)).ok()?);
    }
    outcome(caches.delete(SHARED_CACHE)).await;
    Some(files)
}

async fn opened() -> Option<Vec<File>> {
    let queue = property(&page::window(), "launchQueue")?;
    let launch = Promise::new(&mut |resolve, _| drop(call_method(&queue, "setConsumer", &[&resolve])));
    let mut files = Vec::new();
    for handle in Array::from(&property(&outcome(launch).await?, "files")?).iter() {
        files.push(outcome(call_method(&handle, "getFile", &[]).ok()?).await?.unchecked_into());
    }
    Some(files)
}
