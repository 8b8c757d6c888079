//! The kinds that are kept in localStorage.

use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

use super::lifetime::listen;
use crate::{
    browser::{page, storage::local},
    library::{LoadError, format, kinds::Local},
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

/// For a service that is starting: calls `handler` whenever another tab has stored a `T`.
pub fn on_change_elsewhere<T: Local>(mut handler: impl FnMut() + 'static) {
    listen(&page::window(), "storage", move |event| {
        if event.dyn_ref().and_then(StorageEvent::key).as_deref() == Some(T::KEY) {
            handler();
        }
    });
}
