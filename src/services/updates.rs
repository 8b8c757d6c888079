//! A new build of the app, from when all of it is on the device until it takes over.

use dioxus::prelude::*;

use super::lifetime::{device_service, spawn_job};
use crate::browser::install;

#[derive(Clone, Copy, PartialEq)]
pub enum Update {
    None,
    Offered,
    Applying,
    /// The app has another window open.
    Blocked,
}

#[derive(Clone, Copy)]
pub struct Updates(Signal<Update>);

pub fn updates() -> Updates {
    device_service(|| {
        let mut update = Signal::new(Update::None);
        spawn(async move {
            if install::update_stored().await {
                update.set(Update::Offered);
            }
        });
        Updates(update)
    })
}

impl Updates {
    /// Reactive.
    pub fn state(self) -> Update {
        self.0.cloned()
    }

    /// Reloads the page into the new build.
    pub fn apply(mut self) {
        self.0.set(Update::Applying);
        spawn_job(async move {
            if let Err(install::OtherWindows) = install::apply_update().await {
                self.0.set(Update::Blocked);
            }
        });
    }
}
