//! One thin wrapper for each of the browser's APIs. Nothing here draws.

pub mod address;
pub mod bridge;
pub mod files;
pub mod install;
pub mod page;
#[cfg(feature = "rooms")]
pub mod socket;
pub mod sound;
pub mod stockfish;
pub mod storage;
pub mod wake_lock;
