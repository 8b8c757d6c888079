//! The stars from «Lær sjakk».

use std::collections::BTreeMap;

use super::{
    Entry, Fetched, Kind, Merged, Transaction,
    format::{self, Format, Stored},
    kind::Merge,
};
use crate::learn::{LevelId, Stars};

impl Stored for Stars {
    const FORMAT: Format = Format::FIRST;
}

/// The most that each level has been finished with.
impl Kind for Stars {
    type Id = LevelId;
    const PREFIX: &'static str = "lesson/";
    const MERGE: Option<Merge<Self>> =
        Some(|transaction, key, stars| note(transaction, key.to_owned(), stars).map(|()| Merged::Other));
}

/// The best counts.
pub fn note(transaction: &mut Transaction, key: String, stars: Stars) -> Fetched {
    transaction.put_unless(key, &stars, |best| *best >= stars)
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Earned(BTreeMap<LevelId, Stars>);

impl Earned {
    /// A later release's levels are passed over.
    pub fn of(entries: &[Entry]) -> Earned {
        let read = |entry: &Entry| {
            Some((LevelId::parse(entry.key.strip_prefix(Stars::PREFIX)?)?, format::decode(&entry.value).ok()?))
        };
        Earned(entries.iter().filter_map(read).collect())
    }

    /// 0 until it has been finished.
    pub fn stars(&self, level: LevelId) -> u8 {
        self.0.get(&level).map_or(0, |stars| stars.0.min(3))
    }

    /// How many levels have been finished.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn first_unfinished(&self, mut levels: impl Iterator<Item = LevelId>) -> Option<LevelId> {
        levels.find(|&level| self.stars(level) == 0)
    }
}
