//! The envelope around everything that is stored: `{"version":N,"data":…}`.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use thiserror::Error;

/// A type that is stored.
pub trait Stored: Serialize + DeserializeOwned {
    const FORMAT: Format;
}

/// A kind that is kept in localStorage, where it can be read before the first paint and written as a page dies.
pub trait Local: Stored {
    /// Its key or, where there are several, what their keys begin with.
    const KEY: &'static str;
    /// It has no envelope: see [`decode_bare`].
    const IS_BARE: bool = false;
    /// Each person has their own.
    const IS_PERSONAL: bool = true;
}

#[derive(Clone, Copy)]
pub struct Format {
    /// Raise it with any change that an older release would misread, or lose by writing the value back.
    pub version: u32,
    /// Turns the data of the given version into that of the next.
    pub migrate: fn(u32, &mut Value),
}

impl Format {
    pub const FIRST: Format = Format { version: 1, migrate: |_, _| {} };
}

/// A key, and its value as stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub key: String,
    pub value: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum StorageError {
    #[error("the device is full")]
    Full,
    #[error("the database cannot be opened")]
    Unavailable,
    /// Safari does this until the page is loaded anew.
    #[error("the database was open, and cannot be opened again")]
    Lost,
    #[error("a later release has changed the database's layout")]
    Newer,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum LoadError {
    #[error("nothing is stored there")]
    Unknown,
    #[error("damaged: {0}")]
    Damaged(String),
    /// It is left as it is.
    #[error("written by a later release")]
    Newer,
    #[error(transparent)]
    Storage(StorageError),
}

impl From<serde_json::Error> for LoadError {
    fn from(error: serde_json::Error) -> LoadError {
        LoadError::Damaged(error.to_string())
    }
}

pub fn encode<T: Stored>(data: &T) -> String {
    format!(r#"{{"version":{},"data":{}}}"#, T::FORMAT.version, serde_json::to_string(data).unwrap_or_default())
}

pub fn decode<T: Stored>(text: &str) -> Result<T, LoadError> {
    match open(text, T::FORMAT.version)? {
        (version, data) if version == T::FORMAT.version => Ok(serde_json::from_str(data)?),
        (version, data) => migrated(version, serde_json::from_str(data)?),
    }
}

/// For a value that has no envelope, but a `version` among its own fields.
pub fn decode_bare<T: Stored>(text: &str) -> Result<T, LoadError> {
    let mut data: Value = serde_json::from_str(text)?;
    let version = data["version"].as_u64().map_or(1, |version| version.try_into().unwrap_or(u32::MAX));
    if version > T::FORMAT.version {
        return Err(LoadError::Newer);
    }
    data.as_object_mut().map(|fields| fields.insert("version".to_owned(), T::FORMAT.version.into()));
    migrated(version, data)
}

/// Reads `data` of an earlier `version`.
pub fn migrated<T: Stored>(version: u32, mut data: Value) -> Result<T, LoadError> {
    (version..T::FORMAT.version).for_each(|from| (T::FORMAT.migrate)(from, &mut data));
    Ok(serde_json::from_value(data)?)
}

/// The items of a value in format 1 that held a whole list in one `field`.
pub fn list_in<T: Stored>(text: &str, field: &str) -> Result<Vec<T>, LoadError> {
    let (version, data) = open(text, 1)?;
    let list = serde_json::from_str::<Value>(data)?.get_mut(field).map(Value::take).unwrap_or_default();
    serde_json::from_value::<Vec<Value>>(list)?.into_iter().map(|item| migrated(version, item)).collect()
}

pub fn is_newer<T: Stored>(text: &str) -> bool {
    open(text, T::FORMAT.version) == Err(LoadError::Newer)
}

pub fn is_older<T: Stored>(text: &str) -> bool {
    open(text, T::FORMAT.version).is_ok_and(|(version, _)| version < T::FORMAT.version)
}

/// The version and the data. The version is read first and alone, since nothing is known of what a later
/// release puts after it.
pub fn open(text: &str, latest: u32) -> Result<(u32, &str), LoadError> {
    let damaged = || LoadError::Damaged("the envelope is malformed".to_owned());
    let (version, rest) =
        text.strip_prefix(r#"{"version":"#).and_then(|rest| rest.split_once([',', '}'])).ok_or_else(damaged)?;
    match version.parse::<u32>() {
        Ok(0) | Err(_) => Err(damaged()),
        Ok(version) if version > latest => Err(LoadError::Newer),
        Ok(version) => {
            Ok((version, rest.strip_prefix(r#""data":"#).and_then(|rest| rest.strip_suffix('}')).ok_or_else(damaged)?))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each version has counted from ten higher than the one before.
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Count(u64);

    impl Stored for Count {
        const FORMAT: Format = Format { version: 3, migrate: |_, data| *data = data.as_u64().map(|it| it + 10).into() };
    }

    #[test]
    fn an_older_value_goes_through_every_later_migration() {
        for (version, count) in [(1, 27), (2, 17), (3, 7)] {
            assert_eq!(decode(&format!(r#"{{"version":{version},"data":7}}"#)), Ok(Count(count)));
        }
    }

    #[test]
    fn tells_damaged_from_newer() {
        assert_eq!(decode(&encode(&Count(7))), Ok(Count(7)));
        assert_eq!(decode::<Count>(r#"{"version":4,"anything":[]}"#), Err(LoadError::Newer));
        for damaged in ["", "7", r#"{"version":1,"data":"#, r#"{"version":1,"data":"x"}"#, r#"{"version":0,"data":7}"#]
        {
            assert!(matches!(decode::<Count>(damaged), Err(LoadError::Damaged(_))), "{damaged}");
        }
        let reason = decode::<Count>(r#"{"version":3,"data":"x"}"#).unwrap_err().to_string();
        assert!(reason.contains("expected u64"), "{reason}");
    }
}
