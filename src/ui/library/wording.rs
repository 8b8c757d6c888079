//! A game's summary in words.

use shakmaty::Color;

use crate::{
    browser::page::local_date,
    chess::{Millis, pgn::Date},
    library::{Source, Summary},
    ui::words::{opening_name, player_name},
};

pub fn searchable(summary: &Summary) -> String {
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
