//! The page's one Stockfish: getting it onto the device (`installation`), and running it (`driver`).

mod driver;
mod installation;

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use crate::browser::stockfish::{Build, DownloadError, builds};

/// What the screens are told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EngineStatus {
    /// The cache has been looked in.
    pub known: bool,
    /// The build that runs, or would. `None` means that no search can be made.
    pub build: Option<Build>,
    /// A build that runs here is in the cache, and not just in this page's memory.
    pub stored: bool,
    /// A stored build has completed a search on this device.
    pub searched: bool,
    pub preparation: Preparation,
}

/// How the latest attempt to get the engine stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Preparation {
    #[default]
    Idle,
    Downloading {
        bytes: u32,
        total: u32,
    },
    /// The trial search.
    Testing,
    Cancelled,
    DownloadFailed(DownloadError),
    TestFailed,
}

impl EngineStatus {
    /// Whether the threaded build would analyse faster than the one in use.
    pub fn can_upgrade(&self) -> bool {
        self.build == Some(Build::Single) && Build::Threaded.runs_here() && builds::analysis_threads() > 1
    }
}

/// The page's one engine. Nothing is fetched or started until it is asked for.
pub struct Stockfish {
    status: Cell<EngineStatus>,
    on_status: Box<dyn Fn(EngineStatus)>,
    installation: RefCell<installation::Installation>,
    driver: RefCell<driver::Driver>,
}

impl Stockfish {
    pub fn new(on_status: impl Fn(EngineStatus) + 'static) -> Rc<Stockfish> {
        let driver = driver::Driver::new(builds::analysis_threads()).into();
        let on_status = Box::new(on_status);
        let stockfish =
            Rc::new(Stockfish { status: Cell::default(), on_status, installation: RefCell::default(), driver });
        stockfish.visibility_changed();
        stockfish.look_again();
        stockfish
    }

    fn change_status(&self, change: &dyn Fn(&mut EngineStatus)) {
        let mut status = self.status.get();
        change(&mut status);
        if self.status.replace(status) != status {
            (self.on_status)(status);
        }
    }
}
