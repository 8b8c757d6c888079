//! Fetches a build, and checks each file against its size and hash.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Reflect, Uint8Array};
use sha2::{Digest, Sha256};
use thiserror::Error;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AbortController, Blob, BlobPropertyBag, ReadableStreamDefaultReader, RequestCache, RequestInit, Response,
};

use super::builds::{Build, File};
use crate::browser::page;

/// A line that has been silent for this many milliseconds is taken for dead.
const STALL: u32 = 30_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum DownloadError {
    #[error("the host cannot be reached")]
    Unreachable,
    /// The host answered with this HTTP status.
    #[error("the host answered {0}")]
    Refused(u16),
    #[error("the download was cut short")]
    Cut,
    /// Not the bytes that this version of the app expects.
    #[error("the download fails its hash")]
    Corrupt,
}

/// A build's two files.
#[derive(Clone)]
pub struct Blobs {
    pub script: Blob,
    pub wasm: Blob,
}

/// Dropping the future ends the request.
struct Request(AbortController);

impl Drop for Request {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// `progress` is told the number of bytes so far.
pub async fn download(build: Build, progress: &dyn Fn(u32)) -> Result<Blobs, DownloadError> {
    let files = build.files();
    let script = fetch(&files.script, "text/javascript", progress).await?;
    let wasm = fetch(&files.wasm, "application/wasm", &|bytes| progress(files.script.bytes + bytes)).await?;
    Ok(Blobs { script, wasm })
}

async fn fetch(file: &File, media_type: &str, progress: &dyn Fn(u32)) -> Result<Blob, DownloadError> {
    let request = Request(AbortController::new().map_err(|_| DownloadError::Unreachable)?);
    let abort_later = || {
        let controller = request.0.clone();
        Timeout::new(STALL, move || controller.abort())
    };
    let options = RequestInit::new();
    options.set_signal(Some(&request.0.signal()));
    // Past the service worker and the HTTP cache, either of which may hold a bad copy.
    options.set_cache(RequestCache::NoStore);
    let mut stall = abort_later();
    let answered = JsFuture::from(page::window().fetch_with_str_and_init(&file.url(), &options)).await;
    let response: Response = answered.map_err(|_| DownloadError::Unreachable)?.unchecked_into();
    if !response.ok() {
        return Err(DownloadError::Refused(response.status()));
    }
    let on_chunk = &mut |bytes| {
        stall = abort_later();
        progress(bytes);
    };
    let chunks = read_checked(&response, file, on_chunk).await?;
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_u8_array_sequence_and_options(&chunks, &options).map_err(|_| DownloadError::Cut)
}

/// The body, if it is exactly `file`. Hashed here because an insecure origin has no SubtleCrypto.
pub async fn read_checked(
    response: &Response,
    file: &File,
    on_chunk: &mut dyn FnMut(u32),
) -> Result<Array, DownloadError> {
    let body = response.body().ok_or(DownloadError::Corrupt)?;
    let reader: ReadableStreamDefaultReader = body.get_reader().unchecked_into();
    let (chunks, mut hash, mut bytes) = (Array::new(), Sha256::new(), 0u32);
    loop {
        let read = JsFuture::from(reader.read()).await.and_then(|read| Reflect::get(&read, &"value".into()));
        let Ok(chunk) = read.map_err(|_| DownloadError::Cut)?.dyn_into::<Uint8Array>() else { break };
        bytes = bytes.saturating_add(chunk.length());
        if bytes > file.bytes {
            return Err(DownloadError::Corrupt);
        }
        hash.update(chunk.to_vec());
        chunks.push(&chunk);
        on_chunk(bytes);
    }
    let hex: String = hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect();
    if hex == file.sha256 { Ok(chunks) } else { Err(DownloadError::Corrupt) }
}
