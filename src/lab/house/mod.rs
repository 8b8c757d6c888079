//! The house engine and the motifs on the command line.

mod material;
mod measure;
mod referee;

use serde::Deserialize;
use serde_json::{Value, json};
use shakmaty::{Chess, Move, Square};

use super::{Result, json_lines};
use crate::{
    chess::{parse_uci, to_uci},
    house, motif,
};

#[derive(clap::Subcommand)]
pub enum HouseCommand {
    /// Reads {"fen", "move"} lines; prints whether the guard warns, its nodes, and the losing line
    Guard,
    /// Reads {"fen"} lines; prints up to three equal moves, and the nodes
    Candidates,
    /// Reads {"fen", "move"} lines; prints each move's motifs with their squares
    Motifs,
    /// Measures the guard's errors against Stockfish, and writes the result that the method sheet shows
    MeasureGuard(measure::GuardOptions),
}

impl HouseCommand {
    pub fn run(self) -> Result {
        match self {
            HouseCommand::Guard => json_lines::answer_each(guard),
            HouseCommand::Candidates => json_lines::answer_each(candidates),
            HouseCommand::Motifs => json_lines::answer_each(motifs),
            HouseCommand::MeasureGuard(options) => measure::run(&options),
        }
    }
}

#[derive(Deserialize)]
struct PositionRequest {
    fen: String,
}

#[derive(Deserialize)]
struct MoveRequest {
    fen: String,
    #[serde(rename = "move")]
    uci: String,
}

impl MoveRequest {
    fn read(&self) -> Result<(Chess, Move)> {
        let position = json_lines::position(&self.fen)?;
        let chosen = parse_uci(&position, &self.uci).ok_or_else(|| format!("{} is not a legal move", self.uci))?;
        Ok((position, chosen))
    }
}

fn written(moves: Vec<Move>) -> Vec<String> {
    moves.into_iter().map(to_uci).collect()
}

fn guard(request: MoveRequest) -> Result<Value> {
    let (position, chosen) = request.read()?;
    let guarded = house::guard(&position, chosen);
    let nodes = guarded.nodes;
    let line = guarded.warning().map(|warning| written(warning.line));
    Ok(json!({ "warn": line.is_some(), "nodes": nodes, "line": line.unwrap_or_default() }))
}

fn candidates(request: PositionRequest) -> Result<Value> {
    let found = house::candidates(&json_lines::position(&request.fen)?);
    Ok(json!({ "moves": written(found.moves), "nodes": found.nodes }))
}

fn motifs(request: MoveRequest) -> Result<Value> {
    let (position, chosen) = request.read()?;
    let write = |motif: &motif::Motif| json!({ "kind": motif.kind(), "squares": motif.squares().iter().map(Square::to_string).collect::<Vec<_>>() });
    Ok(json!({ "motifs": motif::motifs(&position, chosen).iter().map(write).collect::<Vec<_>>() }))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn request(uci: &str) -> MoveRequest {
        MoveRequest { fen: "4k3/8/8/8/6p1/8/8/4K1N1 w".into(), uci: uci.into() }
    }

    #[test]
    fn answers_in_the_documented_shape() {
        let warned = guard(request("g1f3")).unwrap();
        assert_eq!((&warned["warn"], &warned["line"]), (&json!(true), &json!(["g1f3", "g4f3"])));
        let named = json!({ "motifs": [{ "kind": "hanging", "squares": ["f3", "g4"] }] });
        assert_eq!(motifs(request("g1f3")).unwrap(), named);
    }

    #[test]
    fn names_an_illegal_move() {
        assert_eq!(guard(request("g1g3")).unwrap_err().to_string(), "g1g3 is not a legal move");
    }
}
