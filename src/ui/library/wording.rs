//! A game's summary in words.

use shakmaty::Color;

use crate::{
    browser::page::{local_date, local_time, plain_letters},
    chess::{Millis, pgn::Date},
    library::{OriginKind, Standing, Summary, search::SearchTerms},
    play::Player,
    ui::words::{opening_name, player_name},
};

/// A search as it is typed, which tells whether it finds a game.
pub fn finder(typed: &str) -> impl Fn(&Summary) -> bool + use<> {
    let search = SearchTerms::parse(&plain_letters(typed), &plain_letters(&t!("games-round")));
    move |summary| {
        let played = date_played(summary.source, summary.date, summary.created);
        search.is_empty() || search.finds(played, &plain_letters(&searchable(summary, played)))
    }
}

fn searchable(summary: &Summary, played: Option<Date>) -> String {
    let mut parts = vec![title(summary)];
    parts.extend(summary.own_side.map(|side| name(summary, side)));
    parts.extend(summary.opening.iter().flat_map(|english| [opening_name(english), english.clone()]));
    parts.extend(summary.event.clone());
    parts.extend(round(summary));
    parts.extend(named(summary).into_iter().filter_map(|(_, rating)| Some(format!("({})", rating?))));
    parts.extend(summary.verdict.map(|verdict| verdict.result().to_owned()));
    parts.extend(summary.standing().map(|standing| t!(standing_id(standing))));
    parts.extend(played.is_none().then(|| t!("games-undated")));
    parts.extend(summary.is_cut_short.then(|| t!("games-cut-short")));
    parts.join("\n")
}

fn name(summary: &Summary, side: Color) -> String {
    player_name(&summary.players[side], side, summary.own_side)
}

/// The opponent, or both players where neither is known to be the device's owner. Each has a rating, if known.
/// A study's chapter has its name instead.
pub fn named(summary: &Summary) -> Vec<(String, Option<u16>)> {
    if let Some(chapter) = summary.as_chapter() {
        return vec![(
            if chapter.name.is_empty() { t!("studies-unnamed-chapter") } else { chapter.name.clone() },
            None,
        )];
    }
    if summary.is_bare_position() && summary.event.is_none() {
        return vec![(t!("games-position"), None)];
    }
    if let Some(chapter) = summary.event.clone().filter(|_| summary.players.iter().all(|it| *it == Player::UNNAMED)) {
        return vec![(chapter, None)];
    }
    let sides = Color::ALL.into_iter().zip(summary.ratings).filter(|&(side, _)| summary.own_side != Some(side));
    sides.map(|(side, rating)| (name(summary, side), rating)).collect()
}

pub fn study_name(name: &str) -> String {
    if name.is_empty() { t!("studies-unnamed") } else { name.to_owned() }
}

pub fn title(summary: &Summary) -> String {
    named(summary).into_iter().map(|(name, _)| name).collect::<Vec<_>>().join(" – ")
}

fn round(summary: &Summary) -> Option<String> {
    Some(format!("{} {}", t!("games-round"), summary.round?))
}

/// For a game in a tournament.
pub fn occasion(summary: &Summary) -> Option<String> {
    Some(format!("{} · {}", round(summary).filter(|_| summary.as_chapter().is_none())?, summary.event.as_deref()?))
}

/// The date and the opening.
pub fn details(summary: &Summary) -> String {
    let opening = summary.opening.as_deref().map(opening_name);
    let rest = opening.unwrap_or_else(|| t!("games-moves", count = summary.plies.div_ceil(2)));
    if summary.as_chapter().is_some() {
        return if summary.plies == 0 { t!("games-position") } else { rest };
    }
    if summary.is_position() && summary.date.is_none() {
        return t!("games-saved", date = date_text(local_date(summary.created)), time = local_time(summary.created));
    }
    let date =
        date_played(summary.source, summary.date, summary.created).map_or_else(|| t!("games-undated"), date_text);
    format!("{date} · {rest}")
}

pub fn date_played(source: OriginKind, stated: Option<Date>, created: Millis) -> Option<Date> {
    source.date_played(stated, || local_date(created))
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

pub const fn standing_id(standing: Standing) -> &'static str {
    match standing {
        Standing::InPlay => "games-in-play",
        Standing::Won => "games-won",
        Standing::Drawn => "games-drawn",
        Standing::Lost => "games-lost",
        Standing::Aborted => "games-aborted",
    }
}
