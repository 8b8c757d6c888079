//! The app's words, from the Fluent files in `i18n/`.

mod faults;
mod markers;
mod men;
mod naming;
mod pattern;
mod voice;

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use self::pattern::PatternWriter;
pub use self::{
    men::{capitalised, role_key, side_key},
    naming::Naming,
    pattern::Args,
    voice::Voice,
};
use crate::chess::PieceLetters;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "nb")]
    Bokmal,
    #[serde(rename = "nn")]
    Nynorsk,
    #[serde(rename = "en")]
    English,
}

impl Language {
    pub const ALL: [Language; 3] = [Language::Bokmal, Language::Nynorsk, Language::English];

    /// The first of the browser's languages that the app speaks, or else English. All Norwegian starts in Bokmål.
    pub fn detect<'a>(preferred: impl IntoIterator<Item = &'a str>) -> Language {
        let spoken = |tag: &str| match tag.split('-').next()?.to_ascii_lowercase().as_str() {
            "nb" | "nn" | "no" => Some(Language::Bokmal),
            "en" => Some(Language::English),
            _ => None,
        };
        preferred.into_iter().find_map(spoken).unwrap_or(Language::English)
    }

    pub const fn tag(self) -> &'static str {
        match self {
            Language::Bokmal => "nb",
            Language::Nynorsk => "nn",
            Language::English => "en",
        }
    }

    pub const fn piece_letters(self) -> PieceLetters {
        match self {
            Language::Bokmal | Language::Nynorsk => PieceLetters::NORWEGIAN,
            Language::English => PieceLetters::ENGLISH,
        }
    }

    /// The Unicode plural rule, for whole numbers.
    const fn plural_category(self, count: u64) -> &'static str {
        match (self, count) {
            (Language::Bokmal | Language::Nynorsk | Language::English, 1) => "one",
            (Language::Bokmal | Language::Nynorsk | Language::English, _) => "other",
        }
    }

    const fn compiled(self) -> &'static str {
        match self {
            Language::Bokmal => include_str!(concat!(env!("OUT_DIR"), "/nb.messages")),
            Language::Nynorsk => include_str!(concat!(env!("OUT_DIR"), "/nn.messages")),
            Language::English => include_str!(concat!(env!("OUT_DIR"), "/en.messages")),
        }
    }
}

/// A message's place among the sorted ids.
#[derive(Clone, Copy)]
pub struct Message(u16);

impl Message {
    /// For `const` blocks, where an unknown id stops the build and a known one takes no room in the app.
    pub const fn named(id: &str) -> Message {
        const IDS: &[&str] = include!(concat!(env!("OUT_DIR"), "/message-ids.rs"));
        let (mut low, mut high) = (0, IDS.len());
        while low < high {
            let middle = low.midpoint(high);
            match compare(id.as_bytes(), IDS[middle].as_bytes()) {
                Ordering::Less => high = middle,
                Ordering::Greater => low = middle + 1,
                Ordering::Equal => return Message(middle as u16),
            }
        }
        panic!("i18n/nb has no such message")
    }
}

const fn compare(left: &[u8], right: &[u8]) -> Ordering {
    match (left, right) {
        ([], []) => Ordering::Equal,
        ([a, left @ ..], [b, right @ ..]) if *a == *b => compare(left, right),
        ([a, ..], [b, ..]) if *a > *b => Ordering::Greater,
        (_, []) => Ordering::Greater,
        _ => Ordering::Less,
    }
}

/// One language's messages.
pub struct Catalog {
    pub language: Language,
    ids: Vec<&'static str>,
    patterns: Vec<&'static str>,
}

impl Catalog {
    pub fn new(language: Language) -> Catalog {
        let ids = include_str!(concat!(env!("OUT_DIR"), "/message-ids.txt")).split(' ').collect();
        Catalog { language, ids, patterns: language.compiled().split(markers::END_OF_MESSAGE).collect() }
    }

    /// A missing message shows as its id. The tests see to it that none is missing.
    pub fn format(&self, id: &str, args: &Args) -> String {
        self.ids.binary_search(&id).map_or_else(|_| id.to_owned(), |place| self.fill(Message(place as u16), args))
    }

    pub fn fill(&self, message: Message, args: &Args) -> String {
        PatternWriter { language: self.language, args, rest: self.patterns[usize::from(message.0)] }.pattern()
    }
}

#[cfg(test)]
mod tests;
