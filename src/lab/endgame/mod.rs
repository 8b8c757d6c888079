//! `tools/lab endgame`: what the tables say of a position with three men.

use serde_json::{Value, json};

use super::{Result, json_lines::GameRequest};
use crate::chess::{
    tablebase::{self, Dtm},
    to_uci,
};

pub fn answer(request: GameRequest) -> Result<Value> {
    let game = request.game()?;
    let plies = match tablebase::probe(game.position()).ok_or("the tables have at most three men")? {
        Dtm::Win(plies) => i16::from(plies),
        Dtm::Draw => 0,
        Dtm::Loss(plies) => -i16::from(plies),
    };
    Ok(json!({ "plies": plies, "move": tablebase::best_move(game.position()).map(|(best, _)| to_uci(best)) }))
}

#[cfg(test)]
mod tests;
