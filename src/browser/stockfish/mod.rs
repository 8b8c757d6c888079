//! Stockfish's files and its worker.

pub mod blobs;
pub mod builds;
pub mod cache;
pub mod download;
pub mod worker;

pub use builds::Build;
pub use download::DownloadError;
