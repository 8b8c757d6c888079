//! Rooms in one SQLite file, written by one thread.

use std::{
    fs::{self, File},
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
    time::Duration,
};

use rusqlite::{Connection, OptionalExtension, params};
use tokio::sync::oneshot;

use super::{Result, ledger::Key, record::RoomRecord};
use crate::{
    chess::Millis,
    room::{DAY_MS, IDLE_DAYS, Refusal, RoomCode},
};

/// Each leads from one format to the next, and the first from an empty file.
const MIGRATIONS: [&str; 3] = [
    "CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        host_key BLOB NOT NULL,
        guest_key BLOB,
        expires INTEGER NOT NULL,
        state TEXT NOT NULL
    ) STRICT",
    "ALTER TABLE rooms ADD COLUMN ledger TEXT NOT NULL DEFAULT '{}';
    CREATE TABLE visitors (
        code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        key BLOB NOT NULL,
        UNIQUE (code, key)
    ) STRICT;
    INSERT INTO visitors SELECT code, guest_key FROM rooms WHERE guest_key NOT NULL",
    "UPDATE rooms SET ledger = json_insert(ledger, '$.scores', json('[]')) WHERE json_valid(ledger)",
];
const FORMAT: u32 = MIGRATIONS.len() as u32;

/// In one room. Those who came first are forgotten first.
const MAX_VISITORS: u32 = 300;
const FLUSH_AFTER: Duration = Duration::from_millis(200);
/// For a room that no guest has ever come to.
const UNVISITED_DAYS: u64 = 2;

/// How a key stands to the room with some code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VisitorStatus {
    NoSuchRoom,
    Stranger,
    /// It has been in the room, so it is not guessing.
    Returning,
}

type StoreJob = Box<dyn FnOnce(&Connection) + Send>;

pub struct RoomStore {
    jobs: mpsc::Sender<StoreJob>,
    is_flushing: Arc<AtomicBool>,
}

impl RoomStore {
    pub fn open(folder: &Path) -> Result<RoomStore> {
        RoomStore::start(folder).map_err(|error| format!("cannot keep rooms in {}: {error}", folder.display()).into())
    }

    fn start(folder: &Path) -> Result<RoomStore> {
        let (lock, path) = (lock(folder)?, folder.join("rooms.sqlite"));
        let (database, flusher) = (connect(&path)?, connect(&path)?);
        let (jobs, queue) = mpsc::channel::<StoreJob>();
        let (used, uses) = mpsc::sync_channel(1);
        thread::Builder::new().name("store".into()).spawn(move || {
            for job in queue {
                job(&database);
                _ = used.try_send(());
            }
            drop(lock);
        })?;
        let is_flushing = Arc::new(AtomicBool::new(true));
        let flushed = Arc::clone(&is_flushing);
        // Waiting for the disk is left to a thread of its own, so that no move does.
        thread::Builder::new().name("flush".into()).spawn(move || {
            for () in uses {
                thread::sleep(FLUSH_AFTER);
                let outcome = flusher.execute_batch("PRAGMA wal_checkpoint(PASSIVE)");
                flushed.store(outcome.is_ok(), Ordering::Relaxed);
                if let Err(error) = outcome {
                    tracing::error!("the rooms could not be flushed to disk: {error}");
                }
            }
        })?;
        Ok(RoomStore { jobs, is_flushing })
    }

    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (answer, answered) = oneshot::channel();
        _ = self.jobs.send(Box::new(move |database| _ = answer.send(work(database))));
        answered.await.map_err(|_| Refusal::NotStored)?.map_err(|error| {
            tracing::error!("the rooms' database failed: {error}");
            Refusal::NotStored
        })
    }

    /// Writes a page to find out. A full disk may still take that, into a log that it has room for, but fails the flush.
    pub async fn can_store(&self) -> bool {
        let written = self.run(|database| database.pragma_update(None, "user_version", FORMAT)).await;
        written.is_ok() && self.is_flushing.load(Ordering::Relaxed)
    }

    /// False if the code is in use.
    pub async fn create(
        &self,
        code: &RoomCode,
        record: &RoomRecord,
        now: Millis,
        max_rooms: u32,
    ) -> Result<bool, Refusal> {
        let row = Row::new(code, record, now)?;
        let work = move |database: &Connection| {
            if database.query_row("SELECT count(*) FROM rooms", [], |row| row.get::<_, u32>(0))? >= max_rooms {
                return Ok(None);
            }
            row.write(database, "INSERT OR IGNORE INTO rooms VALUES (?1, ?2, ?3, ?4, ?5, ?6)").map(Some)
        };
        self.run(work).await?.ok_or(Refusal::ServerFull)
    }

    /// When this returns, the record survives the death of the process.
    pub async fn save(&self, code: &RoomCode, record: &RoomRecord, now: Millis) -> Result<(), Refusal> {
        const SAVE: &str = "INSERT INTO rooms VALUES (?1, ?2, ?3, ?4, ?5, ?6)
            ON CONFLICT DO UPDATE SET guest_key = ?3, expires = ?4, state = ?5, ledger = ?6";
        let row = Row::new(code, record, now)?;
        self.run(move |database| row.write(database, SAVE).map(drop)).await
    }

    pub async fn load(&self, code: &RoomCode, now: Millis) -> Result<RoomRecord, Refusal> {
        const LOAD: &str = "SELECT host_key, guest_key, state, ledger FROM rooms WHERE code = ?1 AND expires > ?2";
        let wanted = (code.to_string(), now.0.cast_signed());
        let work = move |database: &Connection| {
            database.prepare_cached(LOAD)?.query_row(wanted, |row| row.try_into()).optional()
        };
        let (host, guest, state, ledger): (_, Option<_>, String, String) =
            self.run(work).await?.ok_or(Refusal::NoSuchRoom)?;
        let damaged = |error| {
            tracing::error!(%code, "a stored room cannot be read: {error}");
            Refusal::Damaged
        };
        let table = serde_json::from_str(&state).map_err(damaged)?;
        let ledger = serde_json::from_str(&ledger).map_err(damaged)?;
        Ok(RoomRecord { host: Key(host), guest: guest.map(Key), table, ledger })
    }

    pub async fn status(&self, code: &RoomCode, key: Key, now: Millis) -> Result<VisitorStatus, Refusal> {
        const KNOWN: &str = "SELECT ?2 IS host_key OR ?2 IS guest_key
                OR EXISTS (SELECT 1 FROM visitors WHERE code = ?1 AND key = ?2)
            FROM rooms WHERE code = ?1 AND expires > ?3";
        let wanted = (code.to_string(), key.0, now.0.cast_signed());
        let known =
            self.run(move |database| database.prepare_cached(KNOWN)?.query_row(wanted, |row| row.get(0)).optional());
        Ok(match known.await? {
            None => VisitorStatus::NoSuchRoom,
            Some(false) => VisitorStatus::Stranger,
            Some(true) => VisitorStatus::Returning,
        })
    }

    pub async fn add_visitor(&self, code: &RoomCode, key: Key) -> Result<(), Refusal> {
        const ADD: &str = "INSERT OR IGNORE INTO visitors VALUES (?1, ?2)";
        const TRIM: &str = "DELETE FROM visitors
            WHERE rowid IN (SELECT rowid FROM visitors WHERE code = ?1 ORDER BY rowid DESC LIMIT -1 OFFSET ?2)";
        let code = code.to_string();
        self.run(move |database| {
            database.prepare_cached(ADD)?.execute((&code, key.0))?;
            database.prepare_cached(TRIM)?.execute((&code, MAX_VISITORS)).map(drop)
        })
        .await
    }

    pub async fn delete_expired(&self, now: Millis) -> Result<usize, Refusal> {
        self.run(move |database| database.execute("DELETE FROM rooms WHERE expires <= ?1", [now.0.cast_signed()])).await
    }
}

struct Row {
    code: String,
    host: [u8; 32],
    guest: Option<[u8; 32]>,
    expires: i64,
    state: String,
    ledger: String,
}

impl Row {
    fn new(code: &RoomCode, record: &RoomRecord, now: Millis) -> Result<Row, Refusal> {
        let days = if record.guest.is_some() { IDLE_DAYS } else { UNVISITED_DAYS };
        Ok(Row {
            code: code.to_string(),
            host: record.host.0,
            guest: record.guest.map(|key| key.0),
            expires: (now.0 + days * DAY_MS).cast_signed(),
            state: serde_json::to_string(&record.table).map_err(|_| Refusal::NotStored)?,
            ledger: serde_json::to_string(&record.ledger).map_err(|_| Refusal::NotStored)?,
        })
    }

    fn write(&self, database: &Connection, sql: &str) -> rusqlite::Result<bool> {
        let values = params![self.code, self.host, self.guest, self.expires, self.state, self.ledger];
        Ok(database.prepare_cached(sql)?.execute(values)? == 1)
    }
}

/// Two servers on one folder would overwrite each other's moves.
fn lock(folder: &Path) -> Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::create(folder.join("rooms.lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(fs::TryLockError::WouldBlock) => Err("another server is using the folder".into()),
        Err(fs::TryLockError::Error(error)) => Err(error.into()),
    }
}

fn connect(path: &Path) -> Result<Connection> {
    let database = Connection::open(path)?;
    database.busy_timeout(Duration::from_millis(250))?;
    let format: u32 = database.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if format > FORMAT {
        return Err(format!("a newer server wrote the rooms (format {format}, and this one reads {FORMAT})").into());
    }
    // A commit is then safe from a killed process at once, and from a power cut after the next flush.
    database.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")?;
    // Under steady load the flusher never catches up entirely, so the writer finishes for it when the log is 64 MB.
    database.execute_batch("PRAGMA wal_autocheckpoint = 16384")?;
    database.execute_batch("PRAGMA foreign_keys = ON")?;
    if format < FORMAT {
        let steps = MIGRATIONS[format as usize..].join(";");
        database.execute_batch(&format!("BEGIN; {steps}; PRAGMA user_version = {FORMAT}; COMMIT"))?;
    }
    Ok(database)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::room::{Nickname, RoomTable};

    #[tokio::test]
    async fn an_idle_room_expires_and_makes_way_for_a_new_one() {
        let folder = std::env::temp_dir().join(format!("sjakk-store-{}", std::process::id()));
        let store = RoomStore::open(&folder).unwrap();
        let [unvisited, visited, late] = ["AAAAAA", "ABBBBB", "ACCCCC"].map(|code| RoomCode::parse(code).unwrap());
        let day = |number| Millis(number * DAY_MS);
        let record = RoomRecord::new(Key([1; 32]), RoomTable::new(Nickname::default(), day(0)));
        let with_guest = RoomRecord { guest: Some(Key([2; 32])), ..record.clone() };

        assert_eq!(store.create(&unvisited, &record, day(0), 2).await, Ok(true));
        assert_eq!(store.create(&unvisited, &with_guest, day(0), 2).await, Ok(false));
        assert_eq!(store.create(&visited, &record, day(0), 2).await, Ok(true));
        assert_eq!(store.create(&late, &record, day(0), 2).await, Err(Refusal::ServerFull));
        store.save(&visited, &with_guest, day(1)).await.unwrap();

        let visitor = |number: u32| Key(std::array::from_fn(|index| number.to_le_bytes()[index % 4]));
        for number in 0..=MAX_VISITORS {
            store.add_visitor(&unvisited, visitor(number)).await.unwrap();
        }
        assert_eq!(store.status(&unvisited, visitor(0), day(1)).await, Ok(VisitorStatus::Stranger));
        assert_eq!(store.status(&unvisited, visitor(1), day(1)).await, Ok(VisitorStatus::Returning));
        assert_eq!(store.status(&visited, visitor(1), day(1)).await, Ok(VisitorStatus::Stranger));
        assert_eq!(store.status(&unvisited, visitor(1), day(2)).await, Ok(VisitorStatus::NoSuchRoom));

        assert_eq!(store.load(&unvisited, day(1)).await, Ok(record.clone()));
        assert_eq!(store.load(&unvisited, day(2)).await, Err(Refusal::NoSuchRoom));
        assert_eq!(store.delete_expired(day(14)).await, Ok(1));
        let visitors = store.run(|database| database.query_row("SELECT count(*) FROM visitors", [], |row| row.get(0)));
        assert_eq!(visitors.await, Ok(0));
        assert_eq!(store.load(&visited, day(14)).await, Ok(with_guest));
        assert_eq!(store.load(&visited, day(15)).await, Err(Refusal::NoSuchRoom));
        assert_eq!(store.create(&late, &record, day(14), 2).await, Ok(true));
        fs::remove_dir_all(folder).unwrap();
    }
}
