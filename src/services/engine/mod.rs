//! Stockfish, which Ole and the analysis share.

mod stockfish;

use std::rc::Rc;

use dioxus::prelude::*;

use self::stockfish::Stockfish;
use super::lifetime::{device_service, on_visibility_change};
use crate::{
    browser::{page, stockfish::Build},
    uci::{Answer, EngineError, Job, Priority},
};

pub use self::stockfish::{EngineStatus, Preparation};

/// A search never downloads. Without the engine it fails as [`EngineError::Missing`].
/// Dropping a search's future cancels it.
#[derive(Clone, Copy, PartialEq)]
pub struct Engine {
    stockfish: CopyValue<Rc<Stockfish>>,
    status: Signal<EngineStatus>,
    /// Apart from the status, so that a download's progress redraws only what shows it.
    on_device: Memo<bool>,
}

pub fn engine() -> Engine {
    device_service(|| {
        let mut status = Signal::new(EngineStatus::default());
        let on_status = Callback::new(move |latest| status.set(latest));
        let stockfish = CopyValue::new(Stockfish::new(move |latest| on_status.call(latest)));
        on_visibility_change(move || {
            stockfish.cloned().visibility_changed();
            stockfish.cloned().look_again();
        });
        Engine { stockfish, status, on_device: Memo::new(move || status.read().build.is_some()) }
    })
}

impl Engine {
    pub async fn search(self, job: Job) -> Result<Answer, EngineError> {
        self.stockfish().search(job, Priority::Foreground, &mut |_| {}).await
    }

    /// Gives way to every other search, and starts over afterwards.
    pub async fn search_in_background(self, job: Job) -> Result<Answer, EngineError> {
        self.stockfish().search(job, Priority::Background, &mut |_| {}).await
    }

    /// `on_depth` gets the answer at each completed depth.
    pub async fn search_with_progress(self, job: Job, mut on_depth: impl FnMut(Answer)) -> Result<Answer, EngineError> {
        self.stockfish().search(job, Priority::Foreground, &mut on_depth).await
    }

    /// The next search begins with an empty hash.
    pub fn new_game(self) {
        self.stockfish().new_game();
    }

    /// Reactive. False also for the moment that it takes to look in the cache.
    pub fn is_on_device(self) -> bool {
        (self.on_device)()
    }

    /// Reactive. It is not on the device, and there is no network or its download has come to nothing.
    pub fn is_out_of_reach(self) -> bool {
        let status = self.status();
        let has_stopped = matches!(
            status.preparation,
            Preparation::Cancelled | Preparation::DownloadFailed(_) | Preparation::TestFailed
        );
        status.known && status.build.is_none() && (has_stopped || !page::window().navigator().on_line())
    }

    /// Reactive. Whether searches run on the single-threaded build.
    pub fn is_fallback(self) -> bool {
        self.status().build == Some(Build::Single)
    }

    /// Starts the download, unless the device has the engine.
    pub fn fetch(self) {
        if self.status.peek().build.is_none() {
            self.stockfish().prepare();
        }
    }

    /// Downloads a build unless one is stored, and makes a trial search.
    pub fn prepare(self) {
        self.stockfish().prepare();
    }

    /// Changes to the threaded build.
    pub fn upgrade(self) {
        self.stockfish().upgrade();
    }

    pub fn cancel_download(self) {
        self.stockfish().cancel_download();
    }

    /// Brings the status up to date with the cache, which the browser may empty at any time.
    pub fn look_again(self) {
        self.stockfish().look_again();
    }

    /// Reactive.
    pub fn status(self) -> EngineStatus {
        (self.status)()
    }

    fn stockfish(self) -> Rc<Stockfish> {
        self.stockfish.cloned()
    }
}
