//! The screens, and the widgets that they share.

#[macro_use]
pub mod words;

mod app;
pub mod assist;
pub mod board;
pub mod engine;
pub mod game;
mod help;
mod home;
pub mod hooks;
pub mod install;
pub mod library;
pub mod method;
mod navigation;
pub mod ole;
mod preferences;
pub mod review;
#[cfg(feature = "rooms")]
pub mod room;
pub mod settings;
pub mod widgets;

pub use app::launch;

pub use crate::link::Route;
