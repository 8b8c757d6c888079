//! IndexedDB as one ordered map from text to text.
//!
//! This is written on web-sys because a full disk shows only as the reason why a transaction aborted,
//! which `indexed_db_futures` does not pass on.

use std::{cell::RefCell, rc::Rc};

use futures_channel::oneshot;
use futures_util::future::{Either, select};
use gloo_events::EventListener;
use gloo_timers::future::TimeoutFuture;
use js_sys::{Array, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{EventTarget, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransactionMode};

use crate::{
    browser::page,
    library::{Entries, Fetched, Need, Transaction},
};

const NAME: &str = "sjakk";
const SCHEMA: u32 = 1;
const STORE: &str = "entries";
/// Safari has been known never to answer a request to open.
const OPEN_DEADLINE_MS: u32 = 8_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    Full,
    Unavailable,
    /// A later release has changed the database's layout.
    Newer,
}

impl From<JsValue> for StorageError {
    fn from(error: JsValue) -> StorageError {
        match Reflect::get(&error, &"name".into()).ok().and_then(|name| name.as_string()).as_deref() {
            Some("QuotaExceededError") => StorageError::Full,
            Some("VersionError") => StorageError::Newer,
            _ => StorageError::Unavailable,
        }
    }
}

type Result<T> = std::result::Result<T, StorageError>;

#[derive(Default)]
enum Link {
    #[default]
    Closed,
    Opening,
    Open {
        connection: IdbDatabase,
        _steps_aside: EventListener,
    },
}

#[derive(Default)]
pub struct Database {
    link: Rc<RefCell<Link>>,
    /// Belongs to the latest transaction; they run one at a time.
    abort_on_leaving: RefCell<Option<EventListener>>,
}

impl Database {
    /// Runs `operation` in one transaction.
    pub async fn transact(&self, operation: &dyn Fn(&mut Transaction) -> Fetched) -> Result<()> {
        let store = self.store(IdbTransactionMode::Readwrite).await?;
        let transaction = store.transaction();
        let mut fetched = Entries::new();
        let writes = loop {
            match Transaction::attempt(&fetched, operation) {
                Ok(writes) => break writes,
                Err(Need(keys)) => fetched.extend(get_each(&store, keys).await?),
            }
        };
        for (key, value) in &writes {
            let key = JsValue::from_str(key);
            let request = match value {
                Some(value) => store.put_with_key(&JsValue::from_str(value), &key),
                None => store.delete(&key),
            };
            if let Err(error) = request {
                // The writes before this one must not be stored alone.
                let _ = transaction.abort();
                return Err(error.into());
            }
        }
        if succeeds(&transaction, "complete", "abort").await {
            Ok(())
        } else {
            Err(transaction.error().map_or(StorageError::Unavailable, |error| JsValue::from(error).into()))
        }
    }

    pub async fn get(&self, keys: Vec<String>) -> Result<Vec<(String, Option<String>)>> {
        get_each(&self.store(IdbTransactionMode::Readonly).await?, keys).await
    }

    /// The first `limit` entries whose keys lie strictly between the two.
    pub async fn scan(&self, after: &str, before: &str, limit: u32) -> Result<Vec<(String, String)>> {
        let store = self.store(IdbTransactionMode::Readonly).await?;
        let range = IdbKeyRange::bound_with_lower_open_and_upper_open(&after.into(), &before.into(), true, true)?;
        let keys = store.get_all_keys_with_key_and_limit(&range, limit)?;
        let values: Array = answer(&store.get_all_with_key_and_limit(&range, limit)?).await?.unchecked_into();
        let keys: Array = keys.result()?.unchecked_into();
        Ok(keys.iter().zip(values.iter()).map(|(key, value)| (text(&key), text(&value))).collect())
    }

    /// A connection can die while a phone sleeps, so one that refuses is opened anew.
    async fn store(&self, mode: IdbTransactionMode) -> Result<IdbObjectStore> {
        if let Ok(store) = self.begin(mode) {
            return Ok(store);
        }
        self.connect().await?;
        self.begin(mode)
    }

    fn begin(&self, mode: IdbTransactionMode) -> Result<IdbObjectStore> {
        let Link::Open { connection, .. } = &*self.link.borrow() else { return Err(StorageError::Unavailable) };
        let transaction = connection.transaction_with_str_and_mode(STORE, mode)?;
        let store = transaction.object_store(STORE)?;
        // WebKit freezes an open transaction with a page that is left, and it then blocks the next page's.
        let abort = EventListener::once(&page::window(), "pagehide", move |_| drop(transaction.abort()));
        self.abort_on_leaving.replace(Some(abort));
        Ok(store)
    }

    /// An attempt that passes the deadline goes on by itself, and nobody waits for it a second time.
    async fn connect(&self) -> Result<()> {
        match self.link.replace(Link::Opening) {
            Link::Opening => return Err(StorageError::Unavailable),
            Link::Open { connection, .. } => connection.close(),
            Link::Closed => {}
        }
        let (report, reported) = oneshot::channel();
        let link = self.link.clone();
        spawn_local(async move {
            link.replace(match open().await {
                Ok(opened) => {
                    let _ = report.send(Ok(()));
                    opened
                }
                Err(error) => {
                    let _ = report.send(Err(error));
                    Link::Closed
                }
            });
        });
        match select(reported, TimeoutFuture::new(OPEN_DEADLINE_MS)).await {
            Either::Left((Ok(outcome), _)) => outcome,
            _ => Err(StorageError::Unavailable),
        }
    }
}

async fn open() -> Result<Link> {
    let request = page::window().indexed_db()?.ok_or(StorageError::Unavailable)?.open_with_u32(NAME, SCHEMA)?;
    let upgrading = request.clone();
    let _creates = EventListener::new(&request, "upgradeneeded", move |_| {
        let _ =
            upgrading.result().and_then(|database| database.unchecked_into::<IdbDatabase>().create_object_store(STORE));
    });
    let connection: IdbDatabase = answer(&request).await?.unchecked_into();
    let closing = connection.clone();
    // An open connection would keep a later release, in another tab, from upgrading.
    let _steps_aside = EventListener::new(&connection, "versionchange", move |_| closing.close());
    Ok(Link::Open { connection, _steps_aside })
}

async fn get_each(store: &IdbObjectStore, keys: Vec<String>) -> Result<Vec<(String, Option<String>)>> {
    let mut requests = Vec::new();
    for key in &keys {
        requests.push(store.get(&key.into())?);
    }
    // Requests finish in the order made.
    if let Some(last) = requests.last() {
        answer(last).await?;
    }
    let mut entries = Vec::new();
    for (key, request) in keys.into_iter().zip(requests) {
        let value = request.result()?;
        entries.push((key, (!value.is_undefined()).then(|| text(&value))));
    }
    Ok(entries)
}

/// A value of another type reads as empty, and so as damaged.
fn text(value: &JsValue) -> String {
    value.as_string().unwrap_or_default()
}

async fn answer(request: &IdbRequest) -> Result<JsValue> {
    if succeeds(request, "success", "error").await {
        Ok(request.result()?)
    } else {
        Err(request.error()?.map_or(StorageError::Unavailable, |error| JsValue::from(error).into()))
    }
}

async fn succeeds(target: &EventTarget, success: &'static str, failure: &'static str) -> bool {
    let listen = |name| {
        let (tell, told) = oneshot::channel();
        let listener = EventListener::once(target, name, move |_| {
            let _ = tell.send(());
        });
        (listener, told)
    };
    let ((_success, succeeded), (_failure, failed)) = (listen(success), listen(failure));
    matches!(select(succeeded, failed).await, Either::Left(_))
}
