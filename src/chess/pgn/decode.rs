//! From a file's bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::FileError;

pub const MAX_FILE_BYTES: usize = 50 * 1024 * 1024;

/// Lines end in `\n` afterwards, and a word processor's invisible characters are gone.
pub fn decode(bytes: &[u8]) -> Result<String, FileError> {
    match bytes {
        _ if bytes.len() > MAX_FILE_BYTES => return Err(FileError::TooLarge),
        [b'P', b'K', 3, 4, ..] | [0x1f, 0x8b, ..] | [0x28, 0xb5, 0x2f, 0xfd, ..] => return Err(FileError::Packed),
        [b'%', b'P', b'D', b'F', ..] | [b'{', b'\\', b'r', b't', b'f', ..] => return Err(FileError::NotText),
        _ => {}
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, ..) = detector.guess(Some(b"no"), Utf8Detection::Allow).decode(bytes);
    if text.chars().take(64).any(|ch| ch == '\0') {
        return Err(FileError::NotText);
    }
    Ok(text.split("\r\n").flat_map(|line| ['\n'].into_iter().chain(line.chars().filter_map(tidy))).skip(1).collect())
}

fn tidy(ch: char) -> Option<char> {
    match ch {
        '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{feff}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' => None,
        _ if ch.is_whitespace() || ch.is_control() => Some(' '),
        _ => Some(ch),
    }
}
