//! The kinds that are kept in localStorage.

use dioxus::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

use super::lifetime::{listen, person};
use crate::{
    browser::{page, storage::local},
    library::{
        LoadError,
        format::{self, Local},
        people::PersonId,
    },
};

/// One person's part of localStorage. Keys go in and come out as the first person has them.
#[derive(Clone, Copy, PartialEq)]
pub struct Locker(pub PersonId);

impl Locker {
    pub const DEVICE: Locker = Locker(PersonId::FIRST);

    pub fn own() -> Locker {
        Locker(person())
    }

    fn of<T: Local>() -> Locker {
        if T::IS_PERSONAL { Locker::own() } else { Locker::DEVICE }
    }

    pub fn get(self, key: &str) -> Option<String> {
        local::get(&self.0.key(key))
    }

    /// Whether it was stored.
    pub fn set(self, key: &str, value: &str) -> bool {
        local::set(&self.0.key(key), value)
    }

    pub fn remove(self, key: &str) {
        local::remove(&self.0.key(key));
    }

    /// Those that begin with `start`, in order.
    pub fn keys(self, start: &str) -> Vec<String> {
        local::keys(&self.0.key(start)).iter().filter_map(|key| self.plain(key, start)).collect()
    }

    fn plain(self, stored: &str, start: &str) -> Option<String> {
        Some(format!("{start}{}", stored.strip_prefix(&self.0.key(start))?))
    }

    fn load<T: Local>(self) -> Result<T, LoadError> {
        let text = self.get(T::KEY).ok_or(LoadError::Unknown)?;
        if T::IS_BARE { format::decode_bare(&text) } else { format::decode(&text) }
    }

    fn save<T: Local>(self, value: &T) -> bool {
        let text = if T::IS_BARE { serde_json::to_string(value).unwrap_or_default() } else { format::encode(value) };
        !matches!(self.load::<T>(), Err(LoadError::Newer)) && self.set(T::KEY, &text)
    }
}

pub fn load<T: Local>() -> Result<T, LoadError> {
    Locker::of::<T>().load()
}

/// Whether it was stored. A later release's is left as it is: this one would drop what it does not know.
pub fn save<T: Local>(value: &T) -> bool {
    Locker::of::<T>().save(value)
}

/// For a service that is starting: calls `handler` whenever another tab has changed a key that begins with `start`.
pub fn on_change_elsewhere(locker: Locker, start: &'static str, mut handler: impl FnMut(&str) + 'static) {
    listen(&page::window(), "storage", move |event| {
        if let Some(key) = event.dyn_ref().and_then(StorageEvent::key).and_then(|key| locker.plain(&key, start)) {
            handler(&key);
        }
    });
}

/// A value that is in force here and in every other tab.
pub struct Live<T: 'static>(Signal<T>, Locker);

impl<T> Clone for Live<T> {
    fn clone(&self) -> Live<T> {
        *self
    }
}

impl<T> Copy for Live<T> {}

impl<T: Local + Default> Live<T> {
    /// For a service that is starting.
    pub(super) fn start() -> Live<T> {
        let locker = Locker::of::<T>();
        let stored = move || locker.load().unwrap_or_default();
        let mut value = Signal::new(stored());
        on_change_elsewhere(locker, T::KEY, move |_| value.set(stored()));
        Live(value, locker)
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
        self.1.save(&*self.peek());
    }
}
