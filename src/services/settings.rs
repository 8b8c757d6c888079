//! The settings in force, here and in every other tab.

use dioxus::prelude::*;

use super::{lifetime::service, local};
use crate::library::settings::Settings;

#[derive(Clone, Copy)]
pub struct LiveSettings(Signal<Settings>);

pub fn settings() -> LiveSettings {
    service(|| {
        let stored = || local::load().unwrap_or_default();
        let mut settings = Signal::new(stored());
        local::on_change_elsewhere::<Settings>(move || settings.set(stored()));
        LiveSettings(settings)
    })
}

impl LiveSettings {
    /// Reactive.
    pub fn read(self) -> ReadableRef<'static, Signal<Settings>> {
        self.0.read_unchecked()
    }

    pub fn peek(self) -> ReadableRef<'static, Signal<Settings>> {
        self.0.peek_unchecked()
    }

    pub fn change(mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.0.write());
        local::save(&*self.peek());
    }
}
