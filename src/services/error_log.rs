//! The latest errors, for «Om denne enheten». It needs nothing of Dioxus, so a panic can use it.

use std::fmt::Display;

use super::local;
use crate::{browser::page, library::jobs::ErrorLog};

pub fn read() -> ErrorLog {
    local::load().unwrap_or_default()
}

pub fn add(error: &dyn Display) {
    let mut log = read();
    log.add(page::now(), &error.to_string());
    local::save(&log);
}
