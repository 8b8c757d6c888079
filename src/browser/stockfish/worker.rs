//! One running Stockfish.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Url};

use super::{blobs::Blobs, builds::Build};

/// Dropping it ends the worker and its threads.
pub struct Worker {
    pub build: Build,
    worker: web_sys::Worker,
    blob_urls: Vec<String>,
    _listeners: [EventListener; 2],
}

impl Worker {
    /// Without `blobs` the files come from the service worker. `report` gets each line, or `None` for a crash.
    pub fn spawn(
        build: Build,
        blobs: Option<Blobs>,
        report: impl Fn(Option<String>) + Clone + 'static,
    ) -> Result<Worker, JsValue> {
        let mut url = build.files().script.url();
        let mut blob_urls = Vec::new();
        if let Some(blobs) = blobs {
            // The threaded script starts its threads from its own path, which a blob lacks.
            if build == Build::Single {
                url = Url::create_object_url_with_blob(&blobs.script)?;
                blob_urls.push(url.clone());
            }
            // The script reads the place of its wasm from the fragment.
            let wasm = Url::create_object_url_with_blob(&blobs.wasm)?;
            url = format!("{url}#{wasm}");
            blob_urls.push(wasm);
        }
        let worker = web_sys::Worker::new(&url)?;
        let report_line = report.clone();
        let on_message = EventListener::new(&worker, "message", move |event| {
            if let Some(line) = event.unchecked_ref::<MessageEvent>().data().as_string() {
                report_line(Some(line));
            }
        });
        let handled = EventListenerOptions::enable_prevent_default();
        let on_error = EventListener::new_with_options(&worker, "error", handled, move |event| {
            event.prevent_default();
            report(None);
        });
        Ok(Worker { build, worker, blob_urls, _listeners: [on_message, on_error] })
    }

    /// A command that is lost shows as a missed deadline.
    pub fn send(&self, command: &str) {
        let _ = self.worker.post_message(&command.into());
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.terminate();
        for url in &self.blob_urls {
            let _ = Url::revoke_object_url(url);
        }
    }
}
