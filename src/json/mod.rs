//! Reading JSON in little code.
//!
//! `serde_json::from_str` compiles a parser, with all its error messages, into every type that it
//! reads. Here serde_json parses into one [`Tree`], and the types are filled in from that.

mod fill;
mod tree;

use serde::{Deserialize, de::DeserializeOwned};

use self::tree::Tree;

/// `None` if `text` is not JSON, or not a `T`. A struct is read from an object, never from an array.
pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    T::deserialize(&Tree::parse(text)?).ok()
}

/// An object's `version`, whatever else it holds.
pub fn version(text: &str) -> Option<u64> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    read(text).map(|Versioned { version }| version)
}

#[cfg(test)]
mod tests;
