//! The library's home in the browser.

mod database;
pub mod files;
pub mod journal;
pub mod persistence;
mod store;
mod tabs;

pub use database::StorageError;
pub use store::{Change, Operation, Store};
pub use tabs::Tabs;
