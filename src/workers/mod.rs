//! The gloo workers. Each is a binary of its own, and the page reaches it through `browser::bridge`.
//!
//! A worker answers every message once, in the order asked.

pub mod file;
mod house;

use gloo_worker::{Codec, Registrable, Worker};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsValue, UnwrapThrowExt};

pub use self::{file::FileWorker, house::HouseWorker};

pub trait Script: Worker<Input: Serialize + DeserializeOwned, Output: Serialize + DeserializeOwned> + 'static {
    /// The script that starts it, relative to the page.
    const LOADER: &'static str;

    /// A worker's `main`.
    fn serve() {
        std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
        Self::registrar().encoding::<Json>().register();
    }
}

/// The stored types leave out fields, which gloo's own bincode cannot read back. Page and worker are of one
/// build, so a message that does not fit is a bug.
pub struct Json;

impl Codec for Json {
    fn encode<I: Serialize>(input: I) -> JsValue {
        serde_json::to_string(&input).expect_throw("a message can be written").into()
    }

    fn decode<O: DeserializeOwned>(input: JsValue) -> O {
        serde_json::from_str(&input.as_string().unwrap_or_default()).expect_throw("a message can be read")
    }
}
