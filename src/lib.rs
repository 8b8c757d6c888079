//! Sjakk, an offline-first chess app.
//!
//! This library is internal. It exists so that the app, the worker, the server and the lab can share
//! code, and any item in it may change in any release.
//!
//! The core modules are plain Rust: time and randomness are passed in. `browser`, `workers`, `services`,
//! `ui`, `server` and `lab` are shells around them.

pub mod chess;
pub mod endgame;
pub mod exercise;
pub mod fetch;
pub mod friends;
pub mod game_id;
pub mod house;
pub mod learn;
pub mod library;
pub mod link;
pub mod motif;
pub mod next_step;
pub mod ole;
pub mod openings;
pub mod play;
pub mod progress;
pub mod puzzles;
pub mod review;
pub mod room;
pub mod text;
pub mod uci;

#[cfg(feature = "web")]
pub mod browser;
#[cfg(feature = "lab")]
pub mod lab;
#[cfg(feature = "server")]
pub mod server;
#[cfg(feature = "web")]
pub mod services;
#[cfg(feature = "web")]
pub mod ui;
#[cfg(any(feature = "web", feature = "worker"))]
pub mod workers;

#[cfg(test)]
mod testing;
