//! The browser's services, each behind a small Rust interface. Nothing here draws.

pub mod address;
pub mod house;
pub mod install;
pub mod page;
#[cfg(feature = "rooms")]
pub mod socket;
pub mod sound;
pub mod stockfish;
pub mod storage;
pub mod wake_lock;
