//! Fills in a message that `build/messages.rs` has compiled:
//!
//! ```text
//! pattern  = (text | variable | select)*
//! variable = VARIABLE name END
//! select   = SELECT name END ((VARIANT | DEFAULT) key END pattern END)+ END
//! ```

use std::fmt::Display;

use super::{Language, signs::*};

/// The values of a message's variables, by name. They are text, and never read as a pattern.
pub type Args<'a> = [(&'a str, &'a dyn Display)];

pub(super) struct Filler<'a> {
    pub language: Language,
    pub args: &'a Args<'a>,
    pub rest: &'a str,
}

impl<'a> Filler<'a> {
    /// Reads up to the end of the pattern.
    pub fn pattern(&mut self) -> String {
        let mut filled = String::new();
        loop {
            let (text, sign) = self.up_to_sign();
            filled += text;
            filled += &match sign {
                VARIABLE => self.value(),
                SELECT => self.select(),
                _ => return filled,
            };
        }
    }

    fn up_to_sign(&mut self) -> (&'a str, char) {
        let length = self.rest.bytes().take_while(|&byte| char::from(byte) > DEFAULT).count();
        let (text, rest) = self.rest.split_at(length);
        let mut rest = rest.chars();
        let sign = rest.next().unwrap_or(END);
        self.rest = rest.as_str();
        (text, sign)
    }

    /// A value that was not passed shows as its name, as in Fluent.
    fn value(&mut self) -> String {
        let (name, _) = self.up_to_sign();
        match self.args.iter().find(|(passed, _)| *passed == name) {
            Some((_, value)) => value.to_string(),
            None => format!("{{${name}}}"),
        }
    }

    fn select(&mut self) -> String {
        let value = self.value();
        let category = value.parse().ok().map(|count| self.language.plural_category(count));
        let (mut matching, mut default) = (None, String::new());
        while let (_, sign @ (VARIANT | DEFAULT)) = self.up_to_sign() {
            let (key, _) = self.up_to_sign();
            let filled = self.pattern();
            if key == value || Some(key) == category {
                matching.get_or_insert(filled);
            } else if sign == DEFAULT {
                default = filled;
            }
        }
        matching.unwrap_or(default)
    }
}
