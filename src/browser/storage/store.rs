//! The database, with memory to stand in when it fails.

use std::ops::Bound::Excluded;

use super::{StorageError, database::Database};
use crate::library::{Entries, Fetched, Need, Transaction};

pub type Operation = Box<dyn Fn(&mut Transaction) -> Fetched>;

pub struct Change {
    pub operation: Operation,
    /// A waiting change is dropped when a later one has the same subject.
    pub subject: Option<String>,
    /// A deletion is tried even while other changes wait, since it may make room for them.
    pub makes_room: bool,
    /// Called once the change is in the database.
    pub when_stored: Option<Box<dyn Fn()>>,
}

impl Change {
    pub fn new(operation: Operation) -> Change {
        Change { operation, subject: None, makes_room: false, when_stored: None }
    }
}

/// A change that the database refuses takes effect in memory, and is offered again with the next one.
#[derive(Default)]
pub struct Store {
    database: Database,
    waiting: Vec<Change>,
    /// What the waiting changes wrote. It hides what the database has.
    memory: Entries,
    problem: Option<StorageError>,
}

impl Store {
    pub fn problem(&self) -> Option<StorageError> {
        self.problem
    }

    pub async fn change(&mut self, change: Change) {
        if change.subject.is_some() {
            self.waiting.retain(|earlier| earlier.subject != change.subject);
        }
        if change.makes_room && !self.waiting.is_empty() {
            return self.make_room(change).await;
        }
        self.waiting.push(change);
        self.flush().await;
        if let Some(change) = self.waiting.pop() {
            let writes = self.run_on_view(&change.operation).await;
            self.memory.extend(writes);
            self.waiting.push(change);
        }
    }

    /// The deletion also waits its turn, to undo what the changes before it will write.
    async fn make_room(&mut self, change: Change) {
        let writes = self.run_on_view(&change.operation).await;
        let _ = self.database.transact(&change.operation).await;
        self.memory.extend(writes);
        self.waiting.push(change);
        self.flush().await;
    }

    async fn flush(&mut self) {
        while let Some(change) = self.waiting.first() {
            if let Err(problem) = self.database.transact(&change.operation).await {
                self.problem = Some(problem);
                return;
            }
            self.waiting.remove(0).when_stored.inspect(|notify| notify());
        }
        self.memory.clear();
        self.problem = None;
    }

    /// Runs `operation` on memory and database together, and gives its writes without making them.
    pub async fn run_on_view(&mut self, operation: &dyn Fn(&mut Transaction) -> Fetched) -> Entries {
        let mut fetched = Entries::new();
        loop {
            let keys = match Transaction::attempt(&fetched, operation) {
                Ok(writes) => return writes,
                Err(Need(keys)) => keys,
            };
            let stored = self.database.get(keys.clone()).await;
            fetched.extend(self.noting_problem(stored));
            for key in keys {
                let remembered = self.memory.get(&key);
                let value = fetched.entry(key).or_default();
                remembered.inspect(|remembered| value.clone_from(remembered));
            }
        }
    }

    /// Up to `limit` entries under `prefix`, in order, from the first whose key comes after `after`.
    pub async fn scan(&mut self, prefix: &str, after: Option<&str>, limit: usize) -> Vec<(String, String)> {
        let (after, before) = (after.unwrap_or(prefix), format!("{prefix}\u{ffff}"));
        // Each entry in memory may hide one from the database.
        let wanted = u32::try_from(limit.saturating_add(self.memory.len())).unwrap_or(u32::MAX);
        let stored = self.database.scan(after, &before, wanted).await;
        let mut entries = Entries::new();
        entries.extend(self.noting_problem(stored).into_iter().map(|(key, value)| (key, Some(value))));
        let remembered = self.memory.range::<str, _>((Excluded(after), Excluded(before.as_str())));
        entries.extend(remembered.map(|(key, value)| (key.clone(), value.clone())));
        entries.into_iter().filter_map(|(key, value)| Some((key, value?))).take(limit).collect()
    }

    fn noting_problem<T>(&mut self, read: Result<Vec<T>, StorageError>) -> Vec<T> {
        if read.is_err() || self.waiting.is_empty() {
            self.problem = read.as_ref().err().copied();
        }
        read.unwrap_or_default()
    }
}
