//! The engine's own cache, which outlasts updates of the app. `public/sw.js` serves `stockfish/*` from it.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Cache, Response};

use super::{
    blobs::{Blobs, is_exactly},
    builds::{Build, File},
};
use crate::browser::page;

const NAME: &str = "sjakk-engine";

/// `None` on an insecure origin, and where storage is switched off.
async fn open() -> Option<Cache> {
    let caches = page::window().caches().ok().filter(|caches| !caches.is_undefined())?;
    Some(JsFuture::from(caches.open(NAME)).await.ok()?.unchecked_into())
}

async fn find(url: &str) -> Option<Response> {
    JsFuture::from(open().await?.match_with_str(url)).await.ok()?.dyn_into().ok()
}

async fn put(url: &str, contents: Option<&Blob>) -> Option<()> {
    let response = Response::new_with_opt_blob(contents).ok()?;
    JsFuture::from(open().await?.put_with_str(url, &response)).await.ok().map(drop)
}

/// An empty entry beside the files, so that it is evicted with them.
fn searched_url(build: Build) -> String {
    build.files().wasm.url() + ".searched"
}

pub async fn holds(build: Build) -> bool {
    find(&build.files().script.url()).await.is_some() && find(&build.files().wasm.url()).await.is_some()
}

pub async fn has_searched(build: Build) -> bool {
    find(&searched_url(build)).await.is_some()
}

pub async fn mark_searched(build: Build) {
    put(&searched_url(build), None).await;
}

/// `None` if the cache would not take both files.
pub async fn store(build: Build, blobs: &Blobs) -> Option<()> {
    remove(build).await;
    for (file, blob) in [(&build.files().wasm, &blobs.wasm), (&build.files().script, &blobs.script)] {
        // The beginning is kept until the whole is stored, unless its room is needed for that.
        let stored = put(&file.url(), Some(blob)).await;
        forget_beginning(file).await;
        if stored.is_none() {
            put(&file.url(), Some(blob)).await?;
        }
    }
    Some(())
}

async fn blob(url: &str) -> Option<Blob> {
    JsFuture::from(find(url).await?.blob().ok()?).await.ok()?.dyn_into().ok()
}

pub async fn load(build: Build) -> Option<Blobs> {
    Some(Blobs { script: blob(&build.files().script.url()).await?, wasm: blob(&build.files().wasm.url()).await? })
}

pub async fn is_intact(build: Build) -> bool {
    let Some(Blobs { script, wasm }) = load(build).await else { return false };
    is_exactly(&script, &build.files().script).await && is_exactly(&wasm, &build.files().wasm).await
}

async fn delete(url: &str) -> Option<()> {
    JsFuture::from(open().await?.delete_with_str(url)).await.ok().map(drop)
}

pub async fn remove(build: Build) {
    for url in [searched_url(build), build.files().script.url(), build.files().wasm.url()] {
        delete(&url).await;
    }
}

fn beginning_url(file: &File) -> String {
    file.url() + ".beginning"
}

/// What a download that broke off had got. It has not been checked.
pub async fn beginning(file: &File) -> Option<Blob> {
    blob(&beginning_url(file)).await
}

pub async fn keep_beginning(file: &File, beginning: &Blob) {
    put(&beginning_url(file), Some(beginning)).await;
}

pub async fn forget_beginning(file: &File) {
    delete(&beginning_url(file)).await;
}
