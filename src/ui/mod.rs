//! The screens, and the widgets that they share.

#[macro_use]
mod words;

mod analysis;
mod app;
mod appearance;
mod assist;
mod board;
mod device;
mod effort;
mod emblem;
mod engine;
mod exercise;
mod explaining;
mod game;
mod help;
mod home;
mod hooks;
mod install;
mod ladder;
mod learn;
mod library;
mod method;
mod navigation;
mod openings;
mod people;
mod progress;
mod reading;
mod review;
#[cfg(feature = "rooms")]
mod room;
mod settings;
mod training;
mod widgets;

pub use app::launch;

pub use crate::link::Route;
