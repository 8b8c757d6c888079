//! chess.com lists a player's months, and sends one month at a time.

use std::cmp::Reverse;

use serde::Deserialize;

use super::{FetchError, LeftOut, Sent, UserName, Window};
use crate::chess::{Millis, pgn::Date};

pub const ORIGIN: &str = "https://api.chess.com";
pub const TYPE: &str = "application/json";
const DAY_MS: i64 = 86_400_000;

pub fn months_url(name: &UserName) -> String {
    format!("{ORIGIN}/pub/player/{}/games/archives", name.in_address())
}

/// Built here and not taken from the list, so that an answer cannot send the app elsewhere.
pub fn month_url(name: &UserName, month: Date) -> String {
    format!("{ORIGIN}/pub/player/{}/games/{}/{:02}", name.in_address(), month.year, month.month)
}

/// The months that may hold games in `window`, the newest first.
pub fn read_months(answer: &[u8], window: Window) -> Result<Vec<Date>, FetchError> {
    #[derive(Deserialize)]
    struct Answer {
        archives: Vec<String>,
    }
    let month = |url: &String| Date::parse(url.rsplit_once("/games/")?.1).filter(|date| date.month > 0);
    let listed = serde_json::from_slice::<Answer>(answer)?.archives;
    let mut months = listed.iter().map(month).collect::<Option<Vec<_>>>().ok_or(FetchError::Garbled)?;
    // A day to spare at each end, since the site's months need not follow UTC.
    let holds = |month: &Date, days: i64| window.holds(Millis((month.midnight() + days * DAY_MS).max(0) as u64));
    months.retain(|month| holds(month, -1) || holds(month, 32));
    months.sort_by_key(|month| Reverse(month.midnight()));
    Ok(months)
}

/// The month's games in `window`, the newest first, given that `taken` have come from later months.
pub fn read_month(answer: &[u8], window: Window, taken: usize) -> Result<Vec<Sent>, FetchError> {
    #[derive(Deserialize)]
    struct Answer {
        games: Vec<Game>,
    }
    #[derive(Deserialize)]
    struct Game {
        end_time: u64,
        rules: String,
        pgn: Option<String>,
    }
    let sent = |game: Game| Sent {
        time: Millis(game.end_time.saturating_mul(1_000)),
        pgn: if game.rules == "chess" { game.pgn.ok_or(LeftOut::Unreadable) } else { Err(LeftOut::Variant) },
    };
    let games = serde_json::from_slice::<Answer>(answer)?.games.into_iter().map(sent);
    let mut games: Vec<_> = games.filter(|game| window.holds(game.time)).collect();
    games.sort_by_key(|game| Reverse(game.time));
    // Games of the same second go together, or the next window would pass one over.
    if let Some(last) = window.most().and_then(|most| games.get(most.checked_sub(taken + 1)?)).map(|game| game.time) {
        games.retain(|game| game.time >= last);
    }
    Ok(games)
}
