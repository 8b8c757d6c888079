//! Where the browser keeps things.

mod database;
pub mod local;
pub mod persistence;
mod tabs;

pub use database::Database;
pub use tabs::Tabs;
