//! The library's home in the browser.

mod database;
pub mod journal;
mod store;
mod tabs;

pub use database::StorageError;
pub use store::{Change, Operation, Store};
pub use tabs::Tabs;
