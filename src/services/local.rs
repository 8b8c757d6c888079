//! The kinds that are kept in localStorage.

use dioxus::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

use super::lifetime::listen;
use crate::{
    browser::{page, storage::local},
    library::{
        LoadError,
        format::{self, Local},
    },
};

pub fn load<T: Local>() -> Result<T, LoadError> {
    let text = local::get(T::KEY).ok_or(LoadError::Unknown)?;
    if T::IS_BARE { format::decode_bare(&text) } else { format::decode(&text) }
}

/// Whether it was stored. A later release's is left as it is: this one would drop what it does not know.
pub fn save<T: Local>(value: &T) -> bool {
    let text = if T::IS_BARE { serde_json::to_string(value).unwrap_or_default() } else { format::encode(value) };
    !matches!(load::<T>(), Err(LoadError::Newer)) && local::set(T::KEY, &text)
}

/// For a service that is starting: calls `handler` with the key whenever another tab has stored a `T`.
pub fn on_change_elsewhere<T: Local>(mut handler: impl FnMut(&str) + 'static) {
    listen(&page::window(), "storage", move |event| {
        if let Some(key) = event.dyn_ref().and_then(StorageEvent::key).filter(|key| key.starts_with(T::KEY)) {
            handler(&key);
        }
    });
}

/// A value that is in force here and in every other tab.
pub struct Live<T: 'static>(Signal<T>);

impl<T> Clone for Live<T> {
    fn clone(&self) -> Live<T> {
        *self
    }
}

impl<T> Copy for Live<T> {}

impl<T: Local + Default> Live<T> {
    /// For a service that is starting.
    pub(super) fn start() -> Live<T> {
        let stored = || load().unwrap_or_default();
        let mut value = Signal::new(stored());
        on_change_elsewhere::<T>(move |_| value.set(stored()));
        Live(value)
    }

    /// Reactive.
    pub fn read(self) -> ReadableRef<'static, Signal<T>> {
        self.0.read_unchecked()
    }

    pub fn peek(self) -> ReadableRef<'static, Signal<T>> {
        self.0.peek_unchecked()
    }

    pub fn change(mut self, change: impl FnOnce(&mut T)) {
        change(&mut self.0.write());
        save(&*self.peek());
    }
}
