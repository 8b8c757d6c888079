//! Reading and writing storage from plain, synchronous code.
//!
//! An operation is a function of a [`Transaction`]. When it asks for a key that has not been fetched it
//! stops with [`Need`]; the caller fetches those keys and runs it again. Its writes count only once it
//! has run to the end.

use std::collections::BTreeMap;

use serde::{Serialize, de::DeserializeOwned};

use super::{LoadError, format, keys};

/// Values by key. `None` stands for a key that is absent, or is to be deleted.
pub type Entries = BTreeMap<String, Option<String>>;

/// The keys that an operation must have before it can go on.
#[derive(Debug)]
pub struct Need(pub Vec<String>);

pub type Fetched<T = ()> = Result<T, Need>;

pub struct Transaction<'a> {
    fetched: &'a Entries,
    writes: Entries,
}

impl<'a> Transaction<'a> {
    /// Runs `operation` on what has been fetched, and gives its writes.
    pub fn attempt(fetched: &'a Entries, operation: &dyn Fn(&mut Transaction) -> Fetched) -> Fetched<Entries> {
        let mut transaction = Transaction { fetched, writes: Entries::new() };
        operation(&mut transaction).map(|()| transaction.writes)
    }

    /// Asks for many keys in one round.
    pub fn fetch(&self, mut keys: Vec<String>) -> Fetched {
        keys.retain(|key| !self.fetched.contains_key(key));
        if keys.is_empty() { Ok(()) } else { Err(Need(keys)) }
    }

    pub fn get(&self, key: &str) -> Fetched<Option<&str>> {
        let value = self.writes.get(key).or_else(|| self.fetched.get(key));
        value.map(Option::as_deref).ok_or_else(|| Need(vec![key.to_owned()]))
    }

    pub fn put(&mut self, key: String, value: String) {
        self.writes.insert(key, Some(value));
    }

    pub fn delete(&mut self, key: String) {
        self.writes.insert(key, None);
    }

    pub fn load<T: DeserializeOwned>(&self, key: &str) -> Fetched<Result<T, LoadError>> {
        Ok(self.get(key)?.ok_or(LoadError::Unknown).and_then(format::decode))
    }

    /// Keeps a copy of a damaged value that is about to be written over.
    pub fn set_aside(&mut self, key: &str) -> Fetched {
        if let Some(damaged) = self.get(key)?.map(str::to_owned) {
            self.put(keys::set_aside(key), damaged);
        }
        Ok(())
    }

    /// Changes the value at `key`, starting afresh if there is none to read. A later release's is left alone.
    pub fn edit<T: Default + Serialize + DeserializeOwned>(&mut self, key: &str, change: &dyn Fn(&mut T)) -> Fetched {
        let mut value = match self.load(key)? {
            Ok(value) => value,
            Err(LoadError::Newer) => return Ok(()),
            Err(_) => self.set_aside(key).map(|()| T::default())?,
        };
        change(&mut value);
        self.put(key.to_owned(), format::encode(&value));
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
        let mut fetched = Entries::new();
        loop {
            let mut transaction = Transaction { fetched: &fetched, writes: Entries::new() };
            match operation(&mut transaction) {
                Ok(outcome) => {
                    for (key, value) in transaction.writes {
                        match value {
                            Some(value) => self.0.insert(key, value),
                            None => self.0.remove(&key),
                        };
                    }
                    return outcome;
                }
                Err(Need(keys)) => fetched.extend(keys.into_iter().map(|key| (key.clone(), self.0.get(&key).cloned()))),
            }
        }
    }
}
