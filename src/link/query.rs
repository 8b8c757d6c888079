//! Percent-encoding. The `url` crate would bring Unicode tables many times the size of the app's need.

use std::fmt::Write;

pub fn encode(text: &str) -> String {
    text.bytes().fold(String::new(), |mut encoded, byte| {
        if byte.is_ascii_alphanumeric() || b"-_.".contains(&byte) {
            encoded.push(char::from(byte));
        } else {
            let _ = write!(encoded, "%{byte:02X}");
        }
        encoded
    })
}

/// A stray `%` stays as it is.
pub fn decode(text: &str) -> String {
    let digit = |byte: &u8| char::from(*byte).to_digit(16);
    let mut decoded = Vec::new();
    let mut rest = text.as_bytes();
    while let [first, tail @ ..] = rest {
        rest = tail;
        decoded.push(match (first, tail.first().and_then(digit), tail.get(1).and_then(digit)) {
            (b'%', Some(high), Some(low)) => {
                rest = &tail[2..];
                (high * 16 + low) as u8
            }
            (b'+', ..) => b' ',
            _ => *first,
        });
    }
    String::from_utf8_lossy(&decoded).into_owned()
}

/// The first value of `name`, unless it is absent or empty.
pub fn value(query: &str, name: &str) -> Option<String> {
    let (_, value) = query.split('&').filter_map(|pair| pair.split_once('=')).find(|&(key, _)| key == name)?;
    Some(decode(value)).filter(|value| !value.is_empty())
}
