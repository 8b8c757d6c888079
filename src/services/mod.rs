//! What outlives a screen. Each service is a `Copy` handle of signals, got from a function of its own name
//! and started at its first use: see [`lifetime::service`]. A service draws nothing and words nothing.

pub mod backup;
pub mod engine;
mod file_reader;
pub mod house;
pub mod import;
pub mod library;
mod lifetime;
mod local;
pub mod opponents;
pub mod own_names;
pub mod reviews;
#[cfg(feature = "rooms")]
pub mod room;
pub mod scoresheet;
pub mod settings;
pub mod updates;
