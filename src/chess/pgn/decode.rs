//! From a file's bytes to text.

use super::FileError;

pub const MAX_FILE_BYTES: usize = 50 * 1024 * 1024;

/// Reads UTF-8, UTF-16 and Windows-1252. Lines end in `\n` afterwards, and a word processor's
/// invisible characters are gone.
pub fn decode(bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileError::TooLarge);
    }
    let mut text = Tidy { text: String::with_capacity(bytes.len()), after_return: false };
    match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => text.push_utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => text.push_utf16(bytes, u16::from_be_bytes),
        [b'P', b'K', 3, 4, ..] | [0x1f, 0x8b, ..] | [0x28, 0xb5, 0x2f, 0xfd, ..] => return Err(FileError::Packed),
        [b'%', b'P', b'D', b'F', ..] | [b'{', b'\\', b'r', b't', b'f', ..] => return Err(FileError::NotText),
        _ if bytes.iter().take(64).any(|&byte| byte == 0) => return Err(FileError::NotText),
        // Line by line, since files are joined from many sources.
        _ => bytes.split_inclusive(|byte| b"\n\r".contains(byte)).for_each(|line| match str::from_utf8(line) {
            Ok(line) => text.push_line(line),
            Err(_) => line.iter().for_each(|&byte| text.push(windows_1252(byte))),
        }),
    }
    Ok(text.text)
}

struct Tidy {
    text: String,
    after_return: bool,
}

impl Tidy {
    fn push(&mut self, ch: char) {
        match ch {
            '\n' if self.after_return => {}
            '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{2028}' | '\u{2029}' => self.text.push('\n'),
            '\u{feff}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' => {}
            _ if ch.is_whitespace() || ch.is_control() => self.text.push(' '),
            _ => self.text.push(ch),
        }
        self.after_return = ch == '\r';
    }

    fn push_line(&mut self, line: &str) {
        let (plain, rest) =
            line.split_at(line.bytes().position(|byte| !matches!(byte, b' '..=b'~')).unwrap_or(line.len()));
        self.text += plain;
        self.after_return &= plain.is_empty();
        rest.chars().for_each(|ch| self.push(ch));
    }

    fn push_utf16(&mut self, bytes: &[u8], unit: fn([u8; 2]) -> u16) {
        for ch in char::decode_utf16(bytes.as_chunks().0.iter().map(|&pair| unit(pair))) {
            self.push(ch.unwrap_or(char::REPLACEMENT_CHARACTER));
        }
    }
}

/// It differs from Latin-1 only from 0x80 to 0x9f.
fn windows_1252(byte: u8) -> char {
    "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ".chars().nth(usize::from(byte.wrapping_sub(0x80))).unwrap_or(char::from(byte))
}
