//! lichess sends one stream, a game on each line.

use serde::Deserialize;

use super::{FetchError, LeftOut, Sent, UserName, Window};
use crate::chess::{
    Millis,
    pgn::{Cause, Reader},
};

pub const ORIGIN: &str = "https://lichess.org";
pub const GAMES_TYPE: &str = "application/x-ndjson";
pub const GAME_TYPE: &str = "application/x-chess-pgn";

/// The bounds go by when a game began, so games in play are asked for too: they must be waited for.
pub fn games_url(name: &UserName, window: Window) -> String {
    let bound = match window {
        Window::Latest => String::new(),
        Window::After(newest) => format!("&sort=dateAsc&since={}", newest.0.saturating_add(1)),
        Window::Before(oldest) => format!("&until={}", oldest.0.saturating_sub(1)),
        Window::Awaited(span) => format!("&since={}&until={}", span.oldest.0, span.newest.0.saturating_add(1)),
    };
    let most = window.most().map(|most| format!("&max={most}")).unwrap_or_default();
    format!("{ORIGIN}/api/games/user/{}?pgnInJson=true&clocks=true&ongoing=true{most}{bound}", name.in_address())
}

pub fn game_url(id: &str) -> String {
    format!("{ORIGIN}/game/export/{id}?clocks=true")
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ExportedGame {
    created_at: Millis,
    variant: String,
    status: String,
    pgn: Option<String>,
}

/// Takes the whole lines out of `received`. At the stream's end, what is left counts as one too.
pub fn take_games(received: &mut Vec<u8>, is_end: bool) -> Vec<Result<Sent, FetchError>> {
    let whole = if is_end { received.len() } else { received.iter().rposition(|&byte| byte == b'\n').unwrap_or(0) };
    let lines = received[..whole].split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty());
    let games = lines.map(read_line).collect();
    received.drain(..whole);
    games
}

fn read_line(line: &[u8]) -> Result<Sent, FetchError> {
    let line: ExportedGame = serde_json::from_slice(line)?;
    let pgn = match (&*line.variant, &*line.status) {
        (_, "aborted" | "noStart") => Err(LeftOut::Aborted),
        ("standard" | "fromPosition", "created" | "started") => Err(LeftOut::InPlay),
        ("standard" | "fromPosition", _) => line.pgn.ok_or(LeftOut::Unreadable),
        _ => Err(LeftOut::Variant),
    };
    Ok(Sent { time: line.created_at, pgn })
}

/// A game in play is sent too, a few moves late. To review it would be to cheat.
pub fn read_game(answer: &[u8]) -> Result<Result<String, LeftOut>, FetchError> {
    let text = String::from_utf8_lossy(answer);
    let read = Reader::new(&text).next().filter(|read| read.tag("Result").is_some()).ok_or(FetchError::Garbled)?;
    if !read.tag("Result").is_some_and(|result| read.text.ends_with(result)) {
        return Err(FetchError::Cut);
    }
    Ok(match (read.fault.as_ref().map(|fault| fault.cause), read.outcome, read.tag("Termination")) {
        (Some(Cause::Variant), ..) => Err(LeftOut::Variant),
        (_, None, Some("Abandoned")) => Err(LeftOut::Aborted),
        (_, None, _) => Err(LeftOut::InPlay),
        _ => Ok(read.text.to_owned()),
    })
}
