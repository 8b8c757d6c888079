//! From each released format to the next. `kinds` says which belongs where.

use serde_json::{Value, json};

use super::{
    Entry, LoadError,
    format::{self, Stored},
    keys,
    statistics::GameResult,
};
use crate::{chess::Millis, review::practice::Card};

/// Version 1 knew no opponent but Ole, and gave only his age.
pub fn result(from: u32, data: &mut Value) {
    if let (1, Some(fields)) = (from, data.as_object_mut()) {
        let age = fields.remove("age");
        fields.insert("opponent".to_owned(), json!({ "ole": { "age": age, "odds": null } }));
    }
}

/// In version 1, a card's place in the deck told its age.
pub fn card(from: u32, data: &mut Value) {
    if let (1, Some(fields)) = (from, data.as_object_mut()) {
        fields.insert("added".to_owned(), json!(0));
    }
}

pub fn split_statistics(text: &str) -> Result<Vec<Entry>, LoadError> {
    let entry = |result: GameResult| Entry { key: keys::result(result.game), value: format::encode(&result) };
    Ok(list_in(text, "results")?.into_iter().map(entry).collect())
}

pub fn split_deck(text: &str) -> Result<Vec<Entry>, LoadError> {
    let entry = |(mut card, place): (Card, u64)| {
        card.added = Millis(place);
        Entry { key: keys::card(&card.moment), value: format::encode(&card) }
    };
    Ok(list_in(text, "cards")?.into_iter().zip(0..).map(entry).collect())
}

/// The items of a value in format 1 that held a whole list in one `field`.
fn list_in<T: Stored>(text: &str, field: &str) -> Result<Vec<T>, LoadError> {
    let (version, data) = format::open(text, 1)?;
    let list = serde_json::from_str::<Value>(data)?.get_mut(field).map(Value::take).unwrap_or_default();
    serde_json::from_value::<Vec<Value>>(list)?.into_iter().map(|item| format::migrated(version, item)).collect()
}
