//! The two lite builds of Stockfish, as `public/stockfish/engines.json` lists them.

use std::{cell::Cell, sync::LazyLock};

use js_sys::Reflect;
use serde::Deserialize;

use crate::browser::{abilities, install, page, storage::local};

/// Set once the threaded build has failed on this device.
const NO_THREADS_KEY: &str = "sjakk-engine-no-threads";
/// More would heat a phone and gain little.
const MAX_THREADS: u32 = 4;

thread_local! {
    /// Kept here as well, since localStorage may be switched off.
    static THREADS_FAILED: Cell<bool> = Cell::new(local::get(NO_THREADS_KEY).is_some_and(|flag| flag == "1"));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Build {
    Threaded,
    Single,
}

#[derive(Default, Deserialize)]
pub struct File {
    name: String,
    pub bytes: u32,
    pub sha256: String,
}

#[derive(Default, Deserialize)]
pub struct Files {
    pub script: File,
    pub wasm: File,
}

#[derive(Default, Deserialize)]
struct List {
    threaded: Files,
    single: Files,
}

static LIST: LazyLock<List> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../../public/stockfish/engines.json")).unwrap_or_default());

impl File {
    /// Relative to the page. It is also the file's key in the cache.
    pub fn url(&self) -> String {
        format!("stockfish/{}", self.name)
    }
}

impl Build {
    /// The build to fetch when the device has none.
    pub fn wanted() -> Build {
        if Build::Threaded.runs_here() && !THREADS_FAILED.get() { Build::Threaded } else { Build::Single }
    }

    /// Threads need shared memory, which WebKitGTK lacks even on an isolated page, and more of it than iOS grants.
    pub fn runs_here(self) -> bool {
        let has = |name: &str| Reflect::get(&page::window(), &name.into()).is_ok_and(|global| global.is_truthy());
        self == Build::Single || (has("crossOriginIsolated") && has("SharedArrayBuffer") && !install::is_ios())
    }

    pub fn files(self) -> &'static Files {
        match self {
            Build::Threaded => &LIST.threaded,
            Build::Single => &LIST.single,
        }
    }

    pub fn bytes(self) -> u32 {
        self.files().script.bytes + self.files().wasm.bytes
    }
}

pub fn remember_threads_failed(failed: bool) {
    THREADS_FAILED.set(failed);
    local::set(NO_THREADS_KEY, if failed { "1" } else { "0" });
}

/// One core is left for the screen.
pub fn analysis_threads() -> u32 {
    abilities::cores().saturating_sub(1).clamp(1, MAX_THREADS)
}
