//! What is kept on the device: versioned records, backup and export.

pub mod accounts;
pub mod analysis;
pub mod attempts;
pub mod backup;
pub mod batches;
pub mod chapter;
mod cut_short;
pub mod deleting;
pub mod draft;
pub mod effort;
pub mod export;
pub mod findings;
pub mod format;
pub mod games;
pub mod import;
pub mod jobs;
pub mod keys;
mod kind;
pub mod kinds;
pub mod lessons;
pub mod meetings;
pub mod moving;
pub mod names;
pub mod opening_tree;
pub mod pairings;
pub mod people;
pub mod practice;
pub mod progress;
mod record;
pub mod repertoires;
pub mod report;
pub mod reviews;
mod rooms;
mod rounds;
pub mod scoresheet;
pub mod search;
pub mod settings;
pub mod statistics;
mod stored_game;
pub mod studies;
mod summary;
mod texts;
mod transaction;
pub mod trash;

pub use crate::game_id::GameId;
pub use draft::{Draft, Work};
pub use format::{Entry, LoadError, StorageError};
pub use games::Saved;
pub use kind::{Kind, Merged};
pub use record::{GameRecord, Origin, Revision};
pub use summary::{GameKind, OriginKind, Standing, Summary};
#[cfg(any(test, feature = "lab"))]
pub use transaction::Memory;
pub use transaction::{Fetched, Need, Snapshot, Transaction, Values, keys_after};

#[cfg(test)]
mod tests;
