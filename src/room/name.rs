//! A nickname that is fit to show to others.

use serde::{Deserialize, Serialize};

/// One short line, which may be empty. It is plain text, and markup in it means nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Nickname(String);

impl Nickname {
    pub const MAX_CHARS: usize = 24;

    pub fn new(text: &str) -> Nickname {
        let mut line = String::new();
        for ch in text.chars().filter(|&ch| !is_hidden(ch)) {
            if !ch.is_whitespace() {
                line.push(ch);
            } else if !line.is_empty() && !line.ends_with(' ') {
                line.push(' ');
            }
        }
        let short: String = line.chars().take(Nickname::MAX_CHARS).collect();
        Nickname(short.trim_end().to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Invisible characters, among them those that would turn the rest of a line in the log backwards.
fn is_hidden(ch: char) -> bool {
    (ch.is_control() && !ch.is_whitespace())
        || matches!(ch, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(ch, '\u{2060}'..='\u{2069}' | '\u{feff}')
}

impl From<String> for Nickname {
    fn from(text: String) -> Nickname {
        Nickname::new(&text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_the_text_and_drops_what_cannot_be_seen() {
        for (typed, shown) in [
            (r#"<b>Åse</b> "K" ]"#, r#"<b>Åse</b> "K" ]"#),
            ("  Bjørn \r\n Ole\0 ", "Bjørn Ole"),
            ("\u{202e}esÅ\u{200b}", "esÅ"),
            ("æææææææææææææææææææææææ øø", "æææææææææææææææææææææææ"),
        ] {
            assert_eq!(Nickname::new(typed).as_str(), shown);
            assert_eq!(Nickname::new(shown).as_str(), shown);
        }
    }
}
