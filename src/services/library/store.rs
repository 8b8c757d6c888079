//! The database, with memory to stand in when it fails.

use std::{collections::BTreeMap, ops::Bound::Excluded};

use crate::{
    browser::{page, storage::Database},
    library::{Entry, Fetched, Need, Snapshot, StorageError, Transaction, Values, keys_after, kinds},
};

pub type Operation = Box<dyn Fn(&mut Transaction) -> Fetched>;

/// What becomes of a change when the device is full.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IfFull {
    /// It takes effect in memory, and is offered again with the next change.
    Hold,
    /// Nothing happens. For what can be had again from a file.
    Refuse,
    /// It only deletes, so it goes ahead of the changes that wait, and may make room for them.
    MakeRoom,
}

pub struct Change {
    pub operation: Operation,
    pub if_full: IfFull,
    /// A waiting change is dropped when a later one has the same subject.
    pub subject: Option<String>,
    /// What the subjects begin with of waiting changes that this one makes pointless.
    pub ends: Vec<String>,
    /// Called once the change is in the database.
    pub when_stored: Option<Box<dyn Fn()>>,
    /// It alters nothing that a list shows, so none is read again.
    pub is_quiet: bool,
}

impl Change {
    pub fn new(operation: Operation) -> Change {
        Change { operation, if_full: IfFull::Hold, subject: None, ends: Vec::new(), when_stored: None, is_quiet: false }
    }
}

pub struct Store {
    database: Database,
    /// Refused by the database, oldest first.
    waiting: Vec<Change>,
    /// What the waiting changes wrote. It hides what the database has.
    memory: Values,
    /// Why the latest write was refused. Only a write that goes through clears it.
    write_problem: Option<StorageError>,
    read_problem: Option<StorageError>,
    is_upgraded: bool,
}

impl Store {
    pub fn new(name: String) -> Store {
        let (database, waiting, memory) = (Database::new(name), Vec::new(), Values::new());
        Store { database, waiting, memory, write_problem: None, read_problem: None, is_upgraded: false }
    }

    pub fn problem(&self) -> Option<StorageError> {
        self.read_problem.or(self.write_problem)
    }

    /// To be called before each request: moves what an earlier format has left, and catches up on what was
    /// held while the database was out of reach.
    pub async fn prepare(&mut self) {
        if !self.is_upgraded {
            let is_needed = !self.read(&kinds::upgrade).await.is_empty();
            self.is_upgraded = self.read_problem.is_none();
            if is_needed {
                let _ = self.change(Change::new(Box::new(kinds::upgrade))).await;
            }
        }
        if matches!(self.write_problem, Some(StorageError::Unavailable | StorageError::Lost)) {
            let _ = self.flush().await;
        }
    }

    /// `Ok` means that the change is on disk.
    pub async fn change(&mut self, change: Change) -> Result<(), StorageError> {
        if change.subject.is_some() {
            self.waiting.retain(|earlier| earlier.subject != change.subject);
        }
        let stored = match self.flush().await {
            Ok(()) => self.write(&change.operation).await,
            // What is too large for the room that is left need not hold up what has nothing to do with it.
            Err(StorageError::Full) if !self.run(&change.operation).await.1 => {
                self.database.transact(&change.operation).await.map(drop)
            }
            refused => refused,
        };
        let Err(refusal) = stored else {
            change.when_stored.inspect(|notify| notify());
            return Ok(());
        };
        if (refusal, change.if_full) == (StorageError::Full, IfFull::Refuse) {
            return Err(refusal);
        }
        let writes = self.read(&change.operation).await;
        let outcome =
            if change.if_full == IfFull::MakeRoom { self.delete_at_once(&writes).await } else { Err(refusal) };
        // Even a deletion that went ahead waits its turn, to undo what the changes before it will write.
        self.memory.extend(writes);
        if outcome.is_ok() {
            let is_ended = |subject: &String| change.ends.iter().any(|start| subject.starts_with(start));
            self.waiting.retain(|earlier| !earlier.subject.as_ref().is_some_and(is_ended));
        }
        self.waiting.push(change);
        if outcome.is_ok() {
            let _ = self.flush().await;
        }
        outcome
    }

    async fn delete_at_once(&self, writes: &Values) -> Result<(), StorageError> {
        let delete = |transaction: &mut Transaction| {
            writes.iter().filter(|(_, value)| value.is_none()).for_each(|(key, _)| transaction.delete(key.clone()));
            Ok(())
        };
        self.database.transact(&delete).await.map(drop)
    }

    async fn write(&mut self, operation: &Operation) -> Result<(), StorageError> {
        let outcome = self.database.transact(operation).await;
        // That nothing could be written shows no room.
        if (outcome, self.write_problem) != (Ok(false), Some(StorageError::Full)) {
            self.write_problem = outcome.err();
        }
        self.read_problem = self.read_problem.filter(|_| outcome.is_err());
        outcome.map(drop)
    }

    async fn flush(&mut self) -> Result<(), StorageError> {
        while !self.waiting.is_empty() {
            let change = self.waiting.remove(0);
            if let Err(refusal) = self.write(&change.operation).await {
                self.waiting.insert(0, change);
                return Err(refusal);
            }
            change.when_stored.inspect(|notify| notify());
        }
        self.memory.clear();
        Ok(())
    }

    /// Runs `operation` on memory and database together, and gives its writes without making them.
    pub async fn read(&mut self, operation: &dyn Fn(&mut Transaction) -> Fetched) -> Values {
        self.run(operation).await.0
    }

    /// Also gives whether the operation has to do with anything that is only in memory.
    async fn run(&mut self, operation: &dyn Fn(&mut Transaction) -> Fetched) -> (Values, bool) {
        let mut fetched = Snapshot { now: page::now(), ..Snapshot::default() };
        loop {
            let need = match Transaction::attempt(&fetched, operation) {
                Ok(((), writes)) => {
                    let is_met = |key: &String| {
                        fetched.values.contains_key(key)
                            || writes.contains_key(key)
                            || fetched.keys.keys().any(|prefix| key.starts_with(prefix))
                    };
                    let meets_memory = self.memory.keys().any(is_met);
                    return (writes, meets_memory);
                }
                Err(need) => need,
            };
            self.read_problem = self.database.fetch(&need, &mut fetched).await.err();
            match need {
                Need::Values(keys) => keys.into_iter().for_each(|key| {
                    let remembered = self.memory.get(&key);
                    let value = fetched.values.entry(key).or_default();
                    remembered.inspect(|remembered| value.clone_from(remembered));
                }),
                Need::Keys(prefix) => {
                    let keys = keys_after(fetched.keys.remove(&prefix).unwrap_or_default(), &prefix, &self.memory);
                    fetched.keys.insert(prefix, keys);
                }
            }
        }
    }

    /// Up to `limit` entries under `prefix`, in order, from the first whose key comes after `after`.
    pub async fn scan(&mut self, prefix: &str, after: Option<&str>, limit: usize) -> Vec<Entry> {
        let (after, before) = (after.unwrap_or(prefix), format!("{prefix}\u{ffff}"));
        // Each entry in memory may hide one from the database.
        let wanted = u32::try_from(limit.saturating_add(self.memory.len())).unwrap_or(u32::MAX);
        let stored = self.database.scan(prefix, after, wanted).await;
        self.read_problem = stored.as_ref().err().copied();
        let mut values: BTreeMap<_, _> = stored.into_iter().flatten().map(|it| (it.key, Some(it.value))).collect();
        let remembered = self.memory.range::<str, _>((Excluded(after), Excluded(before.as_str())));
        values.extend(remembered.map(|(key, value)| (key.clone(), value.clone())));
        values.into_iter().filter_map(|(key, value)| Some(Entry { key, value: value? })).take(limit).collect()
    }
}
