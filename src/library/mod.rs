//! What is kept on the device: versioned records, backup and export.

pub mod backup;
pub mod entry;
pub mod export;
pub mod format;
pub mod games;
mod id;
pub mod import;
pub mod keys;
mod record;
pub mod reviews;
pub mod settings;
mod summary;
mod transaction;

pub use format::LoadError;
pub use games::{Draft, Removed, Saved};
pub use id::GameId;
pub use record::{GameRecord, Origin, Revision};
pub use summary::{Filter, GameKind, Source, Standing, Summary};
#[cfg(any(test, feature = "lab"))]
pub use transaction::Memory;
pub use transaction::{Entries, Fetched, Need, Transaction};

#[cfg(test)]
mod tests;
