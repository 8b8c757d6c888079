//! Reading the list of games, and putting a summary into words.

use shakmaty::Color;

use super::Library;
use crate::{
    chess::{Millis, pgn::Date},
    library::{Filter, GameId, LoadError, Source, Summary, format, keys},
    ui::{review::opening_name, words::player_name},
};

/// How many summaries are read at a time in a search.
const STRIDE: usize = 400;

#[derive(Clone, PartialEq)]
pub struct Listed {
    /// Its place in the list, by which it is deleted.
    pub key: String,
    pub id: GameId,
    pub summary: Result<Summary, LoadError>,
}

impl Library {
    /// The newest `limit` games that pass `filter`. It reads no further than it must.
    pub(super) async fn list(self, filter: &Filter, limit: usize) -> Vec<Listed> {
        let is_open = *filter == Filter::default();
        let stride = if is_open { limit.min(STRIDE) } else { STRIDE };
        let (mut found, mut after) = (Vec::new(), None);
        loop {
            let entries = self.owner.scan(keys::LIST, after.take(), stride).await;
            after = entries.get(stride - 1).map(|(key, _)| key.clone());
            for (key, text) in entries {
                let Some(id) = keys::id_in(&key) else { continue };
                let summary = match format::decode(&text) {
                    Ok(summary) => Ok(summary),
                    Err(_) => self.game(id).await.map(|record| Summary::of(&record)),
                };
                if summary.as_ref().map_or(is_open, |summary| filter.admits(summary, || searchable(summary))) {
                    found.push(Listed { key, id, summary });
                }
            }
            if after.is_none() || found.len() >= limit {
                found.truncate(limit);
                return found;
            }
        }
    }
}

fn searchable(summary: &Summary) -> String {
    let names = Color::ALL.map(|side| name(summary, side)).join(" ");
    let english = summary.opening.as_deref().unwrap_or_default();
    let result = summary.verdict.map_or("", |verdict| verdict.result());
    format!("{names} {} {english} {result}", details(summary))
}

fn name(summary: &Summary, side: Color) -> String {
    player_name(&summary.players[side], side, summary.own_side)
}

/// The opponent, or both players where neither is known to be the device's owner.
pub fn title(summary: &Summary) -> String {
    match summary.own_side {
        Some(own) => name(summary, !own),
        None => Color::ALL.map(|side| name(summary, side)).join(" – "),
    }
}

/// The date and the opening.
pub fn details(summary: &Summary) -> String {
    let date =
        date_played(summary.source, summary.date, summary.created).map_or_else(|| t!("games-undated"), date_text);
    let rest = match &summary.opening {
        Some(opening) => opening_name(opening),
        None => t!("games-moves", count = summary.plies.div_ceil(2)),
    };
    format!("{date} · {rest}")
}

/// When a game came to this device says nothing of when it was played elsewhere.
pub fn date_played(source: Source, stated: Option<Date>, created: Millis) -> Option<Date> {
    stated.or_else(|| matches!(source, Source::Device | Source::Room).then(|| local_date(created)))
}

pub fn local_date(time: Millis) -> Date {
    let date = js_sys::Date::new(&(time.0 as f64).into());
    Date { year: date.get_full_year() as u16, month: date.get_month() as u8 + 1, day: date.get_date() as u8 }
}

pub fn date_text(Date { year, month, day }: Date) -> String {
    let id = match (month, day) {
        (0, _) => return year.to_string(),
        (_, 0) => "date-month",
        _ => "date-day",
    };
    t!(id, year = year.to_string(), month = t!("date-month-name", month = month), day = day)
}

/// `2024-05-02`, for a file's name or a date field.
pub fn iso(date: Date) -> String {
    date.to_string().replace(".??", "").replace('.', "-")
}
