//! One JSON object a line, in and out.

use std::io::{self, BufRead, Write};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::json;
use shakmaty::Chess;

use super::Result;
use crate::{
    chess::{Game, parse_fen},
    text::{Catalog, Language},
};

pub fn print(value: &impl Serialize) -> Result {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(value)?)?)
}

/// Answers each line of standard input. A bad line gets `{"error": …}`, and the rest go on.
pub fn answer_each<In: DeserializeOwned, Out: Serialize>(mut answer: impl FnMut(In) -> Result<Out>) -> Result {
    for line in io::stdin().lock().split(b'\n') {
        let line = line?;
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
        if line.is_empty() {
            continue;
        }
        match serde_json::from_slice(line).map_err(Into::into).and_then(&mut answer) {
            Ok(reply) => print(&reply)?,
            Err(error) => print(&json!({ "error": error.to_string() }))?,
        }
    }
    Ok(())
}

/// The position in a request's `fen`, or the app's own reason for refusing it.
pub fn position(fen: &str) -> Result<Chess> {
    parse_fen(fen).map_err(|error| Catalog::new(Language::English).fen_error(error).into())
}

/// The game of a request's `fen` and `moves`.
pub fn game(fen: &str, moves: &[String]) -> Result<Game> {
    played_from(position(fen)?, moves)
}

fn played_from(start: Chess, moves: &[String]) -> Result<Game> {
    let mut game = Game::new(start);
    for uci in moves {
        game.play_uci(uci).map_err(|_| format!("{uci} is not a legal move at ply {}", game.plies() + 1))?;
    }
    Ok(game)
}

/// Without a `fen`, the moves are from the usual start.
#[derive(Deserialize)]
pub struct GameRequest {
    fen: Option<String>,
    #[serde(default)]
    moves: Vec<String>,
}

impl GameRequest {
    pub fn game(&self) -> Result<Game> {
        played_from(self.fen.as_deref().map(position).transpose()?.unwrap_or_default(), &self.moves)
    }
}
