//! chess.com lists a player's months, and sends one month at a time.

use serde::Deserialize;

use super::{FetchError, LeftOut, Sent, UserName};
use crate::chess::{Millis, pgn::Date};

pub const ORIGIN: &str = "https://api.chess.com";
pub const TYPE: &str = "application/json";
/// How old a month's list of games may be, by chess.com's own account.
pub const HOURS_LATE: u32 = 12;

pub fn months_url(name: &UserName) -> String {
    format!("{ORIGIN}/pub/player/{}/games/archives", name.in_address())
}

/// Built here and not taken from the list, so that an answer cannot send the app elsewhere.
pub fn month_url(name: &UserName, month: Date) -> String {
    format!("{ORIGIN}/pub/player/{}/games/{}/{:02}", name.in_address(), month.year, month.month)
}

pub fn read_months(answer: &[u8]) -> Result<Vec<Date>, FetchError> {
    #[derive(Deserialize)]
    struct Archives {
        archives: Vec<String>,
    }
    let month = |url: &String| Date::parse(url.rsplit_once("/games/")?.1).filter(|date| date.month > 0);
    let listed = serde_json::from_slice::<Archives>(answer)?.archives;
    listed.iter().map(month).collect::<Option<_>>().ok_or(FetchError::Garbled)
}

pub fn read_month(answer: &[u8]) -> Result<Vec<Sent>, FetchError> {
    #[derive(Deserialize)]
    struct Archive {
        games: Vec<ArchivedGame>,
    }
    #[derive(Deserialize)]
    struct ArchivedGame {
        end_time: u64,
        rules: String,
        pgn: Option<String>,
    }
    let sent = |game: ArchivedGame| Sent {
        time: Millis(game.end_time.saturating_mul(1_000)),
        pgn: if game.rules == "chess" { game.pgn.ok_or(LeftOut::Unreadable) } else { Err(LeftOut::Variant) },
    };
    Ok(serde_json::from_slice::<Archive>(answer)?.games.into_iter().map(sent).collect())
}
