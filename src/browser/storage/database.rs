//! IndexedDB as one ordered map from text to text.

use std::{
    cell::{Cell, RefCell},
    pin::pin,
    rc::Rc,
};

use futures_channel::oneshot;
use futures_util::future::{Either, select};
use gloo_events::EventListener;
use indexed_db_futures::{
    KeyRange,
    database::Database as Connection,
    error::{Error, OpenDbError},
    object_store::ObjectStore,
    prelude::*,
    transaction::{Transaction as IdbTransaction, TransactionMode},
};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use crate::{
    browser::page,
    library::{Entry, Fetched, Need, Snapshot, StorageError, Transaction},
};

/// Of the layout, which is one store. What is in it has versions of its own.
const SCHEMA: u32 = 1;
const STORE: &str = "entries";
/// Safari has been known never to answer a request to open.
const OPEN_DEADLINE_MS: u32 = 8_000;

type Result<T> = std::result::Result<T, StorageError>;

impl From<Error> for StorageError {
    fn from(error: Error) -> StorageError {
        let Error::DomException(exception) = error else { return StorageError::Unavailable };
        match web_sys::DomException::from(exception).name().as_str() {
            "QuotaExceededError" => StorageError::Full,
            "VersionError" => StorageError::Newer,
            _ => StorageError::Unavailable,
        }
    }
}

#[derive(Default)]
enum State {
    #[default]
    Closed,
    Opening,
    Open(Connection),
}

pub struct Database {
    name: String,
    state: Rc<RefCell<State>>,
    has_worked: Cell<bool>,
    /// From `pagehide` to `pageshow`.
    is_left: Rc<Cell<bool>>,
    _comings_and_goings: [EventListener; 2],
}

impl Database {
    pub fn new(name: String) -> Database {
        let is_left = Rc::new(Cell::new(false));
        let note = |(name, has_gone)| {
            let is_left = is_left.clone();
            EventListener::new(&page::window(), name, move |_| is_left.set(has_gone))
        };
        let _comings_and_goings = [("pagehide", true), ("pageshow", false)].map(note);
        Database { name, state: Rc::default(), has_worked: Cell::new(false), is_left, _comings_and_goings }
    }

    /// Whoever has it open lets go when told.
    pub async fn erase(name: &str) -> Result<()> {
        let request = Connection::delete_by_name(name).map_err(|_| StorageError::Unavailable)?;
        Ok(page::within(OPEN_DEADLINE_MS, request).await.ok_or(StorageError::Unavailable)??)
    }

    /// Runs `operation` in one transaction. Gives whether it wrote anything.
    pub async fn transact(&self, operation: &dyn Fn(&mut Transaction) -> Fetched) -> Result<bool> {
        self.in_transaction(TransactionMode::Readwrite, async |transaction, store| {
            let mut fetched = Snapshot { now: page::now(), ..Snapshot::default() };
            let ((), writes) = loop {
                match Transaction::attempt(&fetched, operation) {
                    Ok(done) => break done,
                    Err(need) => fetch(store, &need, &mut fetched).await?,
                }
            };
            // `commit` would not tell why a transaction was aborted, and that is how a full disk shows.
            let done = transaction.on_done()?;
            let mut requests = Vec::new();
            for (key, value) in &writes {
                requests.push(match value {
                    Some(value) => {
                        let put = store.put(JsValue::from(value)).with_key(JsValue::from(key));
                        Either::Left(put.without_key_type().primitive()?)
                    }
                    None => Either::Right(store.delete::<JsValue, _>(JsValue::from(key)).primitive()?),
                });
            }
            for request in requests {
                request.await.map_err(|error| transaction.error().unwrap_or(error))?;
            }
            if done.await.is_ok() {
                Ok(!writes.is_empty())
            } else {
                Err(transaction.error().map_or(StorageError::Unavailable, StorageError::from))
            }
        })
        .await
    }

    pub async fn fetch(&self, need: &Need, fetched: &mut Snapshot) -> Result<()> {
        self.in_transaction(TransactionMode::Readonly, async |_, store| fetch(store, need, fetched).await).await
    }

    /// The first `limit` entries under `prefix` whose keys come after `after`.
    pub async fn scan(&self, prefix: &str, after: &str, limit: u32) -> Result<Vec<Entry>> {
        self.in_transaction(TransactionMode::Readonly, async |_, store| {
            let range = || range(prefix, after);
            let keys =
                store.get_all_keys::<JsValue>().with_query::<JsValue, _>(range()).with_limit(limit).primitive()?;
            let values = store.get_all::<JsValue>().with_query::<JsValue, _>(range()).with_limit(limit).primitive()?;
            let entries = keys.await?.zip(values.await?);
            entries.map(|(key, value)| Ok(Entry { key: text(key?), value: text(value?) })).collect()
        })
        .await
    }

    /// Work that is cut off because the page is left shows no fault. It is done again if the page comes back.
    async fn in_transaction<T>(
        &self,
        mode: TransactionMode,
        mut work: impl AsyncFnMut(&IdbTransaction, &ObjectStore) -> Result<T>,
    ) -> Result<T> {
        loop {
            // WebKit freezes an open transaction with a page that is left, and it then blocks the next page's.
            if self.is_left.get() {
                next_event("pageshow").await;
            }
            match select(pin!(self.attempt(mode, &mut work)), pin!(next_event("pagehide"))).await {
                Either::Left((Err(StorageError::Unavailable), _)) if self.has_worked.get() => {
                    return Err(StorageError::Lost);
                }
                Either::Left((outcome, _)) => return outcome.inspect(|_| self.has_worked.set(true)),
                Either::Right(_) => {}
            }
        }
    }

    /// The transaction is aborted unless `work` sees it to its end.
    async fn attempt<T>(
        &self,
        mode: TransactionMode,
        work: impl AsyncFnOnce(&IdbTransaction, &ObjectStore) -> Result<T>,
    ) -> Result<T> {
        // A connection can die while a phone sleeps, so one that refuses is opened anew.
        let (kept, reopened) = (self.connection(), &mut None);
        let transaction = match kept.as_ref().map(|kept| kept.transaction(STORE).with_mode(mode).build()) {
            Some(Ok(transaction)) => transaction,
            _ => reopened.insert(self.connect().await?).transaction(STORE).with_mode(mode).build()?,
        };
        work(&transaction, &transaction.object_store(STORE)?).await
    }

    fn connection(&self) -> Option<Connection> {
        if let State::Open(connection) = &*self.state.borrow() { Some(connection.clone()) } else { None }
    }

    /// An attempt that passes the deadline goes on by itself, and nobody waits for it a second time.
    async fn connect(&self) -> Result<Connection> {
        match self.state.replace(State::Opening) {
            State::Opening => return Err(StorageError::Unavailable),
            State::Open(connection) => connection.close(),
            State::Closed => {}
        }
        let (report, reported) = oneshot::channel();
        let (state, name) = (self.state.clone(), self.name.clone());
        spawn_local(async move {
            let opened = open(&name).await;
            state.replace(opened.clone().map_or(State::Closed, State::Open));
            let _ = report.send(opened.clone());
            // An open connection would keep a later release, in another tab, from upgrading.
            if let Ok(connection) = opened
                && let Ok(mut changes) = connection.version_changes()
            {
                changes.recv().await;
                connection.close();
            }
        });
        page::within(OPEN_DEADLINE_MS, reported).await.and_then(|it| it.ok()).unwrap_or(Err(StorageError::Unavailable))
    }
}

fn next_event(name: &'static str) -> impl Future<Output = ()> {
    let (report, reported) = oneshot::channel();
    let listener = EventListener::once(&page::window(), name, move |_| _ = report.send(()));
    async move {
        let _ = reported.await;
        drop(listener);
    }
}

async fn open(name: &str) -> Result<Connection> {
    let create = |_, connection: Connection| connection.create_object_store(STORE).build().map(drop);
    Connection::open(name).with_version(SCHEMA).with_on_upgrade_needed(create).await.map_err(|error| match error {
        OpenDbError::Base(error) => error.into(),
        _ => StorageError::Unavailable,
    })
}

async fn fetch(store: &ObjectStore<'_>, need: &Need, fetched: &mut Snapshot) -> Result<()> {
    match need {
        Need::Values(keys) => {
            let get = |key: &String| store.get::<JsValue, JsValue, _>(JsValue::from(key)).primitive();
            let requests = keys.iter().map(get).collect::<indexed_db_futures::Result<Vec<_>>>()?;
            for (key, request) in keys.iter().zip(requests) {
                fetched.values.insert(key.clone(), request.await?.map(text));
            }
        }
        Need::Keys(prefix) => {
            let keys = store.get_all_keys::<JsValue>().with_query::<JsValue, _>(range(prefix, prefix)).primitive()?;
            fetched.keys.insert(prefix.clone(), keys.await?.map(|key| Ok(text(key?))).collect::<Result<_>>()?);
        }
    }
    Ok(())
}

fn range(prefix: &str, after: &str) -> KeyRange<JsValue> {
    KeyRange::Bound(after.into(), true, format!("{prefix}\u{ffff}").into(), true)
}

/// A value of another type reads as empty, and so as damaged.
fn text(value: JsValue) -> String {
    value.as_string().unwrap_or_default()
}
