//! `tools/lab status`: how a game stands under the app's rules.

use serde_json::{Value, json};
use shakmaty::Position;

use super::{Result, json_lines::GameRequest};
use crate::chess::to_uci;

pub fn answer(request: GameRequest) -> Result<Value> {
    let game = request.game()?;
    let status = game.verdict().map_or(json!("playing"), |verdict| json!(verdict.ending));
    let legal: Vec<_> = game.position().legal_moves().into_iter().map(to_uci).collect();
    Ok(json!({ "status": status, "legal": legal }))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ask(request: Value) -> Result<Value> {
        answer(serde_json::from_value(request)?)
    }

    #[test]
    fn reports_status_and_moves() {
        let reply = ask(json!({ "fen": "7k/8/6K1/8/8/8/8/R7 w - - 99 80", "moves": ["a1a2"] })).unwrap();
        assert_eq!(reply, json!({ "status": "fifty_moves", "legal": ["h8g8"] }));
    }

    #[test]
    fn names_an_illegal_move() {
        assert_eq!(ask(json!({ "moves": ["e2e5"] })).unwrap_err().to_string(), "e2e5 is not a legal move at ply 1");
    }
}
