//! When each finding of «Fremgang» was first shown.

use super::{
    Fetched, Kind, Merged, Transaction,
    format::{self, Format, Stored},
    kind::Merge,
};
use crate::progress::{Sighting, Sightings, Weakness};

impl Stored for Sighting {
    const FORMAT: Format = Format::FIRST;
}

impl Kind for Sighting {
    type Id = Weakness;
    const PREFIX: &'static str = "finding/";
    const MERGE: Option<Merge<Self>> =
        Some(|transaction, key, sighting| note(transaction, key.to_owned(), sighting).map(|()| Merged::Other));
}

/// The earliest counts.
pub fn note(transaction: &mut Transaction, key: String, sighting: Sighting) -> Fetched {
    transaction.put_unless(key, &sighting, |first| first.at <= sighting.at)
}

pub fn sightings(transaction: &Transaction) -> Fetched<Sightings> {
    let entries = transaction.entries(Sighting::PREFIX)?;
    let read = |key: &str, value| Some((key.strip_prefix(Sighting::PREFIX)?.to_owned(), format::decode(value).ok()?));
    Ok(entries.iter().filter_map(|entry| read(&entry.key, &entry.value)).collect())
}
