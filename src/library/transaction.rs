//! Reading and writing storage from plain, synchronous code.
//!
//! An operation is a function of a [`Transaction`]. When it asks for a key that has not been fetched it
//! stops with [`Need`]; the caller fetches those keys and runs it again. Its writes count only once it
//! has run to the end.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Entry, LoadError,
    format::{self, Stored},
};
use crate::chess::Millis;

/// Values by key. `None` stands for a key that is absent, or is to be deleted.
pub type Values = BTreeMap<String, Option<String>>;

/// What an operation must have before it can go on.
#[derive(Debug)]
pub enum Need {
    Values(Vec<String>),
    /// Every key that begins so.
    Keys(String),
}

/// What has been fetched for an operation so far.
#[derive(Default)]
pub struct Snapshot {
    pub now: Millis,
    pub values: Values,
    /// By what they begin with.
    pub keys: BTreeMap<String, Vec<String>>,
}

/// `keys` begin with `prefix`. Gives them as they are after `writes`, in order.
pub fn keys_after(keys: Vec<String>, prefix: &str, writes: &Values) -> Vec<String> {
    let mut keys = BTreeSet::from_iter(keys);
    for (key, value) in writes.range(prefix.to_owned()..).take_while(|(key, _)| key.starts_with(prefix)) {
        if value.is_some() {
            keys.insert(key.clone())
        } else {
            keys.remove(key)
        };
    }
    keys.into_iter().collect()
}

pub type Fetched<T = ()> = Result<T, Need>;

pub struct Transaction<'a> {
    fetched: &'a Snapshot,
    writes: Values,
    write_count: usize,
}

impl<'a> Transaction<'a> {
    /// Runs `operation` on what has been fetched, and gives its outcome and its writes.
    pub fn attempt<T>(
        fetched: &'a Snapshot,
        operation: impl Fn(&mut Transaction) -> Fetched<T>,
    ) -> Fetched<(T, Values)> {
        let mut transaction = Transaction { fetched, writes: Values::new(), write_count: 0 };
        operation(&mut transaction).map(|outcome| (outcome, transaction.writes))
    }

    pub fn now(&self) -> Millis {
        self.fetched.now
    }

    /// Asks for many keys in one round.
    pub fn fetch(&self, mut keys: Vec<String>) -> Fetched {
        keys.retain(|key| !self.fetched.values.contains_key(key));
        if keys.is_empty() { Ok(()) } else { Err(Need::Values(keys)) }
    }

    pub fn get(&self, key: &str) -> Fetched<Option<&str>> {
        let value = self.writes.get(key).or_else(|| self.fetched.values.get(key));
        value.map(Option::as_deref).ok_or_else(|| Need::Values(vec![key.to_owned()]))
    }

    /// The keys that begin with `prefix`, in order.
    pub fn keys(&self, prefix: &str) -> Fetched<Vec<String>> {
        let stored = self.fetched.keys.get(prefix).ok_or_else(|| Need::Keys(prefix.to_owned()))?;
        Ok(keys_after(stored.clone(), prefix, &self.writes))
    }

    pub fn entries(&self, prefix: &str) -> Fetched<Vec<Entry>> {
        self.existing(self.keys(prefix)?)
    }

    /// The entries of those `keys` that have one.
    pub fn existing(&self, keys: Vec<String>) -> Fetched<Vec<Entry>> {
        self.fetch(keys.clone())?;
        let entry = |key: String| Ok(self.get(&key)?.map(str::to_owned).map(|value| Entry { key, value }));
        keys.into_iter().filter_map(|key| entry(key).transpose()).collect()
    }

    pub fn put(&mut self, key: String, value: String) {
        self.write_count += 1;
        self.writes.insert(key, Some(value));
    }

    pub fn delete(&mut self, key: String) {
        self.write_count += 1;
        self.writes.insert(key, None);
    }

    pub fn write_count(&self) -> usize {
        self.write_count
    }

    pub fn load<T: Stored>(&self, key: &str) -> Fetched<Result<T, LoadError>> {
        Ok(self.get(key)?.ok_or(LoadError::Unknown).and_then(format::decode))
    }

    /// Keeps a copy of a damaged value that is about to be written over.
    pub fn set_aside(&mut self, key: &str) -> Fetched {
        if let Some(damaged) = self.get(key)?.map(str::to_owned) {
            self.put(format!("damaged/{key}"), damaged);
        }
        Ok(())
    }

    /// Stores `value`, unless what is there should stay or is a later release's.
    pub fn put_unless<T: Stored>(&mut self, key: String, value: &T, stays: impl Fn(&T) -> bool) -> Fetched {
        match self.load(&key)? {
            Ok(own) if stays(&own) => return Ok(()),
            Err(LoadError::Newer) => return Ok(()),
            Ok(_) => {}
            Err(_) => self.set_aside(&key)?,
        }
        self.put(key, format::encode(value));
        Ok(())
    }
}

/// Storage for the tests and the lab. Like the browser's, it fetches only what is asked for.
#[cfg(any(test, feature = "lab"))]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory(pub BTreeMap<String, String>);

#[cfg(any(test, feature = "lab"))]
impl Memory {
    pub fn run<T>(&mut self, operation: impl Fn(&mut Transaction) -> Fetched<T>) -> T {
        self.run_at(Millis(0), operation)
    }

    pub fn run_at<T>(&mut self, now: Millis, operation: impl Fn(&mut Transaction) -> Fetched<T>) -> T {
        let mut fetched = Snapshot { now, ..Snapshot::default() };
        loop {
            match Transaction::attempt(&fetched, &operation) {
                Ok((outcome, writes)) => {
                    for (key, value) in writes {
                        match value {
                            Some(value) => self.0.insert(key, value),
                            None => self.0.remove(&key),
                        };
                    }
                    return outcome;
                }
                Err(Need::Values(keys)) => {
                    fetched.values.extend(keys.into_iter().map(|key| (key.clone(), self.0.get(&key).cloned())));
                }
                Err(Need::Keys(prefix)) => {
                    let keys = self.0.keys().filter(|key| key.starts_with(&prefix)).cloned().collect();
                    fetched.keys.insert(prefix, keys);
                }
            }
        }
    }
}
