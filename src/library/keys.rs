//! Where each thing is kept. Storage is one ordered map from text to text.

use shakmaty::{EnPassantMode, Position, zobrist::Zobrist64};

use super::{GameId, GameRecord, trash::DeletionId};
use crate::{chess::Millis, review::Moment};

pub const GAMES: &str = "game/";
pub const REVIEWS: &str = "review/";
/// Every game's summary, newest first.
pub const LIST: &str = "list/";
/// The summaries of the games in play, the one last played first.
pub const IN_PLAY: &str = "open/";
pub const RESULTS: &str = "result/";
pub const CARDS: &str = "card/";
/// What each deletion was.
pub const TRASH: &str = "trash/";

/// Keys are read in rising order, so their times are counted down from a day past the year 9999.
const LAST: i64 = 300_000_000_000_000;

pub fn game(id: GameId) -> String {
    format!("{GAMES}{id}")
}

pub fn review(id: GameId) -> String {
    format!("{REVIEWS}{id}")
}

pub fn result(id: GameId) -> String {
    format!("{RESULTS}{id}")
}

/// The keys that saving a game may read.
pub fn of_game(id: GameId) -> [String; 3] {
    [game(id), review(id), result(id)]
}

/// By the position's Polyglot hash, which never changes.
pub fn card(moment: &Moment) -> String {
    format!("{CARDS}{:016x}", moment.position().zobrist_hash::<Zobrist64>(EnPassantMode::Legal).0)
}

pub fn listed(record: &GameRecord) -> String {
    let time = record.date.map_or(signed(record.created), |date| date.midnight());
    newest_first(LIST, time, record.id)
}

pub fn in_play(record: &GameRecord) -> String {
    newest_first(IN_PLAY, signed(record.updated), record.id)
}

pub fn trash(id: DeletionId) -> String {
    format!("{TRASH}{id}")
}

/// What stands before the key of each entry that a deletion took away.
pub fn trashed(id: DeletionId) -> String {
    format!("trashed/{id}/")
}

/// Where a value that could not be read is put before it is written over.
pub fn set_aside(key: &str) -> String {
    format!("damaged/{key}")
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
