//! The keys that order the games: each summary stands in one list or more.

use super::{
    GameId, GameRecord, Origin, Summary,
    format::{Format, Stored},
};
use crate::chess::{Millis, pgn::Header, to_fen};

impl Stored for Summary {
    /// From version 3, it has what the game's text says of event, round, ratings and faults. From 4, whether it counts.
    /// From 5, its speed, its site, and whether its review is quick. From 6, its chapter and a hash of its moves.
    const FORMAT: Format = Format { version: 6, ..Format::FIRST };
}

/// The summaries of the games in «Partier», newest first.
pub const LIST: &str = "list/";
/// Those of other players' games that are here to be prepared against, newest first.
pub const PREPARATION: &str = "preparation/";
/// Those of the studies' chapters.
pub const CHAPTERS: &str = "chapter/";
/// Every game stands under one of these at least.
pub const SHELVES: [&str; 3] = [LIST, PREPARATION, CHAPTERS];
/// The summaries of the games in play, the one last played first.
pub const IN_PLAY: &str = "open/";
/// The summaries of the games that a fault cut short, by what a correction would have in common with them.
pub const CUT_SHORT: &str = "cut/";

/// Keys are read in rising order, so their times are counted down from a day past the year 9999.
const LAST: i64 = 300_000_000_000_000;

/// In the list of games, or else among those for preparation.
pub fn listed(record: &GameRecord) -> String {
    listed_at(if record.is_preparation { PREPARATION } else { LIST }, record, time_in_day(record))
}

pub fn chapter(id: GameId) -> String {
    format!("{CHAPTERS}{id}")
}

fn listed_at(prefix: &str, record: &GameRecord, time_in_day: i64) -> String {
    let time = record.date.map_or(signed(record.created), |date| date.midnight() + time_in_day);
    newest_first(prefix, time, record.id)
}

/// In milliseconds, which orders the games of one day: by the hour, or else by round and board, or as entered.
fn time_in_day(record: &GameRecord) -> i64 {
    const DAY: i64 = 86_400_000;
    if record.origin == Origin::Entered {
        return signed(record.created) / 60_000 % DAY;
    }
    let header = Header::of(record.origin.text());
    let (round, board) = header.round().map_or((0, 0), |(round, board)| (i64::from(round), i64::from(board.min(999))));
    let time = header.time().map(|seconds| i64::from(seconds) * 1_000 + round.min(999));
    time.unwrap_or(if round > 0 { round * 1_000 - board } else { 0 })
}

pub fn cut_short(record: &GameRecord) -> String {
    format!("{}{}", cut_short_like(record), record.id)
}

/// The same for games that agree on who played when, and on how they began.
pub fn cut_short_like(record: &GameRecord) -> String {
    let header = Header::of(record.origin.text());
    let tags = ["White", "Black", "Date", "Round", "UTCTime"].map(|name| header.tag(name).unwrap_or_default());
    format!(
        "{CUT_SHORT}{}/",
        GameId::stable(&format!("{} {}", tags.join("\n"), to_fen(record.sheet.game.position_at(1))))
    )
}

/// Every key under which a summary of `record` may stand. Summaries before version 3 were ordered by the day alone.
pub fn of_summaries(record: &GameRecord) -> Vec<String> {
    let apart = if record.origin.text().is_empty() { in_play(record) } else { cut_short(record) };
    vec![listed(record), listed_at(LIST, record, 0), apart]
}

pub fn in_play(record: &GameRecord) -> String {
    newest_first(IN_PLAY, signed(record.updated), record.id)
}

/// For a key that ends in a game's id.
pub fn id_in(key: &str) -> Option<GameId> {
    key.rsplit_once('/')?.1.parse().ok()
}

/// The time that a summary's key is ordered by.
pub fn time_in(key: &str) -> Option<Millis> {
    let countdown: i64 = key.split('/').nth(1)?.parse().ok()?;
    LAST.checked_sub(countdown)?.try_into().ok().map(Millis)
}

fn signed(time: Millis) -> i64 {
    i64::try_from(time.0).unwrap_or(i64::MAX)
}

fn newest_first(prefix: &str, time: i64, id: GameId) -> String {
    format!("{prefix}{:015}/{id}", LAST - time.clamp(-LAST, LAST))
}
