//! What the page asks its worker, and the answer. Positions are FEN, and moves are UCI separated by spaces.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::{candidates, choose, guard};
use crate::{
    chess::{Game, parse_fen, parse_uci, tablebase, to_uci_line},
    friends::{self, Friend, network::Network},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Question {
    /// Answered by the losing line, or by no moves.
    Guard {
        fen: String,
        chosen: String,
    },
    Candidates {
        fen: String,
    },
    /// Answered by a move after `moves`: the friend's, or else the engine's own.
    Play {
        fen: String,
        moves: String,
        friend: Option<Friend>,
        seed: u64,
    },
    /// Answered by every legal move after `moves`, with the network's probabilities.
    Predict {
        fen: String,
        moves: String,
        rating: u16,
    },
    /// Answered by the table of that place in [`tablebase::ROLES`].
    Table(usize),
    /// Answered by no moves, which shows that the worker lives.
    Ping,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub moves: String,
    /// Counted for the guard and the candidates.
    pub nodes: u32,
    /// One for each move of a prediction.
    pub probabilities: Vec<f32>,
    /// As [`tablebase::export`] gives it, if it was asked for.
    pub table: String,
}

fn game(fen: &str, moves: &str) -> Option<Game> {
    let mut game = Game::new(parse_fen(fen).ok()?);
    moves.split_ascii_whitespace().try_for_each(|uci| game.play_uci(uci).map(drop)).ok()?;
    Some(game)
}

impl Question {
    /// `None` if the position or a move is not legal.
    pub fn answer(&self) -> Option<Reply> {
        let (mut probabilities, mut table) = (Vec::new(), String::new());
        let (moves, nodes) = match self {
            Question::Guard { fen, chosen } => {
                let position = parse_fen(fen).ok()?;
                let guarded = guard(&position, parse_uci(&position, chosen)?);
                let nodes = guarded.nodes;
                (guarded.warning().map(|warning| warning.line).unwrap_or_default(), nodes)
            }
            Question::Candidates { fen } => {
                let found = candidates(&parse_fen(fen).ok()?);
                (found.moves, found.nodes)
            }
            Question::Play { fen, moves, friend, seed } => {
                let (game, rng) = (game(fen, moves)?, &mut Rng::with_seed(*seed));
                let chosen = match friend {
                    Some(friend) => friends::choose(Network::shipped().ok()?, friend.setting(), &game, rng),
                    None => choose(&game, rng),
                };
                (vec![chosen?], 0)
            }
            Question::Predict { fen, moves, rating } => {
                let legal;
                (legal, probabilities) =
                    friends::predict(Network::shipped().ok()?, &game(fen, moves)?, *rating).into_iter().unzip();
                (legal, 0)
            }
            Question::Table(place) => {
                table += tablebase::export(*tablebase::ROLES.get(*place)?)?;
                (Vec::new(), 0)
            }
            Question::Ping => (Vec::new(), 0),
        };
        Some(Reply { moves: to_uci_line(&moves), nodes, probabilities, table })
    }
}
