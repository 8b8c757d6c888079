//! Fills in a message that `build/messages.rs` has compiled:
//!
//! ```text
//! pattern  = (text | variable | select)*
//! variable = VARIABLE name END
//! select   = SELECT name END ((VARIANT | DEFAULT) key END pattern END)+ END
//! ```

use std::fmt::Display;

use super::{Language, markers::*};

/// The values of a message's variables, by name. They are text, and never read as a pattern.
pub type Args<'a> = [(&'a str, &'a dyn Display)];

pub(super) struct PatternWriter<'a> {
    pub language: Language,
    pub args: &'a Args<'a>,
    pub rest: &'a str,
}

impl<'a> PatternWriter<'a> {
    /// Reads up to the end of the pattern.
    pub fn pattern(&mut self) -> String {
        let mut filled = String::new();
        loop {
            let (text, marker) = self.up_to_marker();
            filled += text;
            filled += &match marker {
                VARIABLE => self.value(),
                SELECT => self.select(),
                _ => return filled,
            };
        }
    }

    fn up_to_marker(&mut self) -> (&'a str, char) {
        let length = self.rest.bytes().take_while(|&byte| char::from(byte) > DEFAULT).count();
        let (text, rest) = self.rest.split_at(length);
        let mut rest = rest.chars();
        let marker = rest.next().unwrap_or(END);
        self.rest = rest.as_str();
        (text, marker)
    }

    /// A value that was not passed shows as its name, as in Fluent.
    fn value(&mut self) -> String {
        let (name, _) = self.up_to_marker();
        match self.args.iter().find(|(passed, _)| *passed == name) {
            Some((_, value)) => value.to_string(),
            None => format!("{{${name}}}"),
        }
    }

    fn select(&mut self) -> String {
        let value = self.value();
        let category = value.parse().ok().map(|count| self.language.plural_category(count));
        let (mut matching, mut default) = (None, String::new());
        while let (_, marker @ (VARIANT | DEFAULT)) = self.up_to_marker() {
            let (key, _) = self.up_to_marker();
            let filled = self.pattern();
            if key == value || Some(key) == category {
                matching.get_or_insert(filled);
            } else if marker == DEFAULT {
                default = filled;
            }
        }
        matching.unwrap_or(default)
    }
}
