//! Asking another site for something, with nothing about the person or the app attached.

use js_sys::{Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AbortController, Headers, ReadableStreamDefaultReader, ReferrerPolicy, RequestCache, RequestCredentials,
    RequestInit, Response,
};

use super::page;
use crate::{chess::pgn::MAX_FILE_BYTES, fetch::FetchError};

/// A line that has been silent for this many milliseconds is taken for dead.
pub(super) const STALL: u32 = 30_000;

/// Dropping it ends the request.
pub(super) struct Request(pub AbortController);

impl Drop for Request {
    fn drop(&mut self) {
        self.0.abort();
    }
}

pub struct HttpAnswer {
    reader: ReadableStreamDefaultReader,
    _request: Request,
}

pub async fn get(url: &str, accept: &str) -> Result<HttpAnswer, FetchError> {
    let silence = || if page::window().navigator().on_line() { FetchError::NoAnswer } else { FetchError::Offline };
    let request = Request(AbortController::new().map_err(|_| silence())?);
    let response = page::within(STALL, send(url, accept, &request)).await.and_then(Result::ok).ok_or_else(silence)?;
    if !response.ok() {
        return Err(FetchError::of_status(response.status()));
    }
    Ok(HttpAnswer {
        reader: response.body().ok_or(FetchError::Garbled)?.get_reader().unchecked_into(),
        _request: request,
    })
}

async fn send(url: &str, accept: &str, request: &Request) -> Result<Response, JsValue> {
    let (options, headers) = (RequestInit::new(), Headers::new()?);
    headers.set("Accept", accept)?;
    options.set_headers(&headers);
    options.set_signal(Some(&request.0.signal()));
    options.set_cache(RequestCache::NoStore);
    options.set_credentials(RequestCredentials::Omit);
    options.set_referrer_policy(ReferrerPolicy::NoReferrer);
    Ok(JsFuture::from(page::window().fetch_with_str_and_init(url, &options)).await?.unchecked_into())
}

/// One of the app's own text files.
pub async fn text(path: &str) -> Result<String, FetchError> {
    Ok(String::from_utf8_lossy(&get(path, "text/*").await?.whole().await?).into_owned())
}

impl HttpAnswer {
    /// Adds what comes next to `received`. Gives whether there was more.
    pub async fn receive(&self, received: &mut Vec<u8>) -> Result<bool, FetchError> {
        let read = page::within(STALL, JsFuture::from(self.reader.read())).await.and_then(Result::ok);
        let value = read.and_then(|read| Reflect::get(&read, &"value".into()).ok()).ok_or(FetchError::Cut)?;
        let Ok(chunk) = value.dyn_into::<Uint8Array>() else { return Ok(false) };
        received.extend(chunk.to_vec());
        if received.len() > MAX_FILE_BYTES { Err(FetchError::Garbled) } else { Ok(true) }
    }

    pub async fn whole(self) -> Result<Vec<u8>, FetchError> {
        let mut received = Vec::new();
        while self.receive(&mut received).await? {}
        Ok(received)
    }
}
