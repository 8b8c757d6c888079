//! Fetches a build. A download that has broken off goes on from there, where the host sends ranges.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Reflect, Uint8Array};
use thiserror::Error;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AbortController, Blob, BlobPropertyBag, Headers, ReadableStreamDefaultReader, RequestCache, RequestInit, Response,
};

use super::{
    blobs::{Blobs, is_exactly},
    builds::{Build, File},
    cache,
};
use crate::browser::{
    page,
    request::{Request, STALL},
};

/// No more than this many bytes are lost when the app is closed.
const KEEP_EVERY: u32 = 1_000_000;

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

/// `progress` is told the number of bytes so far.
pub async fn download(build: Build, progress: &dyn Fn(u32)) -> Result<Blobs, DownloadError> {
    let files = build.files();
    let script = fetch(&files.script, "text/javascript", progress).await?;
    let wasm = fetch(&files.wasm, "application/wasm", &|bytes| progress(files.script.bytes + bytes)).await?;
    Ok(Blobs { script, wasm })
}

async fn fetch(file: &File, media_type: &str, progress: &dyn Fn(u32)) -> Result<Blob, DownloadError> {
    let fetch_checked = async |beginning| match fetch_rest(file, beginning, media_type, progress).await {
        Ok(blob) if is_exactly(&blob, file).await => Ok(blob),
        // The beginning may be the bad part, or the host may not know of such a range.
        Ok(_) | Err(DownloadError::Corrupt | DownloadError::Refused(416)) => {
            cache::forget_beginning(file).await;
            Err(DownloadError::Corrupt)
        }
        Err(error) => Err(error),
    };
    if let Some(beginning) = cache::beginning(file).await {
        let had = beginning.size();
        let outcome = fetch_checked(Some(beginning)).await;
        // A range that the browser cannot decode looks like a dead line, so one that adds nothing is given up.
        let has_grown = cache::beginning(file).await.is_some_and(|kept| kept.size() > had);
        if has_grown || matches!(outcome, Ok(_) | Err(DownloadError::Refused(_))) {
            return outcome;
        }
    }
    fetch_checked(None).await
}

async fn fetch_rest(
    file: &File,
    beginning: Option<Blob>,
    media_type: &str,
    progress: &dyn Fn(u32),
) -> Result<Blob, DownloadError> {
    let request = Request(AbortController::new().map_err(|_| DownloadError::Unreachable)?);
    let abort_later = || {
        let controller = request.0.clone();
        Timeout::new(STALL, move || controller.abort())
    };
    let mut _stall = abort_later();
    let response = ask(file, beginning.as_ref(), &request).await.map_err(|_| DownloadError::Unreachable)?;
    if !response.ok() {
        return Err(DownloadError::Refused(response.status()));
    }
    let beginning = beginning.filter(|_| response.status() == 206);
    // Some browsers accept compression with a range, which is then one of the compressed file.
    let encoding = response.headers().get("Content-Encoding").ok().flatten();
    if beginning.is_some() && encoding.is_some_and(|encoding| encoding != "identity") {
        return Err(DownloadError::Corrupt);
    }
    let (parts, mut bytes) = (Array::from_iter(&beginning), beginning.map_or(0, |blob| blob.size() as u32));
    let joined = || {
        let options = BlobPropertyBag::new();
        options.set_type(media_type);
        Blob::new_with_blob_sequence_and_options(&parts, &options).map_err(|_| DownloadError::Cut)
    };
    let reader: ReadableStreamDefaultReader =
        response.body().ok_or(DownloadError::Corrupt)?.get_reader().unchecked_into();
    let mut kept = bytes;
    loop {
        progress(bytes);
        let Ok(read) = JsFuture::from(reader.read()).await.and_then(|read| Reflect::get(&read, &"value".into())) else {
            cache::keep_beginning(file, &joined()?).await;
            return Err(DownloadError::Cut);
        };
        let Ok(chunk) = read.dyn_into::<Uint8Array>() else { return joined() };
        _stall = abort_later();
        bytes = bytes.saturating_add(chunk.length());
        if bytes > file.bytes {
            return Err(DownloadError::Corrupt);
        }
        parts.push(&chunk);
        if bytes - kept >= KEEP_EVERY {
            cache::keep_beginning(file, &joined()?).await;
            kept = bytes;
        }
    }
}

async fn ask(file: &File, beginning: Option<&Blob>, request: &Request) -> Result<Response, JsValue> {
    let (options, headers) = (RequestInit::new(), Headers::new()?);
    beginning.map(|beginning| headers.set("Range", &format!("bytes={}-", beginning.size()))).transpose()?;
    options.set_headers(&headers);
    options.set_signal(Some(&request.0.signal()));
    // Past the service worker and the HTTP cache, either of which may hold a bad copy.
    options.set_cache(RequestCache::NoStore);
    Ok(JsFuture::from(page::window().fetch_with_str_and_init(&file.url(), &options)).await?.unchecked_into())
}
