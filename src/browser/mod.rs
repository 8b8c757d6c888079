//! One thin wrapper for each of the browser's APIs. Nothing here draws.

pub mod abilities;
pub mod bridge;
pub mod canvas;
pub mod files;
pub mod history;
pub mod install;
pub mod page;
pub mod request;
#[cfg(feature = "rooms")]
pub mod socket;
pub mod sound;
pub mod stockfish;
pub mod storage;
pub mod taps;
pub mod voice;
pub mod wake_lock;
