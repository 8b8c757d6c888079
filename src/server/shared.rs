//! What every room and socket has in common: the store, the time, and the word to stop.

use std::time::{Instant, SystemTime};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::watch;

use super::{Result, options::ServerOptions, store::RoomStore};
use crate::{
    chess::Millis,
    room::{Refusal, ToClient},
};

pub struct Shared {
    pub store: RoomStore,
    /// Turns true when the server is to stop, which it does once every receiver is dropped.
    pub shutdown: watch::Sender<bool>,
    pub up_since: Millis,
    started: Instant,
}

impl Shared {
    pub fn open(options: &ServerOptions, shutdown: watch::Sender<bool>) -> Result<Shared> {
        let up_since = Millis(SystemTime::UNIX_EPOCH.elapsed()?.as_millis().try_into()?);
        Ok(Shared { store: RoomStore::open(&options.data)?, shutdown, up_since, started: Instant::now() })
    }

    /// Steady, so that setting the machine's clock makes no flag fall.
    pub fn now(&self) -> Millis {
        Millis(self.up_since.0 + self.started.elapsed().as_millis() as u64)
    }
}

pub fn encode(message: &ToClient) -> Utf8Bytes {
    serde_json::to_string(message).unwrap_or_default().into()
}

/// Seeded by the system each time, so that one code says nothing of the next.
pub fn fresh_rng() -> Result<fastrand::Rng, Refusal> {
    getrandom::u64().map(fastrand::Rng::with_seed).map_err(|error| {
        tracing::error!("the system gives no randomness: {error}");
        Refusal::ServerFull
    })
}
