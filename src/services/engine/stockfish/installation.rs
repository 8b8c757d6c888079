//! Which build the device has, and getting one.

use std::rc::Rc;

use futures_util::future::{AbortHandle, abortable};
use wasm_bindgen_futures::spawn_local;

use super::{Preparation, Stockfish};
use crate::{
    browser::{
        install::is_controlled,
        stockfish::{Build, blobs::Blobs, builds, cache, download::download},
    },
    chess::Game,
    services::error_log,
    uci::{EngineError, Job, Limit, Priority},
};

/// Progress is reported in steps of this many bytes, since each report redraws the screen.
const PROGRESS_STEP: u32 = 50_000;

#[derive(Default)]
pub struct Installation {
    /// A download that the cache would not take. It lasts as long as the page.
    in_memory: Option<(Build, Blobs)>,
    preparing: Option<AbortHandle>,
}

async fn stored_build() -> Option<Build> {
    for build in [Build::Threaded, Build::Single] {
        if build.runs_here() && cache::holds(build).await {
            return Some(build);
        }
    }
    None
}

async fn is_proven(build: Build) -> bool {
    build.runs_here() && cache::has_searched(build).await && cache::holds(build).await
}

impl Stockfish {
    /// Brings the status up to date with the cache, which the browser may empty at any time.
    pub fn look_again(self: &Rc<Self>) {
        let this = self.clone();
        spawn_local(async move {
            this.look().await;
        });
    }

    /// Returns the build to start.
    async fn look(&self) -> Option<Build> {
        let stored = stored_build().await;
        let searched = is_proven(Build::Threaded).await || is_proven(Build::Single).await;
        let startable = self.installation.borrow().in_memory.as_ref().map(|(build, _)| *build).or(stored);
        let build = self.running_build().or(startable);
        self.change_status(&|status| {
            (status.known, status.build, status.stored, status.searched) = (true, build, stored.is_some(), searched);
        });
        startable
    }

    /// The build to start, with its files unless the service worker will serve them.
    pub(super) async fn locate(&self) -> Option<(Build, Option<Blobs>)> {
        let build = self.look().await?;
        if let Some((_, blobs)) = &self.installation.borrow().in_memory {
            return Some((build, Some(blobs.clone())));
        }
        Some((build, if is_controlled() { None } else { cache::load(build).await }))
    }

    pub(super) fn note_search(self: &Rc<Self>, build: Build) {
        let (status, this) = (self.status.get(), self.clone());
        if status.stored && !status.searched {
            spawn_local(async move { this.mark_searched(build).await });
        }
    }

    async fn mark_searched(&self, build: Build) {
        cache::mark_searched(build).await;
        self.look().await;
    }

    /// What is in memory has just been checked.
    pub(super) async fn is_damaged(&self, build: Build) -> bool {
        let in_memory = self.installation.borrow().in_memory.is_some();
        !in_memory && !cache::is_intact(build).await
    }

    /// Decides what becomes of a build that keeps failing. A damaged copy goes, and so do threads,
    /// unless they have worked here and are all that the device has.
    pub(super) async fn doubt(&self, build: Build) {
        if self.is_damaged(build).await {
            cache::remove(build).await;
        } else if build == Build::Threaded && (!cache::has_searched(build).await || cache::holds(Build::Single).await) {
            builds::remember_threads_failed(true);
            self.installation.borrow_mut().in_memory = None;
            cache::remove(build).await;
        }
    }

    /// Downloads a build unless one is stored, and makes a trial search.
    pub fn prepare(self: &Rc<Self>) {
        self.begin(false);
    }

    /// Changes to the threaded build. The other is kept, for a page that is not isolated.
    pub fn upgrade(self: &Rc<Self>) {
        builds::remember_threads_failed(false);
        self.begin(true);
    }

    pub fn cancel_download(&self) {
        if let Some(preparing) = self.installation.borrow_mut().preparing.take() {
            preparing.abort();
        }
        self.set_preparation(Preparation::Cancelled);
    }

    fn begin(self: &Rc<Self>, upgrade: bool) {
        if self.installation.borrow().preparing.is_some() {
            return;
        }
        let this = self.clone();
        let (task, handle) = abortable(async move {
            let outcome = this.download_and_test(upgrade).await;
            this.installation.borrow_mut().preparing = None;
            this.set_preparation(outcome);
        });
        self.installation.borrow_mut().preparing = Some(handle);
        spawn_local(async {
            let _ = task.await;
        });
    }

    async fn download_and_test(self: &Rc<Self>, mut upgrade: bool) -> Preparation {
        loop {
            let build = Build::wanted();
            if std::mem::take(&mut upgrade) || stored_build().await.is_none() {
                let total = build.bytes();
                let progress = |bytes| {
                    self.set_preparation(Preparation::Downloading { bytes: bytes - bytes % PROGRESS_STEP, total });
                };
                progress(0);
                let blobs = match download(build, &progress).await {
                    Ok(blobs) => blobs,
                    Err(error) => {
                        error_log::add(&error);
                        return Preparation::DownloadFailed(error);
                    }
                };
                self.set_preparation(Preparation::Testing);
                let stored = cache::store(build, &blobs).await;
                self.installation.borrow_mut().in_memory = stored.is_none().then_some((build, blobs));
                self.restart();
            }
            self.set_preparation(Preparation::Testing);
            self.look().await;
            let trial = Job::analysis(Game::default(), Limit::Depth(1), 1);
            match self.search(trial, Priority::Foreground, &mut |_| {}).await {
                Ok(_) => {
                    self.mark_searched(self.running_build().unwrap_or(build)).await;
                    return Preparation::Idle;
                }
                // The threads failed, so the other build is the one to fetch.
                Err(EngineError::Missing) if Build::wanted() != build => {}
                Err(_) => return Preparation::TestFailed,
            }
        }
    }

    fn set_preparation(&self, preparation: Preparation) {
        self.change_status(&|status| status.preparation = preparation);
    }
}
