//! The envelope around everything that is stored: `{"version":N,"data":…}`.

use serde::{Serialize, de::DeserializeOwned};

/// Raise this with any change that an older release would misread, or lose by writing a record back.
pub const VERSION: u32 = 1;

/// Why something could not be read from storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoadError {
    Unknown,
    Damaged,
    /// Written by a later release. It is left as it is.
    Newer,
    /// Storage cannot be opened, so nothing is known about it.
    Unavailable,
}

pub fn encode<T: Serialize>(data: &T) -> String {
    format!(r#"{{"version":{VERSION},"data":{}}}"#, serde_json::to_string(data).unwrap_or_default())
}

pub fn decode<T: DeserializeOwned>(text: &str) -> Result<T, LoadError> {
    serde_json::from_str(open(text)?).map_err(|_| LoadError::Damaged)
}

pub fn is_newer(text: &str) -> bool {
    open(text) == Err(LoadError::Newer)
}

/// The version is read first and alone, since nothing is known of what a later release puts after it.
fn open(text: &str) -> Result<&str, LoadError> {
    let (version, rest) =
        text.strip_prefix(r#"{"version":"#).and_then(|rest| rest.split_once([',', '}'])).ok_or(LoadError::Damaged)?;
    match version.parse::<u32>() {
        Ok(1..=VERSION) => {
            rest.strip_prefix(r#""data":"#).and_then(|rest| rest.strip_suffix('}')).ok_or(LoadError::Damaged)
        }
        Ok(0) | Err(_) => Err(LoadError::Damaged),
        Ok(_) => Err(LoadError::Newer),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tells_damaged_from_newer() {
        assert_eq!(decode(&encode(&7)), Ok(7));
        assert_eq!(decode::<u8>(r#"{"version":2,"anything":[]}"#), Err(LoadError::Newer));
        for damaged in ["", "7", r#"{"version":1,"data":"#, r#"{"version":1,"data":"x"}"#, r#"{"version":0,"data":7}"#]
        {
            assert_eq!(decode::<u8>(damaged), Err(LoadError::Damaged), "{damaged}");
        }
    }
}
