//! The app's words, from the Fluent files in `i18n/`.

pub use fluent_bundle::FluentArgs as Args;
use fluent_bundle::{FluentBundle, FluentResource};
use serde::{Deserialize, Serialize};

use crate::chess::PieceLetters;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "nb")]
    Bokmal,
    #[serde(rename = "en")]
    English,
}

impl Language {
    pub const ALL: [Language; 2] = [Language::Bokmal, Language::English];

    /// The first of the browser's languages that the app speaks, or else English.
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
            Language::English => "en",
        }
    }

    pub const fn piece_letters(self) -> PieceLetters {
        match self {
            Language::Bokmal => PieceLetters::NORWEGIAN,
            Language::English => PieceLetters::ENGLISH,
        }
    }

    const fn source(self) -> &'static str {
        match self {
            Language::Bokmal => include_str!("../../i18n/nb.ftl"),
            Language::English => include_str!("../../i18n/en.ftl"),
        }
    }
}

/// One language's messages.
pub struct Catalog(FluentBundle<FluentResource>);

impl Catalog {
    pub fn new(language: Language) -> Catalog {
        let mut bundle = FluentBundle::new(vec![language.tag().parse().unwrap_or_default()]);
        // Both languages run left to right, and the isolation marks would end up in copied text.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(language.source().to_owned()).unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(resource);
        Catalog(bundle)
    }

    /// A missing message shows as its id. The tests see to it that none is missing.
    pub fn format(&self, id: &str, args: Option<&Args>) -> String {
        match self.0.get_message(id).and_then(|message| message.value()) {
            Some(pattern) => self.0.format_pattern(pattern, args, &mut Vec::new()).into_owned(),
            None => id.to_owned(),
        }
    }
}

#[cfg(test)]
mod tests;
