//! The engine's own cache, which outlasts updates of the app. `public/sw.js` serves `stockfish/*` from it.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Cache, Response};

use super::{
    builds::{Build, File},
    download::{Blobs, read_checked},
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
    put(&build.files().wasm.url(), Some(&blobs.wasm)).await?;
    put(&build.files().script.url(), Some(&blobs.script)).await
}

pub async fn load(build: Build) -> Option<Blobs> {
    async fn blob(file: &File) -> Option<Blob> {
        JsFuture::from(find(&file.url()).await?.blob().ok()?).await.ok()?.dyn_into().ok()
    }
    Some(Blobs { script: blob(&build.files().script).await?, wasm: blob(&build.files().wasm).await? })
}

pub async fn is_intact(build: Build) -> bool {
    for file in [&build.files().script, &build.files().wasm] {
        let Some(response) = find(&file.url()).await else { return false };
        if read_checked(&response, file, &mut |_| {}).await.is_err() {
            return false;
        }
    }
    true
}

pub async fn remove(build: Build) {
    let Some(cache) = open().await else { return };
    for url in [searched_url(build), build.files().script.url(), build.files().wasm.url()] {
        let _ = JsFuture::from(cache.delete_with_str(&url)).await;
    }
}
